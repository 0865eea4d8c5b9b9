const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const [path, rows, columns] = [words[2], Number(words[3]), Number(words[4])];
const city = [...words.slice(5).join("")];

function freed(row, column) {
  const line = [row * columns + column];
  const places = new Map([[line[0], 0]]);
  let [facing, tail] = [0, 0];
  for (const letter of path) {
    facing = (facing + { S: 0, R: 1, L: 3 }[letter]) % 4;
    row = (row + [0, 1, 0, -1][facing] + rows) % rows;
    column = (column + [1, 0, -1, 0][facing] + columns) % columns;
    const cell = row * columns + column;
    const place = places.get(cell) ?? -1;
    if (place > tail) return line.length - 1 - place;
    if (place < tail && city[cell] === "*") city[cell] = "-";
    else tail++;
    places.set(cell, line.push(cell) - 1);
  }
  return 0;
}

console.log(String(freed(Number(words[0]), Number(words[1]))));
