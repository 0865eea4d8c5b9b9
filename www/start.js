// Starts the page, or says why it cannot. It is a file, not an inline script, so that a strict
// Content-Security-Policy allows it, and not a module, which a sandboxed frame would never load.
"use strict";

const SLOW_MILLISECONDS = 15000;
/** The smallest module with a vector in it: it only declares the type `() -> v128`. */
const SIMD_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b]);

/** @param {string} words */
function say(words) {
  /** @type {HTMLElement} */ (document.getElementById("loading")).textContent = words;
}

/** Why this browser cannot start the page, whatever the host sends, or `undefined` if it can. */
function obstacle() {
  if (location.protocol === "file:") {
    return "A browser does not run it from a file. Put its folder on a web server.";
  }
  if (typeof WebAssembly === "undefined") {
    return "WebAssembly is switched off in this browser. Allow it for this site, or use another browser.";
  }
  if (!WebAssembly.validate(SIMD_MODULE) || !("roundRect" in CanvasRenderingContext2D.prototype)) {
    return "This browser is too old. It takes Chrome or Edge 99, Firefox 112, Safari 16.4, or a later version.";
  }
  return undefined;
}

/** @param {unknown} error */
function cause(error) {
  if (self.origin === "null") {
    return "Its frame is sandboxed. Add allow-same-origin to the frame's sandbox, or open it in a tab of its own.";
  }
  const advice = "Reload the page. If that does not help, pass this on to whoever hosts it";
  return `Its program is missing, damaged or forbidden to run. ${advice}: ${error}`;
}

/** @param {string} js
 * @param {string} wasm */
async function run(js, wasm) {
  /** @type {[{ default: (options: { module_or_path: Response }) => Promise<unknown> }, Response]} */
  const [program, binary] = await Promise.all([import(new URL(js, location.href).href), fetch(wasm)]);
  await program.default({ module_or_path: binary });
}

/** Has the host's release stored, and then has its worker take over. That must wait until the page has all its files:
 * in Chromium, a request at that moment restarts the outgoing worker, and leaves the new one waiting. */
async function keepForOffline() {
  const script = /** @type {HTMLMetaElement | null} */ (document.querySelector("meta[name=offline]"));
  if (!script) return;
  try {
    const registration = await navigator.serviceWorker.register(script.content);
    await registration.update();
    const takeOver = () => registration.waiting?.postMessage("take over");
    registration.installing?.addEventListener("statechange", takeOver);
    takeOver();
  } catch {
    // Plain http, private windows and sandboxed frames have no service worker. Offline, there is no update.
  }
}

async function start() {
  const reason = obstacle();
  if (reason) return say(`Angelstep cannot start. ${reason}`);

  // The build writes the hashed names of the program's two files into a <meta>.
  const { js = "", wasm = "" } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=program]")).dataset;
  say("Loading…");
  const slow = setTimeout(say, SLOW_MILLISECONDS, "Still loading. Check your connection, or reload the page.");
  try {
    await run(js, wasm);
    keepForOffline();
  } catch (error) {
    say(`Angelstep cannot start. ${cause(error)}`);
    // A damaged copy may be in a cache, where a reload would only find it again.
    Promise.allSettled([js, wasm].map((file) => fetch(file, { cache: "reload" }).then((copy) => copy.blob())));
  } finally {
    clearTimeout(slow);
  }
}

// Removes the inline script that follows this one, which is not needed. Once removed, it neither
// runs nor violates a Content-Security-Policy.
document.getElementById("starter")?.remove();
start();
