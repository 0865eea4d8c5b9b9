// Keeps one whole release for offline use. Every file but the page has a hash in its name, so
// whichever page is served can only ever get the files that belong to it.
// scripts/seal-release.sh puts the two constants in front.
/* global RELEASE, FILES */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies under other paths of this origin have caches of their own.
const family = `angelstep ${scope} `;
const cacheName = family + RELEASE;
const PAGE = "index.html";
/** The names by which hosts serve the page. */
const PAGE_URLS = ["", "index", PAGE].map((name) => scope + name);
const FILE_URLS = FILES.map((file) => new URL(file, scope).href);
const PATIENCE_MILLISECONDS = 3000;

async function keepRelease() {
  const cache = await caches.open(cacheName);
  await cache.addAll([PAGE, ...FILES].map((file) => new Request(file, { cache: "reload" })));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The page comes from the network while there is one, so a new release shows at once.
 * @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const stored = await caches.match(PAGE, { cacheName, ignoreVary: true });
  if (!stored) return fresh;
  // A browser will not show a response that came by a redirect. A copy has no such past.
  const kept = new Response(stored.body, stored);
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? kept : response)).catch(() => kept),
    tooSlow,
  ]);
}

/** @param {Request} request */
async function file(request) {
  const cache = await caches.open(cacheName);
  // This is how start.js replaces a damaged copy.
  if (request.cache === "reload") await cache.add(request).catch(() => {});
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Any other request goes its way untouched.
 * @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  if (request.method !== "GET") return;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && PAGE_URLS.includes(address)) event.respondWith(page(request));
  else if (FILE_URLS.includes(request.url)) event.respondWith(file(request));
}

if (RELEASE) {
  worker.oninstall = (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting()));
  worker.onactivate = (event) => event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
  worker.onfetch = answer;
} else {
  // A development port is shared with other programs. This only ousts a worker that is already there.
  worker.oninstall = () => worker.skipWaiting();
  worker.onactivate = (event) => event.waitUntil(dropOtherReleases().then(() => worker.registration.unregister()));
}
