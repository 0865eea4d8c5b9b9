// The types that the tester defines in Rust are in runtime.d.ts.

type Language = "python" | "cpp";

type TesterEvent =
  | { progress: Progress }
  | { recording: unknown }
  | { report: unknown }
  | { suspects: unknown }
  | { fix: unknown }
  | { trouble: string };

/** A language's large files, each gzipped: its address from this script's, and its size there. */
type Pack = Record<string, { url: string; bytes: number }>;

/** A pack that has been fetched and unzipped. */
type Files = Record<string, Blob>;

interface Runtime {
  build(program: Program): Promise<Compilation>;
  /** How many runs it can make side by side just now: one in each lane, counted from 0. */
  lanes(program: Program): number;
  run(program: Program, request: RunRequest): Promise<RunResult>;
  record(program: Program, request: RecordRequest): Promise<RecordResult>;
  runEdits(program: Program, request: EditsRequest): Promise<EditResult[]>;
  /** Ends the runs that are under way. Without it, they go on until their time is up or a later run needs their place. */
  stop?(): void;
}

/** The build puts it in. A language is missing if this copy was built without it. */
declare const PACKS: Partial<Record<Language, Pack>>;

/** What wasm-bindgen makes of src/bin/tester.rs. */
declare module "tester-wasm" {
  export default function start(options: { module_or_path: URL }): Promise<unknown>;
  export function headers(): [name: string, text: string][];
  export function instrument(program: Uint8Array): Uint8Array<ArrayBuffer>;
  /** The C++ recorder. src/runners/browser/cpp/recorder describes its methods. */
  export class Recorder {
    constructor(compiled: Uint8Array, fileName: string, source: string, memory: ProgramMemory);
    /** The program to run, with its probes and instrumented. */
    program(): Uint8Array<ArrayBuffer>;
    reach(probe: number, value: number): void;
    store(address: number, size: number): void;
    allocate(address: number, size: number): void;
    print(text: string): void;
    crash(): void;
    takeEvents(): Uint8Array | undefined;
    startedLines(): number;
    free(): void;
  }
  export interface ProgramMemory {
    /** The 32-bit word of an index, unless that is beyond the memory's end. */
    word(index: number): number | undefined;
  }
  export function perform(job: Job, host: object): Promise<EndedJob>;
  export interface EndedJob {
    result(): unknown;
    view(): unknown;
    go(movement: unknown): void;
    free(): void;
  }
}

declare module "pyodide/pyodide.asm.mjs" {
  export default function createModule(settings: object): Promise<any>;
}

/** These are bundled as text. */
declare module "*.py" {
  const text: string;
  export default text;
}
