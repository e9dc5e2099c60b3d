// The places in a browser of the settings file, the list of rooms and the report of a crash.

import { HOME } from "./address.js";
import { storageCause } from "./storage-cause.js";

export const [readSettings, writeSettings, setSettingsAside] = stored(`${HOME} settings`);
export const [readRooms, writeRooms, setRoomsAside] = stored(`${HOME} rooms`);

const [readCrash, writeCrash, setCrashAside] = stored(`${HOME} crash`);

let areFaultsExpected = false;

/** Whatever fails after the browser has taken the graphics away is no crash. */
export function expectFaults() {
  areFaultsExpected = true;
}

/** @param {string} fault */
export function recordCrash(fault) {
  if (areFaultsExpected) return;
  try {
    writeCrash(`${readCrash() ?? navigator.userAgent}\n\n${fault}`.slice(0, 20_000));
  } catch {
    // The console has it too.
  }
}

export function takeCrash() {
  const report = readCrash();
  if (report) setCrashAside();
  return report;
}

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
