// The autosaves in IndexedDB, and the pictures and models that they name.

import { HOME } from "./address.js";

/**
 * @typedef {object} Kept
 * @property {string} slot
 * @property {Uint8Array<ArrayBuffer>} bytes What a desktop would have in its file.
 * @property {number} storedAt Milliseconds since 1970.
 * @property {string} stamp Differs at every store.
 */

/**
 * @typedef {object} Media
 * @property {string[]} names
 * @property {(name: string) => Uint8Array} read
 */

const VERSION = 2;
const SAVES = "saves";
const MEDIA = "media";

/**
 * The same as `MediaId::named_in`.
 * @param {Uint8Array} bytes
 * @returns {Set<string>}
 */
export function namedIn(bytes) {
  return new Set(new TextDecoder().decode(bytes).match(/sha256-[0-9a-f]{64}/g));
}

/**
 * One that is not there is left out.
 * @param {Iterable<string>} names
 * @returns {Promise<Uint8Array[]>}
 */
export function readMedia(names) {
  return transact("readonly", async (_, media) => {
    const files = await Promise.all([...names].map((name) => answer(media.get(name))));
    return files.filter(Boolean);
  });
}

/** Deletes the pictures and models that no save names. */
export function sweep() {
  return transact("readwrite", async (saves, media) => {
    const stored = await answer(media.getAllKeys());
    if (stored.length === 0) return;
    /** @type {Kept[]} */
    const all = await answer(saves.getAll());
    const named = new Set(all.flatMap((kept) => [...namedIn(kept.bytes)]));
    for (const name of stored) if (!named.has(String(name))) media.delete(name);
  });
}

/** @param {string} slot */
export function remove(slot) {
  return transact("readwrite", (saves) => answer(saves.delete(slot)));
}

/** @returns {Promise<Kept[]>} */
export function readAll() {
  return transact("readonly", (saves) => answer(saves.getAll()));
}

/**
 * @param {string} slot
 * @returns {Promise<Kept | undefined>}
 */
export function read(slot) {
  return transact("readonly", (saves) => answer(saves.get(slot)));
}

/**
 * Stores nothing, and says so, if the slot holds a save other than the one expected.
 * @param {Kept} kept
 * @param {string | undefined} expectedStamp
 * @param {Media} [files] Each is written only if it is not there yet.
 */
export function replace(kept, expectedStamp, files) {
  return transact("readwrite", async (saves, media) => {
    const old = await answer(saves.get(kept.slot));
    if (old && old.stamp !== expectedStamp) return false;
    if (files?.names.length) {
      const stored = new Set(await answer(media.getAllKeys()));
      for (const name of files.names) if (!stored.has(name)) media.add(files.read(name), name);
    }
    saves.put(kept);
    return true;
  });
}

/**
 * A connection for each transaction never goes stale after a failure, and never holds up a newer version's upgrade.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(saves: IDBObjectStore, media: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  if (!globalThis.indexedDB) throw new DOMException("There is no IndexedDB.", "SecurityError");
  const opening = indexedDB.open(HOME, VERSION);
  opening.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion < 1) opening.result.createObjectStore(SAVES, { keyPath: "slot" });
    if (oldVersion < 2) opening.result.createObjectStore(MEDIA);
  };
  const database = await answer(opening);
  try {
    const transaction = database.transaction([SAVES, MEDIA], mode, { durability: "strict" });
    // Full storage shows only when the transaction commits.
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore(SAVES), transaction.objectStore(MEDIA));
    const [result] = await Promise.all([working, committed]);
    return result;
  } finally {
    database.close();
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
