// The page's side of root/service-worker.js. Where caches or service workers are withheld, all of this does nothing.

import { HOME } from "./address.js";

/** The name of the folder that this build's scripts and modules are in. */
const VERSION = new URL(import.meta.url).pathname.split("/").at(-2);

async function openCache() {
  return caches.open(`${HOME} ${VERSION}`);
}

/** @param {URL} url */
export function recall(url) {
  return openCache()
    .then((cache) => cache.match(url))
    .catch(() => undefined);
}

/**
 * @param {URL} url
 * @param {Response} response
 */
export function keep(url, response) {
  return openCache()
    .then((cache) => cache.put(url, response))
    .catch(() => {});
}

/** @param {URL} url */
export function forget(url) {
  return openCache()
    .then((cache) => cache.delete(url))
    .catch(() => {});
}

/** Comes after the modules are kept, so that the service worker does not download them again. */
export async function workOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    const registration = await navigator.serviceWorker.ready;
    registration.active?.postMessage(VERSION);
    // A browser may put its own check for a new version off for a long time.
    if (navigator.onLine) await registration.update();
  } catch {
    // The page works as well online.
  }
}

/** Loads the host's present version. A link to a room is never answered from the cache while the host is there. */
export function update() {
  location.reload();
}
