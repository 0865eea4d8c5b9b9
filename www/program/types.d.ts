type Language = "python" | "cpp";

/** Without `input` it is the whole procedure, and with it one run on that text. */
type Job = { puzzle: string; rules: string; language: Language; source: string; input?: string };

type Progress = { label: string; done: number; total: number };

type News = { progress: Progress } | { report: unknown } | { trouble: string };

/** A language's large files, each gzipped: its address from this script's, and its size there. */
type Pack = Record<string, { url: string; bytes: number }>;

/** The build puts it in. A language is missing if this copy was built without it. */
declare const PACKS: Partial<Record<Language, Pack>>;
