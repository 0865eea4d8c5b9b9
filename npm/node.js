// Node cannot fetch a file, so the program is read from disk as the module loads.
import { readFileSync } from "node:fs";
import { initSync } from "./angelstep.js";

initSync({ module: readFileSync(new URL("angelstep_bg.wasm", import.meta.url)) });

export { default, initSync, Simulation, solve } from "./angelstep.js";
