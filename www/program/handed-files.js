// Replaces `fetch` in a worker that imports this first, so that Pyodide and Clang get the files
// that were passed to the worker.

/** @type {Files} */
export const handed = {};

globalThis.fetch = async (/** @type {unknown} */ url) => {
  const name = String(url).split("/").at(-1) ?? "";
  const headers = { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
  return new Response(handed[name], { headers });
};
