// Generated from the Rust types. `INSTA_UPDATE=always cargo test typescript` rewrites them.

/**
 * A cell of a grid, counted as its puzzle counts: from 1 in `devils`, from 0 in `hamelin`.
 */
export type Cell = {
/**
 * Rows run from the top down.
 */
row: number,
/**
 * Columns run from left to right.
 */
column: number, };

/**
 * One of the four ways to face on a grid.
 */
export type Direction = "up" | "right" | "down" | "left";

/**
 * The cells that the ogre covers in one second.
 */
export type Breath = "rest" | "narrow" | "wide" | "ring";

/**
 * Which devils strike the angel in one second.
 */
export type Killers = {
/**
 * The angel is in the ogre's breath.
 */
ogre: boolean,
/**
 * It is Xill's second, and the angel's cell has his colour.
 */
xill: boolean,
/**
 * The angel's cell is poisoned.
 */
zahhak: boolean, };

/**
 * When and where the angel dies, and at whose hands.
 */
export type Death = {
/**
 * Second 1 is her start cell.
 */
second: number,
/**
 * The cell that she is on.
 */
cell: Cell,
/**
 * Every devil who strikes her in that second.
 */
killers: Killers, };

/**
 * One second. Step 0 is the set-up, in which nobody strikes.
 */
export type DevilsFrame = {
/**
 * The second.
 */
step: number,
/**
 * The angel's cell.
 */
angel: Cell,
/**
 * What the ogre covers.
 */
breath: Breath,
/**
 * Whether Xill strikes the cells of his colour.
 */
xillStrikes: boolean,
/**
 * Zahhak's cell.
 */
zahhak: Cell,
/**
 * Whether a wall has just turned him.
 */
zahhakBounces: boolean,
/**
 * Who strikes the angel.
 */
killers: Killers,
/**
 * Whether the angel has reached the far border alive.
 */
crossed: boolean,
/**
 * The line of the page's pseudocode, from 0.
 */
line: number, };

/**
 * How the walk ends. It displays as the judge's output line.
 */
export type DevilsEvidence = {
/**
 * `null` if the angel crosses.
 */
death: Death | null, };

/**
 * What a move did to the line.
 */
export type HamelinEvent = { "kind": "start" } | { "kind": "shift" } | { "kind": "nearMiss" } | { "kind": "join" } | { "kind": "collision",
/**
 * The cell that he tried to enter.
 */
cell: Cell,
/**
 * The children in the loop.
 */
freed: number, };

/**
 * The state after one move.
 */
export type HamelinFrame = {
/**
 * The number of moves made.
 */
step: number,
/**
 * The move's letter; `null` at the set-up.
 */
letter: "S" | "L" | "R" | null,
/**
 * What the move did.
 */
event: HamelinEvent,
/**
 * Donovan's cell. In a collision he stays where he was.
 */
head: Cell,
/**
 * The direction that Donovan faces.
 */
heading: Direction,
/**
 * The cell of the last in line.
 */
tail: Cell,
/**
 * The number of children who follow Donovan.
 */
followers: number,
/**
 * The number of children who still wait.
 */
waiting: number,
/**
 * Whether the move crossed an edge of the city.
 */
wraps: boolean,
/**
 * The line of the page's pseudocode, from 0.
 */
line: number, };

/**
 * How the walk ends. It displays as the judge's output line.
 */
export type HamelinEvidence = {
/**
 * The children in the loop; 0 without a collision.
 */
freed: number,
/**
 * The move, from 1, on which Donovan collides.
 */
collision: number | null, };

/**
 * Who can make sure of winning. It displays as the judge's output line.
 */
export type Winner = "Angel" | "Demon" | "Unknown";

/**
 * What a step shows. A pair has its lower node first.
 */
export type AngelDemonEvent = { "kind": "start" } | { "kind": "siege" } | { "kind": "goal",
/**
 * D + 1.
 */
needed: number, } | { "kind": "path",
/**
 * The pairs that it costs: 0, 1 or 2.
 */
cost: 0 | 1 | 2,
/**
 * From node 0 to node n−1.
 */
nodes: Array<number>,
/**
 * The missing pairs that it uses.
 */
added: Array<[number, number]>,
/**
 * Where it runs against an earlier route.
 */
undone: Array<[number, number]>, } | { "kind": "reroute",
/**
 * The pairs that are unused again.
 */
undone: Array<[number, number]>, } | { "kind": "searchFails",
/**
 * The nodes that the search still reaches.
 */
reached: Array<number>, } | { "kind": "cut",
/**
 * Its edges.
 */
edges: Array<[number, number]>, } | { "kind": "cutBound",
/**
 * The pairs that the cut forces.
 */
pairs: number, } | { "kind": "endsBound",
/**
 * The pairs that the two ends force.
 */
pairs: number, } | { "kind": "price",
/**
 * The larger bound, or what a mistake takes it to be.
 */
pairs: number, } | { "kind": "obstacle" } | { "kind": "shortRoutes" } | { "kind": "verdict",
/**
 * Who can make sure of winning.
 */
winner: Winner, };

/**
 * One step of the reasoning.
 */
export type AngelDemonFrame = {
/**
 * The step, from 0.
 */
step: number,
/**
 * What happens in this step.
 */
event: AngelDemonEvent,
/**
 * The routes found so far.
 */
routes: number,
/**
 * The number of new pairs that those routes cost.
 */
spent: number,
/**
 * The line of the page's pseudocode, from 0.
 */
line: number, };

/**
 * What a step does. A pair has its lower node first.
 */
export type FlowEvent = { "kind": "start" } | { "kind": "siege" } | { "kind": "goal",
/**
 * D + 1.
 */
needed: number, } | { "kind": "network" } | { "kind": "search",
/**
 * The search's number, from 1.
 */
number: number, } | { "kind": "take",
/**
 * The node that is taken.
 */
node: number,
/**
 * The nodes that are first reached from it.
 */
reached: Array<number>, } | { "kind": "relax",
/**
 * The search's round, from 1.
 */
round: number,
/**
 * The node whose distance is lowered.
 */
node: number,
/**
 * Its new parent.
 */
from: number, } | { "kind": "path",
/**
 * From node 0 to node n−1.
 */
nodes: Array<number>,
/**
 * The number of pairs that the path buys, less those that it gives back.
 */
cost: number, } | { "kind": "augment",
/**
 * From node 0 to node n−1.
 */
nodes: Array<number>,
/**
 * The missing pairs that it has bought.
 */
added: Array<[number, number]>,
/**
 * The pairs on which it has cancelled a unit.
 */
undone: Array<[number, number]>, } | { "kind": "searchFails",
/**
 * The nodes that it has reached.
 */
reached: Array<number>, } | { "kind": "cut",
/**
 * Its edges.
 */
edges: Array<[number, number]>, } | { "kind": "minimum" } | { "kind": "cutBound",
/**
 * The pairs that the cut forces.
 */
pairs: number, } | { "kind": "endsBound",
/**
 * The pairs that the two ends force.
 */
pairs: number, } | { "kind": "price",
/**
 * The fewest new pairs that give D + 1 routes.
 */
pairs: number, } | { "kind": "verdict",
/**
 * Who can make sure of winning.
 */
winner: Winner, };

/**
 * The state after one step. An arc is `[from, to]`.
 */
export type FlowFrame = {
/**
 * The step, from 0.
 */
step: number,
/**
 * What happens in this step.
 */
event: FlowEvent,
/**
 * The units that flow from node 0 to node n−1.
 */
flow: number,
/**
 * The number of missing pairs that the flow uses.
 */
cost: number,
/**
 * The arcs that carry a unit, in order.
 */
arcs: Array<[number, number]>,
/**
 * The latest search's tree: by node, where it was reached from. Node 0 is its own parent.
 * It is empty before the first search.
 */
parent: Array<number | null>,
/**
 * The nodes that wait in a breadth-first search, the next one first. Max-flow only.
 */
queue: Array<number>,
/**
 * By node, the cost of the cheapest way to it that the search knows. Min-cost flow only.
 */
distance: Array<number | null>, };

/**
 * What sets the Angel's price.
 */
export type Obstacle = { "obstacle": "ends" } | { "obstacle": "cut",
/**
 * The set, which holds node 0 but not node n−1.
 */
side: Array<number>, };

/**
 * A reason that can be checked without trusting the solver.
 */
export type Proof = {
/**
 * The fewest pairs that will do, each with its lower node first.
 */
add: Array<[number, number]>,
/**
 * D + 1 routes from node 0 to node n−1 that share no edge.
 */
routes: Array<Array<number>>, } | {
/**
 * Every pair at node 0.
 */
remove: Array<[number, number]>, } | {
/**
 * The fewest pairs that give D + 1 routes, which is more than A.
 */
price: number, } & ({ "obstacle": "ends" } | { "obstacle": "cut",
/**
 * The set, which holds node 0 but not node n−1.
 */
side: Array<number>, });
