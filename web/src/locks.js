// Which tab is playing which autosave.

import { HOME } from "./address.js";

/** @typedef {() => void} Unlock */

/**
 * @param {string} slot
 * @returns {Promise<Unlock | undefined>} Nothing if another tab has it.
 */
export async function lock(slot) {
  const name = `${HOME} slot ${slot}`;
  return navigator.locks ? webLock(name).catch(() => claim(name)) : claim(name);
}

/**
 * @param {string} name
 * @returns {Promise<Unlock | undefined>}
 */
function webLock(name) {
  return new Promise((resolve, reject) => {
    /** @param {Lock | null} granted */
    const hold = (granted) =>
      granted ? new Promise((unlock) => resolve(() => unlock(undefined))) : resolve(undefined);
    navigator.locks.request(name, { ifAvailable: true }, hold).catch(reject);
  });
}

/**
 * Plain HTTP has no Web Locks, so a note in local storage stands in. One left by a crash only costs a copy of the game,
 * and where two tabs slip past it, the stamps in the database still keep them apart.
 * @param {string} name
 * @returns {Unlock | undefined}
 */
function claim(name) {
  try {
    if (localStorage.getItem(name)) return undefined;
    localStorage.setItem(name, "held");
  } catch {
    return () => {};
  }
  const unlock = () => {
    removeEventListener("pagehide", unlock);
    localStorage.removeItem(name);
  };
  addEventListener("pagehide", unlock);
  return unlock;
}
