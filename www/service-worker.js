// Keeps one whole release for offline use. Every file but the page has a hash in its name, so
// whichever page is served can only ever get the files that belong to it.
// scripts/seal-release.sh puts the two constants in front.
/* global RELEASE, FILES */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies under other paths of this origin have caches of their own.
const family = `angelstep ${worker.registration.scope} `;
const cacheName = family + RELEASE;
const PATIENCE_MILLISECONDS = 3000;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "reload" })));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The page comes from the network while there is one, so a new release shows at once.
 * @param {Request} request */
async function page(request) {
  const kept = await caches.match("./", { cacheName });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? kept : response)).catch(() => kept),
    tooSlow,
  ]);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isThePage = (origin + pathname).replace(/index\.html$/, "") === worker.registration.scope;
  event.respondWith(isThePage ? page(event.request) : file(event.request));
});
