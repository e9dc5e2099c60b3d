// The corrected components that are kept as each game's default, as a zip for each game.

import { HOME } from "./address.js";
import { answer } from "./database.js";
import { storageCause } from "./storage-cause.js";

const VERSION = 1;
const GAMES = "games";
/** The table opens without them if the browser's storage hangs. */
const PATIENCE_MS = 10_000;

/** @type {Map<string, Uint8Array>} */
const kept = new Map();

/** Reads them before the app starts, since its address may start a game at once. */
export function loadComponents() {
  // Where nothing can be stored, nothing has been kept.
  const reading = transact("readonly", (games) => games.getAll()).then(
    (all) => all.forEach(({ game, zip }) => kept.set(game, zip)),
    () => {},
  );
  return Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** @param {string} game */
export function keptComponents(game) {
  return kept.get(game);
}

/**
 * @param {string} game
 * @param {Uint8Array | undefined} zip Nothing, to go back to the built-in ones.
 */
export async function keepComponents(game, zip) {
  try {
    if (zip) await transact("readwrite", (games) => games.put({ game, zip }));
    else await transact("readwrite", (games) => games.delete(game));
  } catch (cause) {
    throw new Error(`Cannot keep the components: ${storageCause(cause)}.`, { cause });
  }
  if (zip) kept.set(game, zip);
  else kept.delete(game);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const opening = indexedDB.open(`${HOME} components`, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "game" });
  const database = await answer(opening);
  try {
    const transaction = database.transaction(GAMES, mode, { durability: "strict" });
    const request = work(transaction.objectStore(GAMES));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}
