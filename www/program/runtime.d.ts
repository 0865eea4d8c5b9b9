// Generated from the Rust types. `INSTA_UPDATE=always cargo test typescript` rewrites them.

/**
 * The page's request to test a program, or to run it once.
 */
type Job = { puzzle: string, rules: string, language: Language, source: string,
/**
 * The one input to run on. Without one, the program gets the whole procedure.
 */
input?: string,
/**
 * Whether to record the run on `input` too.
 */
record?: boolean, };

/**
 * The state of the page's progress bar.
 */
type Progress = { label: string, done: number,
/**
 * 0 if it is not known.
 */
total: number, };

type Standard = "c++20" | "c++17" | "c";

/**
 * A source for the runtime to build and run.
 */
type Program = { fileName: string, text: string,
/**
 * Only for C++.
 */
standard: Standard,
/**
 * Extra compiler flags.
 */
flags: Array<string>, };

/**
 * The result of building a `Program`.
 */
type Compilation = { isRefused: boolean,
/**
 * The compiler's errors and warnings.
 */
messages: string, };

/**
 * A run to make.
 */
type RunRequest = { input: string,
/**
 * The time limit, after which the run is stopped.
 */
seconds: number, lane: number, };

/**
 * A run to record.
 */
type RecordRequest = { input: string,
/**
 * The time limit, after which the run is stopped.
 */
seconds: number,
/**
 * The run is also stopped once this many lines have started.
 */
maxLines: number, };

/**
 * A recorded run as the runtime saw it.
 */
type RecordResult = { stop: Stop,
/**
 * The recorder's events, one after another, in JSON.
 */
events: string, };

/**
 * Why a run ended.
 */
type Stop = { "kind": "exit", status: number, } | { "kind": "trap", cause: string, } | { "kind": "time" } | { "kind": "output" } | { "kind": "memory" } | { "kind": "stack" };

/**
 * A run as the runtime saw it.
 */
type RunResult = { stop: Stop, printed: string, stderr: string, readNothing: boolean, seconds: number,
/**
 * The most memory that the run used, or 0 if that is not known.
 */
peakMemoryBytes?: number,
/**
 * The call stack when compiled code was stopped, as `addr2line` prints it.
 */
calls?: string,
/**
 * The call stack at the first signed overflow, which does not stop the run.
 */
overflow?: string, };
