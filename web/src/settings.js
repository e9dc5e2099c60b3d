// The settings file's place in a browser.

import { HOME } from "./address.js";
import { storageCause } from "./storage-cause.js";

const KEY = `${HOME} settings`;

export function readSettings() {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    // Forbidden storage is reported when there is something to keep.
    return undefined;
  }
}

/** @param {string} text */
export function writeSettings(text) {
  try {
    localStorage.setItem(KEY, text);
  } catch (cause) {
    throw new Error(storageCause(cause), { cause });
  }
}

export function setSettingsAside() {
  try {
    localStorage.setItem(`${KEY}.old`, localStorage.getItem(KEY) ?? "");
    localStorage.removeItem(KEY);
  } catch {
    // With no room for a copy, the damaged value stays where it is.
  }
}
