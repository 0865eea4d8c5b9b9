// A static host at its strictest: the site is under a sub-path, with a tight Content-Security-Policy.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const BASE = "/some/sub/path/";
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {(path: string, response: import("node:http").ServerResponse) => unknown} Quirk
 * Sees each request first, and gives a true value if it has taken it over. */

/** Serves `site.folder` on a free port of this machine. A test may change that, and `site.quirk`.
 * @param {string} folder */
export async function serve(folder, { policy = POLICY } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", site.url);
    if (site.quirk(pathname, response)) return;
    const path = normalize(pathname).replace(/\/$/, "/index.html");
    const body =
      path.startsWith(BASE) && (await readFile(join(site.folder, path.slice(BASE.length))).catch(() => null));
    if (policy) response.setHeader("Content-Security-Policy", policy);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1").on("listening", listening));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    quirk: /** @type {Quirk} */ (() => false),
    url: `http://127.0.0.1:${port}${BASE}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
