// Seeded inputs at the limits.
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** @param {number} side @param {number} moves */
export function sweep(side, moves) {
  const straight = "S".repeat(side - 2);
  const path = ("S" + `${straight}RR${straight}LL`.repeat(moves / side / 2 + 1)).slice(0, moves);
  const row = () => Array.from({ length: side }, () => (random() < 0.3 ? "*" : "-")).join("");
  return `0 0\n${path}\n${side} ${side}\n${Array.from({ length: side }, row).join("\n")}\n`;
}

/** With D = n − 2, so that the most routes are needed.
 * @param {number} nodes @param {(one: number, other: number) => boolean} isEdge */
function graph(nodes, isEdge) {
  const rows = Array.from({ length: nodes }, () => Array(nodes).fill("N"));
  for (let one = 0; one < nodes; one++) {
    for (let other = 0; other < one; other++) if (isEdge(one, other)) rows[one][other] = rows[other][one] = "Y";
  }
  return `${rows.map((row) => row.join("")).join("\n")}\n${nodes}\n${nodes - 2}\n`;
}

/** @param {number} nodes @param {number} density */
export const randomGraph = (nodes, density) => graph(nodes, () => random() < density);

/** @param {number} nodes @param {number} reach */
export const thinGraph = (nodes, reach) => graph(nodes, (one, other) => one - other <= reach);

/** @param {number} cases @param {string} board */
export const boards = (cases, board) => `${cases}\n${`${board}\n`.repeat(cases)}`;
