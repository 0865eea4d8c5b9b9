// The program is fetched as the module loads, so that it is ready on import, as in Node.
import init from "./angelstep.js";

await init();

export { default, initSync, Simulation, solve } from "./angelstep.js";
