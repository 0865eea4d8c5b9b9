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

/** What a step of `max-flow` or `min-cost-flow` does. */
export type FlowEvent =
  | { kind: "start" | "siege" | "network" | "minimum" }
  | { kind: "goal"; needed: number }
  | { kind: "search"; number: number }
  /** `max-flow` takes a node from the queue, and reaches new ones from it. */
  | { kind: "take"; node: number; reached: number[] }
  /** `min-cost-flow` lowers a node's distance. */
  | { kind: "relax"; round: number; node: number; from: number }
  /** The flow has not changed yet. */
  | { kind: "path"; nodes: number[]; cost: number }
  | { kind: "augment"; nodes: number[]; added: Pair[]; undone: Pair[] }
  | { kind: "searchFails"; reached: number[] }
  | { kind: "cut"; edges: Pair[] }
  | { kind: "cutBound" | "endsBound" | "price"; pairs: number }
  | { kind: "verdict"; winner: "Angel" | "Demon" | "Unknown" };

/** The state after one step of `max-flow` or `min-cost-flow`. */
export interface FlowFrame {
  step: number;
  event: FlowEvent;
  /** The units that flow from node 0 to node n−1. */
  flow: number;
  /** The missing pairs that they use. */
  cost: number;
  /** The arcs that carry a unit. */
  arcs: [from: number, to: number][];
  /** By node, where the latest search reached it from. Node 0 is its own parent. Empty before the first search. */
  parent: (number | null)[];
  /** The nodes that wait, the next one first. `max-flow` only. */
  queue: number[];
  /** By node, the cost of the cheapest way to it that the search knows. `min-cost-flow` only. */
  distance: (number | null)[];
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

/** The frames of the methods that are no puzzle's default. */
export interface MethodFrames {
  "max-flow": FlowFrame;
  "min-cost-flow": FlowFrame;
}

export interface Puzzles {
  "angel-demon": {
    frame: AngelDemonFrame;
    evidence: AngelDemonEvidence;
    method: "story" | "max-flow" | "min-cost-flow";
  };
}
