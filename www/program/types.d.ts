type Language = "python" | "cpp";

/** Without `input` it is the whole procedure, and with it one run on that text. */
type Job = { puzzle: string; rules: string; language: Language; source: string; input?: string };

type Progress = { label: string; done: number; total: number };

type TesterEvent = { progress: Progress } | { report: unknown } | { trouble: string };

/** A language's large files, each gzipped: its address from this script's, and its size there. */
type Pack = Record<string, { url: string; bytes: number }>;

/** A pack that has been fetched and unzipped. */
type Files = Record<string, Blob>;

type Standard = "c++20" | "c++17" | "c";

/** `standard` and `flags` are for the C++ compiler. */
type Program = { fileName: string; text: string; standard: Standard; flags: string[] };

/** `messages` has the compiler's errors and warnings. */
type Compilation = { isRefused: boolean; messages: string };

/** A run to make, which is stopped after those seconds. */
type Order = { input: string; seconds: number; lane: number };

/** What ended a run. src/runners/browser/runtime.rs reads this and the next, and says what each kind means. */
type Stop =
  { kind: "exit"; status: number } | { kind: "time" | "output" | "memory" | "stack" } | { kind: "trap"; cause: string };

type Run = {
  stop: Stop;
  printed: string;
  stderr: string;
  readNothing: boolean;
  seconds: number;
  peakMemoryBytes?: number;
  calls?: string;
  overflow?: string;
};

interface Runtime {
  build(program: Program): Promise<Compilation>;
  /** How many runs it can make side by side just now: one in each lane, counted from 0. */
  lanes(program: Program): number;
  run(program: Program, order: Order): Promise<RunResult>;
}

/** The build puts it in. A language is missing if this copy was built without it. */
declare const PACKS: Partial<Record<Language, Pack>>;

/** What wasm-bindgen makes of src/bin/tester.rs. */
declare module "tester-wasm" {
  export default function start(options: { module_or_path: URL }): Promise<unknown>;
  export function headers(): [name: string, text: string][];
  export function instrument(program: Uint8Array): Uint8Array<ArrayBuffer>;
  export function perform(job: Job, host: object): Promise<unknown>;
}

declare module "pyodide/pyodide.asm.mjs" {
  export default function createModule(settings: object): Promise<any>;
}

/** These are bundled as text. */
declare module "*.py" {
  const text: string;
  export default text;
}
