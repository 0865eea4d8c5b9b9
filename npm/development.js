// A bundler's development server may move a package's scripts away from its other files, as Vite's
// does. So here the program is part of a script, which scripts/pack.sh writes.
import init from "./angelstep.js";
import base64 from "./angelstep_bg.base64.js";

await init({ module_or_path: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });

export { default, initSync, Simulation, solve } from "./angelstep.js";
