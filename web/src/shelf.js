// The page's half of the shelf in crates/storage: orders are carried out one at a time, as they were given.

import { followSlot } from "./address.js";
import { namedIn, read, readAll, readMedia, remove, replace, sweep } from "./database.js";
import { lock } from "./locks.js";
import { storageCause } from "./storage-cause.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {import("./database.js").Media} Media */
/** @typedef {{ slot: string, bytes: Bytes, media?: Media }} Save */
/**
 * @typedef {object} Held
 * @property {string} slot Where it is stored, which differs from the app's name for it once another tab got in first.
 * @property {string} [stamp] Of what this tab last read or stored there.
 * @property {number} holds Resuming the game in progress takes a second hold, so releasing the first does no harm.
 * @property {import("./locks.js").Unlock} [unlock]
 */

const PATIENCE_MS = 10_000;

/** @type {Map<string, Held>} */
const held = new Map();
/** @type {Promise<unknown>} */
let lastOrder = Promise.resolve();
/** @type {Save | undefined} */
let unstored;
/**
 * A store that has not begun, whose bytes a newer save of the same game can replace.
 * @type {{ save: Save, done: Promise<void>, order: Promise<unknown> } | undefined}
 */
let waiting;
let hasAskedToPersist = false;

export function freshSlot() {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].map((part) => part.toString(36)).join("-");
}

/**
 * @param {string} slot
 * @param {Bytes} bytes
 * @param {Media["names"]} [names]
 * @param {Media["read"]} [readFile]
 */
export function storeSave(slot, bytes, names, readFile) {
  const media = names && readFile && { names, read: readFile };
  askToPersist();
  if (waiting?.save.slot === slot && waiting.order === lastOrder) {
    Object.assign(waiting.save, { bytes, media });
    return waiting.done;
  }
  const save = (unstored = { slot, bytes, media });
  const done = order(async () => {
    if (waiting?.save === save) waiting = undefined;
    await store(slot, save.bytes, save.media).catch(explain("Cannot save the game"));
    if (unstored === save) unstored = undefined;
  });
  waiting = { save, done, order: lastOrder };
  return done;
}

/** @param {string} slot */
export function releaseSave(slot) {
  order(async () => {
    if (unstored?.slot === slot) unstored = undefined;
    const game = held.get(slot);
    if (!game || --game.holds > 0) return;
    held.delete(slot);
    game.unlock?.();
  });
}

/** Newest first. */
export function listSaves() {
  return order(async () => {
    // Full or forbidden storage is no reason not to list what is there.
    await sweep().catch(() => {});
    const all = await readAll().catch(explain("Cannot list your games"));
    return all.sort((one, other) => other.storedAt - one.storedAt);
  });
}

/**
 * Gives the saves that are left.
 * @param {string} slot
 */
export function removeSave(slot) {
  return order(() => remove(slot).catch(explain("Cannot remove it"))).then(listSaves);
}

/** @param {string[]} names */
export function fetchMedia(names) {
  return order(() => readMedia(names).catch(explain("Cannot read your pictures")));
}

/**
 * Gives the save with its pictures and models, and the slot to go on storing in: a fresh one if another tab holds the game.
 * @param {string} slot
 */
export function resumeSave(slot) {
  return order(async () => {
    const resumed = await resume(slot).catch(explain("Cannot continue that game"));
    if (resumed) {
      const media = await readMedia(namedIn(resumed.bytes)).catch(explain("Cannot continue that game"));
      return { ...resumed, media };
    }
    throw new Error(
      "That game is not saved in this browser; to bring it from another, save a copy there and open it here.",
    );
  });
}

/** Waits until everything asked for so far is done, or the browser's storage seems to have hung. */
export function settled() {
  return Promise.race([lastOrder, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** The latest save of the game in progress, if a reload would lose it. */
export function unstoredSave() {
  return unstored?.bytes;
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
function order(work) {
  const done = lastOrder.then(work);
  lastOrder = done.catch(() => {});
  return done;
}

/**
 * @param {string} lead
 * @returns {(cause: unknown) => never}
 */
function explain(lead) {
  return (cause) => {
    throw new Error(`${lead}: ${storageCause(cause)}.`, { cause });
  };
}

/**
 * @param {string} slot
 * @param {Bytes} bytes
 * @param {Media} [media]
 */
async function store(slot, bytes, media) {
  const game = held.get(slot) ?? { slot, holds: 1, unlock: await lock(slot) };
  held.set(slot, game);
  const stamp = freshSlot();
  // A save that this tab has not seen holds someone else's moves.
  while (!(await replace({ slot: game.slot, bytes, storedAt: Date.now(), stamp }, game.stamp, media))) {
    const fresh = freshSlot();
    followSlot(game.slot, fresh);
    game.unlock?.();
    game.slot = fresh;
    game.unlock = await lock(fresh);
  }
  game.stamp = stamp;
}

/** @param {string} slot */
async function resume(slot) {
  const game = held.get(slot);
  if (game) {
    const kept = await read(game.slot);
    if (kept) game.holds++;
    return kept && { slot, bytes: kept.bytes };
  }
  // Locked first, so that nobody can store between the reading and the locking.
  const unlock = await lock(slot);
  let kept;
  try {
    kept = await read(slot);
  } finally {
    if (!kept) unlock?.();
  }
  if (!kept) return undefined;
  if (unlock) {
    held.set(slot, { slot, stamp: kept.stamp, holds: 1, unlock });
    return kept;
  }
  // The address is about to name the copy, so it is stored now. If that fails, so will the next move, which says why.
  const copy = { slot: freshSlot(), bytes: kept.bytes };
  await store(copy.slot, copy.bytes).catch(() => {});
  return copy;
}

/** Firefox puts the question to the player, so it waits for a game worth keeping, and nothing waits for the answer. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
