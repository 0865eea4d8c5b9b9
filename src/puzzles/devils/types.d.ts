/** One second of Angels vs Devils. Rows and columns count from 1. */
export interface DevilsFrame {
  /** The second; 0 is the set-up. */
  step: number;
  angel: Cell;
  /** What the ogre covers: nothing, his cell, nine cells, or (by `ogre-ring-only`) eight. */
  breath: "rest" | "narrow" | "wide" | "ring";
  xillStrikes: boolean;
  zahhak: Cell;
  /** Whether a wall has just turned him. */
  zahhakBounces: boolean;
  /** Who strikes the angel in this second. */
  killers: { ogre: boolean; xill: boolean; zahhak: boolean };
  crossed: boolean;
  /** The line of the page's pseudocode, from 0. */
  line: number;
}

export interface DevilsEvidence {
  /** `null` if the angel crosses. */
  death: { second: number; cell: Cell; killers: DevilsFrame["killers"] } | null;
}

export interface Puzzles {
  devils: { frame: DevilsFrame; evidence: DevilsEvidence; method: "walk" };
}
