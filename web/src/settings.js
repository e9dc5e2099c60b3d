// The places in a browser of the settings file and the list of rooms.

import { HOME } from "./address.js";
import { storageCause } from "./storage-cause.js";

export const [readSettings, writeSettings, setSettingsAside] = stored(`${HOME} settings`);
export const [readRooms, writeRooms, setRoomsAside] = stored(`${HOME} rooms`);

/** @param {string} key */
function stored(key) {
  function read() {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      // Forbidden storage is reported when there is something to keep.
      return undefined;
    }
  }

  /** @param {string} text */
  function write(text) {
    try {
      localStorage.setItem(key, text);
    } catch (cause) {
      throw new Error(storageCause(cause), { cause });
    }
  }

  function setAside() {
    try {
      localStorage.setItem(`${key}.old`, localStorage.getItem(key) ?? "");
      localStorage.removeItem(key);
    } catch {
      // With no room for a copy, the damaged value stays where it is.
    }
  }

  return /** @type {const} */ ([read, write, setAside]);
}
