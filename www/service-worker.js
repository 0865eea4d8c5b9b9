// Keeps one whole release for offline use. Every file but the page has a hash in its name, so
// whichever page is served can only ever get the files that belong to it.
// scripts/seal-release.sh puts the constants in front.
/* global RELEASE, FILES, ON_DEMAND, WORKSPACE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies under other paths of this origin have caches of their own.
const family = `angelstep ${scope} `;
const cacheName = family + RELEASE;
/** This one outlives a release, since most of what it holds is large and seldom changes. */
const onDemandName = `${family}on demand`;
const PAGE = "index.html";
/** The names by which hosts serve the page. */
const PAGE_URLS = ["", "index", PAGE].map((name) => scope + name);
const urlsOf = (/** @type {string[]} */ files) => files.map((file) => new URL(file, scope).href);
const nameOf = (/** @type {string} */ path) => path.split("/").pop();
const FILE_URLS = urlsOf(FILES);
/** Any release's, as a newer page may be served before its own worker takes over. */
const ON_DEMAND_PATH = /^on-demand\/[\da-f]{16}\//;
const PATIENCE_MILLISECONDS = 3000;

async function keepRelease() {
  const cache = await caches.open(cacheName);
  await cache.addAll([PAGE, ...FILES].map((file) => new Request(file, { cache: "reload" })));
  if (await caches.has(onDemandName)) await keepUsedParts();
}

/** Someone who has used a file of a part, in any release, gets all of that part in this one, as she may
 * need any of it later. A file that fails is left to the network. */
async function keepUsedParts() {
  const cache = await caches.open(onDemandName);
  const usedNames = (await cache.keys()).map(({ url }) => nameOf(url));
  const usedParts = [WORKSPACE].filter((part) => part.some((file) => usedNames.includes(nameOf(file))));
  const keep = async (/** @type {string} */ url) => (await cache.match(url, { ignoreVary: true })) ?? cache.add(url);
  await Promise.allSettled(urlsOf(usedParts.flat()).map(keep));
}

async function dropOtherReleases() {
  const ours = RELEASE ? [cacheName, onDemandName] : [];
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && !ours.includes(name));
  await Promise.all(others.map((name) => caches.delete(name)));
  if (!(await caches.has(onDemandName))) return;
  const cache = await caches.open(onDemandName);
  const wanted = urlsOf(ON_DEMAND);
  const outdated = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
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

/** Kept from its first use on. It is stored while it arrives, so that the page can show its progress.
 * @param {FetchEvent} event */
async function onDemand(event) {
  const { request } = event;
  const cache = await caches.open(onDemandName);
  const stored = request.cache !== "reload" && (await cache.match(request, { ignoreVary: true }));
  if (stored) return stored;
  const response = await fetch(request);
  // Some hosts answer for a missing file with their front page.
  const isFile = response.ok && !response.headers.get("Content-Type")?.includes("html");
  if (isFile) event.waitUntil(cache.put(request, response.clone()).then(keepUsedParts, () => {}));
  return response;
}

/** Any other request goes its way untouched.
 * @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  if (request.method !== "GET") return;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && PAGE_URLS.includes(address)) event.respondWith(page(request));
  else if (FILE_URLS.includes(request.url)) event.respondWith(file(request));
  else if (address.startsWith(scope) && ON_DEMAND_PATH.test(address.slice(scope.length))) {
    event.respondWith(onDemand(event));
  }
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
