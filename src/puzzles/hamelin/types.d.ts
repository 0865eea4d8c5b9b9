/** What a move did to the line. In a near miss Donovan enters the cell that the tail leaves. */
export type HamelinEvent =
  { kind: "start" | "shift" | "nearMiss" | "join" } | { kind: "collision"; cell: Cell; freed: number };

/** The Magician of Hamelin after one move. Rows and columns count from 0. */
export interface HamelinFrame {
  /** The number of moves made. */
  step: number;
  letter: "S" | "L" | "R" | null;
  event: HamelinEvent;
  /** Donovan's cell. In a collision he stays where he was. */
  head: Cell;
  heading: "up" | "right" | "down" | "left";
  tail: Cell;
  followers: number;
  waiting: number;
  /** Whether the move crossed an edge of the city. */
  wraps: boolean;
  /** The line of the page's pseudocode, from 0. */
  line: number;
}

export interface HamelinEvidence {
  freed: number;
  /** The move on which Donovan collides. */
  collision: number | null;
}

export interface Puzzles {
  hamelin: { frame: HamelinFrame; evidence: HamelinEvidence; method: "queue" };
}
