// Generated from the Rust types. `INSTA_UPDATE=always cargo test typescript` rewrites them.

/**
 * What is searched for after a failed test.
 */
type Search = "suspects" | "fix";

/**
 * The page's request to test a program, to run it once, or to search it after a failed test.
 */
type Job = { puzzle: string, rules: string, language: Language, source: string,
/**
 * The one input to run on. Without one, the program gets the whole procedure.
 */
input?: string,
/**
 * Whether to record the run on `input` too.
 */
record?: boolean,
/**
 * Where to open that recording, if not at its start.
 */
opening?: unknown,
/**
 * The id of each role that the user has corrected, with the name that she has chosen.
 */
corrections?: Array<[string, string]>,
/**
 * What to search for, in place of a test or a run.
 */
search?: Search, };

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
flags: Array<string>,
/**
 * Whether it holds edits to try. Its build should be quick, and tell of every error.
 */
hasEdits: boolean, };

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

type EditRun = {
/**
 * Empty for the program without any edit.
 */
setting: string, input: string,
/**
 * The [work](EditResult::work) after which the run is stopped.
 */
maxWork: number, };

/**
 * Runs to make of a program that holds edits.
 */
type EditsRequest = { runs: Array<EditRun>, lane: number, };

type EditResult = {
/**
 * `null` unless the run finished.
 */
printed?: string,
/**
 * A count of loops and calls, in units of a few hundred for Python, and ten thousand for C++.
 * Unlike a time, it is the same on a busy machine.
 */
work: number, };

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
