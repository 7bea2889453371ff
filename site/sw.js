// The service worker: it keeps one whole build for offline play.
//
// Each file is stored under its checksum, and a build takes over only once all of its files are
// in. So builds never mix, a cut-off update changes nothing, and an unchanged file is kept.

/** A file that the host has minified, or added to, is stored with this status. */
const TOUCHED = 203;
const RUNTIME = Object.keys(CHECKSUMS).filter((path) => path.startsWith("runtime/"));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
const cacheName = `chicken-yard:${scope.pathname}`;
/** The cache has an entry under this key while a draft's worker is in charge. */
const draftMark = new URL("draft", scope).href;

/**
 * Give the key that a file is stored under. The runtime's files already have their checksums in
 * their names, and the page stores them under those.
 * @param {string} path
 */
function keyOf(path) {
  return new URL(RUNTIME.includes(path) ? path : `${path}?${CHECKSUMS[path]}`, scope).href;
}

/**
 * Give the path of the file that an address names, if it is one of this build's.
 * @param {string} url
 */
function pathOf(url) {
  const { origin, pathname } = new URL(url);
  const isInside = origin === scope.origin && pathname.startsWith(scope.pathname);
  const path = pathname.slice(scope.pathname.length) || "index.html";
  return isInside && Object.hasOwn(CHECKSUMS, path) ? path : undefined;
}

/**
 * Fetch a file of this build, from the browser's own cache if the right bytes are there.
 * @param {string} path
 */
async function fetchChecked(path) {
  const integrity = CHECKSUMS[path];
  // The browser already holds the page that is open, under the address that it came by.
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const address = pages.find(({ url }) => pathOf(url) === path)?.url ?? path;
  return fetch(address, { integrity, cache: "force-cache" })
    .catch(() => fetch(path, { integrity, cache: "reload" }))
    .then(copy, () => fetchTouched(path));
}

/**
 * Fetch a file that the host has changed. The runtime must be exact, so it is refused, and so is
 * a page that asks for another build's runtime.
 * @param {string} path
 */
async function fetchTouched(path) {
  const response = await fetch(path, { cache: "no-cache" });
  const text = await response.clone().text();
  const fits = path !== "index.html" || RUNTIME.every((file) => text.includes(file));
  if (!response.ok || !fits || RUNTIME.includes(path)) throw new Error(path);
  return copy(response, TOUCHED);
}

/**
 * Copy a response, so that it forgets any redirect, which a navigation would refuse.
 * @param {Response} response
 * @param {number} [status]
 */
async function copy(response, status = 200) {
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { status, headers });
}

/** Store each file of this build that is not stored yet. */
async function fill() {
  const cache = await caches.open(cacheName);
  const fetches = Object.keys(CHECKSUMS).map(async (path) => {
    const key = keyOf(path);
    if (await cache.match(key)) return;
    await cache.put(key, await fetchChecked(path));
  });
  await Promise.all(fetches);
}

/** Delete what other builds have stored. */
async function takeOver() {
  const cache = await caches.open(cacheName);
  const followsADraft = Boolean(await cache.match(draftMark));
  const ours = new Set(Object.keys(CHECKSUMS).map(keyOf));
  for (const { url } of await cache.keys()) {
    if (!ours.has(url)) await cache.delete(url);
  }
  if (!IS_DRAFT) return;
  await cache.put(draftMark, new Response());
  // A published build's worker shows its own stored page, and so has hidden this draft.
  if (!followsADraft) await reloadPages();
}

async function reloadPages() {
  for (const page of await worker.clients.matchAll({ type: "window" })) {
    // This is not awaited, because the navigation itself waits until this worker is active.
    page.navigate(page.url).catch(() => {});
  }
}

/**
 * Answer from the cache, so that a visit needs no network. Two kinds of file are only for when the
 * network fails: a touched one, which the host may have broken, and a draft's, which may be edited.
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  const kept = await caches.match(keyOf(path), { cacheName }).catch(() => undefined);
  if (kept && kept.status !== TOUCHED && !IS_DRAFT) return kept;
  return fetch(request).catch(() => kept ?? Response.error());
}

// An open page holds all that it needs in memory, so a new build need not wait for it to close.
worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// The page asks whether all is here. A neighbour on the origin may have cleared our cache.
worker.addEventListener("message", (event) => {
  const filled = fill().then(
    () => true,
    () => false,
  );
  event.waitUntil(filled.then((isReady) => event.ports[0]?.postMessage(isReady)));
});

worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path && !RUNTIME.includes(path)) event.respondWith(respond(event.request, path));
});
