/** The exports of the program's main part. */
declare const wasm: WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table };
/** Where the rest of it is, from the site's folder. */
declare const CURRICULUM_FILE: string;
