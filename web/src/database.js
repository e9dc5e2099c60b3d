// The autosaves in IndexedDB.

import { HOME } from "./address.js";

/**
 * @typedef {object} Kept
 * @property {string} slot
 * @property {Uint8Array<ArrayBuffer>} bytes What a desktop would have in its file.
 * @property {number} storedAt Milliseconds since 1970.
 * @property {string} stamp Differs at every store.
 */

const VERSION = 1;
const SAVES = "saves";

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
 */
export function replace(kept, expectedStamp) {
  return transact("readwrite", async (saves) => {
    const old = await answer(saves.get(kept.slot));
    if (old && old.stamp !== expectedStamp) return false;
    saves.put(kept);
    return true;
  });
}

/**
 * A connection for each transaction never goes stale after a failure, and never holds up a newer version's upgrade.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(saves: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  if (!globalThis.indexedDB) throw new DOMException("There is no IndexedDB.", "SecurityError");
  const opening = indexedDB.open(HOME, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(SAVES, { keyPath: "slot" });
  const database = await answer(opening);
  try {
    const transaction = database.transaction(SAVES, mode, { durability: "strict" });
    // Full storage shows only when the transaction commits.
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(transaction.objectStore(SAVES)), committed]);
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
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
