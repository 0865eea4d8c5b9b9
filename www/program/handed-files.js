// Pyodide and Clang fetch their own files. In a worker that imports this first, they get those that it was handed.

/** @type {Files} */
export const handed = {};

globalThis.fetch = async (/** @type {unknown} */ url) => {
  const name = String(url).split("/").at(-1) ?? "";
  const headers = { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
  return new Response(handed[name], { headers });
};
