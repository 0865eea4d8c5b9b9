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

/** Serves `site.folder`, which a test may change, on a free port of this machine.
 * @param {string} folder */
export async function serve(folder, { policy = POLICY } = {}) {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", site.url).pathname).replace(/\/$/, "/index.html");
    const body =
      path.startsWith(BASE) && (await readFile(join(site.folder, path.slice(BASE.length))).catch(() => null));
    if (policy) response.setHeader("Content-Security-Policy", policy);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1").on("listening", listening));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    url: `http://127.0.0.1:${port}${BASE}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
