// Starts the page. It is a file, not an inline script, so that a strict Content-Security-Policy
// allows it. The build writes the hashed names of the program's two files into a <meta>.
const { js = "", wasm = "" } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=program]")).dataset;
const binary = fetch(wasm);

/** @type {{ default: (options: { module_or_path: Promise<Response> }) => Promise<unknown> }} */
const program = await import(js);
await program.default({ module_or_path: binary });

try {
  await navigator.serviceWorker.register("service-worker.js");
} catch {
  // Plain http, private windows and sandboxed frames have no service worker, and need the network.
}

export {};
