// Keeps one whole release for offline use. Every file but the page has a hash in its name, so
// whichever page is served can only ever get the files that belong to it.
// scripts/seal-release.sh puts the constants in front.
/* global RELEASE, FILES, ON_DEMAND, MY_PROGRAM */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies under other paths of this origin have caches of their own.
const family = `angelstep ${scope} `;
const cacheName = family + RELEASE;
/** The on-demand cache outlives a release, since most of its files are large and seldom change. */
const onDemandName = `${family}on demand`;
const PAGE = "index.html";
/** The names by which hosts serve the page. */
const PAGE_URLS = ["", "index", PAGE].map((name) => scope + name);
const urlsOf = (/** @type {string[]} */ files) => files.map((file) => new URL(file, scope).href);
/** A request's URL may end in a query or a fragment, which is no part of the file's name. */
const addressOf = (/** @type {string} */ url) => url.split(/[?#]/)[0];
const nameOf = (/** @type {string} */ address) => address.split("/").pop();
const folderOf = (/** @type {string} */ address) => address.slice(0, address.lastIndexOf("/"));
const FILE_URLS = urlsOf(FILES);
const ON_DEMAND_URLS = urlsOf(ON_DEMAND);
/**
 * Matches the on-demand files of any release, as a newer page may be served before its own worker
 * takes over.
 */
const ON_DEMAND_PATH = /^on-demand\/[\da-f]{16}\//;
const PATIENCE_MILLISECONDS = 3000;

/** Some hosts answer for a missing file with their front page. @param {Response} response */
const isFile = (response) => response.ok && !response.headers.get("Content-Type")?.includes("html");

/** If any file fails, so does the installation: the earlier release stays whole, and the next visit tries again. */
async function keepRelease() {
  await keepUsedFolders(ON_DEMAND_URLS);
  const cache = await caches.open(cacheName);
  await cache.addAll([PAGE, ...FILES].map((file) => new Request(file, { cache: "reload" })));
}

/** Stores those of the on-demand files whose folder has been used, in this release or under its name in another.
 * @param {string[]} urls */
async function keepUsedFolders(urls) {
  if (!(await caches.has(onDemandName))) return;
  const cache = await caches.open(onDemandName);
  const stored = (await cache.keys()).map(({ url }) => url);
  const usedNames = stored.map((url) => nameOf(addressOf(url)));
  const usedFolders = urls.filter((url) => usedNames.includes(nameOf(url))).map(folderOf);
  // One at a time, so that an installation which is cut short leaves less for the next.
  for (const url of urls.filter((url) => usedFolders.includes(folderOf(url)) && !stored.includes(url))) {
    const response = await fetch(url);
    if (!isFile(response)) throw new Error(`The host does not have ${url}.`);
    await cache.put(url, response);
  }
}

async function dropOtherReleases() {
  const ours = RELEASE ? [cacheName, onDemandName] : [];
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && !ours.includes(name));
  await Promise.all(others.map((name) => caches.delete(name)));
  if (!(await caches.has(onDemandName))) return;
  const cache = await caches.open(onDemandName);
  const outdated = (await cache.keys()).filter(({ url }) => !ON_DEMAND_URLS.includes(addressOf(url)));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/** The page comes from the network while there is one, so a new release shows at once.
 * @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const stored = await caches.match(PAGE, { cacheName, ignoreVary: true });
  if (!stored) return fresh;
  // A browser will not show a response that came by a redirect. A copy is not marked as redirected.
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
  if (isFile(response)) {
    // The rest of My program's code may first be needed offline. A runtime fetches all its files by itself.
    const kept = cache.put(addressOf(request.url), response.clone()).then(() => keepUsedFolders(urlsOf(MY_PROGRAM)));
    event.waitUntil(kept.catch(() => {}));
  }
  return response;
}

/** Any other request goes its way untouched.
 * @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = addressOf(request.url);
  if (PAGE_URLS.includes(address)) event.respondWith(page(request));
  else if (FILE_URLS.includes(request.url)) event.respondWith(file(request));
  else if (address.startsWith(scope) && ON_DEMAND_PATH.test(address.slice(scope.length))) {
    event.respondWith(onDemand(event));
  }
}

if (RELEASE) {
  worker.oninstall = (event) => event.waitUntil(keepRelease());
  // start.js says when to take over.
  worker.onmessage = () => worker.skipWaiting();
  worker.onactivate = (event) => event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
  worker.onfetch = answer;
} else {
  // A development port is shared with other programs, so a development build only removes an
  // existing worker.
  worker.oninstall = () => worker.skipWaiting();
  worker.onactivate = (event) => event.waitUntil(dropOtherReleases().then(() => worker.registration.unregister()));
}
