// The entry point of My program's JavaScript. The page imports it when the panel first opens.
import { downloadSize } from "./packs.js";

export { createEditor } from "./editor.js";
export { createTester } from "./tester.js";

/** About how many bytes the first use of each language fetches; null where this copy lacks it. */
export const downloads = { python: downloadSize("python"), cpp: downloadSize("cpp") };
