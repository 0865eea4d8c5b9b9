export interface Puzzles {
  devils: { frame: DevilsFrame; evidence: DevilsEvidence; method: "walk" };
  hamelin: { frame: HamelinFrame; evidence: HamelinEvidence; method: "queue" };
  "angel-demon": {
    frame: AngelDemonFrame;
    evidence: AngelDemonEvidence;
    method: "story" | "max-flow" | "min-cost-flow";
  };
}

/** The frames of the methods that are no puzzle's default. */
export interface MethodFrames {
  "max-flow": FlowFrame;
  "min-cost-flow": FlowFrame;
}

export interface AngelDemonEvidence {
  /** `null` where a mistake has changed the answer. */
  proof: Proof | null;
}

/** Two nodes, the lower first. */
export type Pair = [number, number];

export type PuzzleId = keyof Puzzles;

/** The ways to solve a puzzle. */
export type Method<P extends PuzzleId = PuzzleId> = Puzzles[P]["method"];

/** A step of a method or, without one, of the puzzle's default method. */
export type Frame<P extends PuzzleId = PuzzleId, M = undefined> = M extends keyof MethodFrames
  ? MethodFrames[M]
  : Puzzles[P]["frame"];

/** The output line, the reason in words, and the data behind them. */
export type Verdict<P extends PuzzleId = PuzzleId> = { answer: string; reason: string } & Puzzles[P]["evidence"];

/** What bad input throws. Both numbers count from 1. */
export interface InputError extends Error {
  line: number;
  column: number;
}

export interface SolveOptions {
  /** Readings and at most one mistake: a list of ids, or ids with commas between them. */
  rules?: string | readonly string[];
}

export interface SimulationOptions<M = undefined> extends SolveOptions {
  /** Which case of the file, from 1. */
  case?: number;
  /** Each method has steps of its own. Only the default one takes `rules`. */
  method?: M;
}

/**
 * The judge's output: a line for each case.
 * @throws {InputError}
 */
export function solve(puzzle: PuzzleId, text: string, options?: SolveOptions): string;

/** One case, step by step. Step 0 is the set-up, and the last step is the outcome. */
export class Simulation<P extends PuzzleId = PuzzleId, M extends Method<P> | undefined = undefined> implements Iterable<
  Frame<P, M>
> {
  /** @throws {InputError} */
  constructor(puzzle: P, text: string, options?: SimulationOptions<M>);
  /** The number of frames. */
  readonly length: number;
  readonly verdict: Verdict<P>;
  /**
   * Any frame, without replaying the ones before it.
   * @throws {RangeError} if there is no such step.
   */
  frame(step: number): Frame<P, M>;
  [Symbol.iterator](): Iterator<Frame<P, M>, undefined>;
  /** Releases the memory now, rather than at the next garbage collection. */
  free(): void;
}
