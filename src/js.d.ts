export interface Cell {
  row: number;
  column: number;
}

export type PuzzleId = keyof Puzzles;
export type Frame<P extends PuzzleId = PuzzleId> = Puzzles[P]["frame"];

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

export interface SimulationOptions extends SolveOptions {
  /** Which case of the file, from 1. */
  case?: number;
}

/**
 * The judge's output: a line for each case.
 * @throws {InputError}
 */
export function solve(puzzle: PuzzleId, text: string, options?: SolveOptions): string;

/** One case, step by step. Step 0 is the set-up, and the last step is the outcome. */
export class Simulation<P extends PuzzleId = PuzzleId> implements Iterable<Frame<P>> {
  /** @throws {InputError} */
  constructor(puzzle: P, text: string, options?: SimulationOptions);
  /** The number of frames. */
  readonly length: number;
  readonly verdict: Verdict<P>;
  /**
   * Any frame, without replaying the ones before it.
   * @throws {RangeError} if there is no such step.
   */
  frame(step: number): Frame<P>;
  [Symbol.iterator](): Iterator<Frame<P>, undefined>;
  /** Releases the memory now, rather than at the next garbage collection. */
  free(): void;
}
