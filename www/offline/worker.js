// The arcade's service worker. scripts/build fills in RELEASE and FILES, and writes it to offline.js.
//
// The arcade's page names each of its files as `file?v=RELEASE`, so a page of one release never gets a saved file of
// another. A release is saved whole or not at all. Every other page and file of the site is left to the network.

const RELEASE = globalThis.STEPCADE_RELEASE;
/** The hash of each file that the page needs, by its address. */
const FILES = globalThis.STEPCADE_FILES ?? {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
// Several sites may share an origin, and with it the names of caches.
const CACHE_PREFIX = `stepcade ${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(saveRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  if (request.mode === "navigate" && [HOME, PAGE].includes(url.origin + url.pathname)) {
    event.respondWith(arcadePage(request));
  } else if (url.searchParams.has("v")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((saved) => saved ?? fetch(request)));
  }
});

/** Fails if the host has a file of another release, as it has in the middle of an upload. */
async function saveRelease() {
  // Hosts add their own lines to a page, so it is checked by its release and not by a hash.
  const page = await fetch(PAGE, { cache: "no-cache" });
  if ((await releaseOf(page)) !== RELEASE) throw new Error("index.html is of another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(FILES).map(([url, integrity]) => new Request(url, { integrity, cache: "no-cache" })));
  // A copy, because browsers refuse a saved page that came by a redirect.
  await cache.put(PAGE, new Response(page.body, page));
  await worker.skipWaiting();
}

/** Keeps the release before this one too, for a page that is still loading it. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const pages = await Promise.all(others.map((cacheName) => caches.match(PAGE, { cacheName })));
  const previous = others.findLast((_, index) => pages[index]);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
}

/**
 * Asks the host first, so that whatever replaces the arcade at this address shows, `trunk serve` included.
 * @param {Request} request
 */
async function arcadePage(request) {
  const saved = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!saved) return fetch(request);
  try {
    const fresh = await fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const release = await releaseOf(fresh);
    // Another release shows only once its own worker has saved all of it.
    return fresh.status >= 500 || (release && release !== RELEASE) ? saved : fresh;
  } catch {
    return saved;
  }
}

/** @param {Response} page */
async function releaseOf(page) {
  return /stepcade\.js\?v=(\w+)/.exec(await page.clone().text())?.[1];
}
