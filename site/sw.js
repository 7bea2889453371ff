// The service worker: it keeps one whole build for offline play.
//
// Each file is stored under its checksum, and a build takes over only once all of its files are
// in. So builds never mix, a cut-off update changes nothing, and an unchanged file is kept.

const TOUCHED = 203; // the status of a file that the host has minified, or added to
const RUNTIME = Object.keys(CHECKSUMS).filter((path) => path.startsWith("runtime/"));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
const cacheName = `chicken-yard:${scope.pathname}`;

/** @param {string} path the runtime's have their checksums in their names, and the page stores them */
const keyOf = (path) =>
  new URL(RUNTIME.includes(path) ? path : `${path}?${CHECKSUMS[path]}`, scope).href;

/** @param {string} url */
function pathOf(url) {
  const { origin, pathname } = new URL(url);
  const isInside = origin === scope.origin && pathname.startsWith(scope.pathname);
  const path = pathname.slice(scope.pathname.length) || "index.html";
  return isInside && Object.hasOwn(CHECKSUMS, path) ? path : undefined;
}

/** @param {string} path */
async function fetchChecked(path) {
  const integrity = CHECKSUMS[path];
  // The browser already holds the page that is open, under the address that it came by.
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const address = pages.find(({ url }) => pathOf(url) === path)?.url ?? path;
  return fetch(address, { integrity, cache: "force-cache" })
    .catch(() => fetch(path, { integrity, cache: "reload" }))
    .then(copy, () => fetchTouched(path));
}

/** @param {string} path the runtime must be exact, and the page must be one that asks for it */
async function fetchTouched(path) {
  const response = await fetch(path, { cache: "no-cache" });
  const text = await response.clone().text();
  const fits = path !== "index.html" || RUNTIME.every((file) => text.includes(file));
  if (!response.ok || !fits || RUNTIME.includes(path)) throw new Error(path);
  return copy(response, TOUCHED);
}

/** A new Response forgets any redirect, which a navigation would refuse. */
const copy = async (/** @type {Response} */ response, status = 200) => {
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { status, headers });
};

async function fill() {
  const cache = await caches.open(cacheName);
  const fetches = Object.keys(CHECKSUMS).map(async (path) => {
    if (!(await cache.match(keyOf(path)))) await cache.put(keyOf(path), await fetchChecked(path));
  });
  await Promise.all(fetches);
}

async function dropOtherBuilds() {
  const cache = await caches.open(cacheName);
  const ours = new Set(Object.keys(CHECKSUMS).map(keyOf));
  for (const { url } of await cache.keys()) if (!ours.has(url)) await cache.delete(url);
}

// An open page holds all that it needs in memory, so a new build need not wait for it to close.
worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));

// The page asks whether all is here. A neighbour on the origin may have cleared our cache.
worker.addEventListener("message", (event) => {
  const answer = (/** @type {boolean} */ isReady) => () => event.ports[0]?.postMessage(isReady);
  event.waitUntil(fill().then(answer(true), answer(false)));
});

worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (!path || RUNTIME.includes(path)) return;
  const kept = caches.match(keyOf(path), { cacheName }).catch(() => undefined);
  // A touched file is only for when there is no network, since the host may have broken it.
  const fresh = async () =>
    fetch(event.request).catch(async () => (await kept) ?? Response.error());
  event.respondWith(kept.then((response) => (response?.status === 200 ? response : fresh())));
});
