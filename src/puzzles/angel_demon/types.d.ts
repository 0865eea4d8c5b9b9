/** Two nodes, the lower first. */
export type Pair = [number, number];

/** What a step of the reasoning shows. */
export type AngelDemonEvent =
  | { kind: "start" | "siege" | "obstacle" | "shortRoutes" }
  | { kind: "goal"; needed: number }
  | { kind: "path"; cost: 0 | 1 | 2; nodes: number[]; added: Pair[]; undone: Pair[] }
  | { kind: "reroute"; undone: Pair[] }
  | { kind: "searchFails"; reached: number[] }
  | { kind: "cut"; edges: Pair[] }
  | { kind: "cutBound" | "endsBound" | "price"; pairs: number }
  | { kind: "verdict"; winner: "Angel" | "Demon" | "Unknown" };

/** One step of the Angel–Demon game's reasoning. */
export interface AngelDemonFrame {
  step: number;
  event: AngelDemonEvent;
  /** The routes found so far. */
  routes: number;
  /** The pairs that they cost. */
  spent: number;
  /** The line of the page's pseudocode, from 0. */
  line: number;
}

/** A reason that can be checked without trusting the solver. */
export type Proof =
  | { add: Pair[]; routes: number[][] }
  | { remove: Pair[] }
  | { price: number; obstacle: "ends" }
  | { price: number; obstacle: "cut"; side: number[] };

export interface AngelDemonEvidence {
  /** `null` where a mistake has changed the answer. */
  proof: Proof | null;
}

export interface Puzzles {
  "angel-demon": { frame: AngelDemonFrame; evidence: AngelDemonEvidence };
}
