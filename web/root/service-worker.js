// Serves one whole version of the page from a cache, so that it works offline.
// scripts/web fills in these two.
const VERSION = "{{version}}";
const FILES = "{{files}}".trim().split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL(worker.registration.scope).pathname;
// src/offline.js puts the wasm module in the same cache as it downloads it.
const PREFIX = `baize ${FOLDER} `;
const CACHE = PREFIX + VERSION;
/** What `baize-cli serve` answers for itself. */
const SERVERS_OWN = /^(health$|rooms\/)/;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.data === VERSION && event.waitUntil(forgetOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || url.origin !== location.origin || !url.pathname.startsWith(FOLDER)) return;
  const file = url.pathname.slice(FOLDER.length) || "index.html";
  if (SERVERS_OWN.test(file)) return;
  const kept = () => answer(event.request, file);
  // A room needs the version that its server speaks, which may be newer than the one that is kept.
  const isForRoom = file === "index.html" && url.searchParams.has("join");
  event.respondWith(isForRoom ? freshOr(event.request, kept) : kept());
});

/** If any file fails, the version before goes on serving, and the next visit carries on from here. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(async (file) => (await cache.match(file)) ?? cache.put(file, await download(file))));
  await worker.skipWaiting();
}

/** @param {string} file */
async function download(file) {
  // The page unpacks a module whichever name it is kept under.
  const response = await fetch(file.endsWith(".wasm") ? `${file}.gz` : file, { cache: "no-cache" });
  // A host in the middle of an upload has the old page, and some hosts answer for a missing file with a page.
  const isRight =
    file === "index.html"
      ? (await response.clone().text()).includes(VERSION)
      : !response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || !isRight) throw new Error(`The host does not have ${file} of ${VERSION}.`);
  // A response that remembers a redirect may not answer a navigation.
  return new Response(response.body, response);
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  // A tab that is still running an older version finds its files in that version's cache.
  const kept = caches.match(file, FILES.includes(file) ? { cacheName: CACHE } : {});
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {() => Promise<Response>} kept For a server that is restarting, whether or not a proxy answers for it.
 */
async function freshOr(request, kept) {
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : kept();
}

/** Asked for by a page of this version. Another tab may be running an older one, and a newer one may be on its way. */
async function forgetOtherVersions() {
  const names = await caches.keys();
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(
    names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)),
  );
}
