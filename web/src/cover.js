// What covers the table: the splash, and the explanation of a failure.

import { canvas, cover, inputLayer, progressBar, reloadButton, rescueButton, statusLine } from "./elements.js";
import { download } from "./files.js";
import { settled, unstoredSave } from "./shelf.js";

/** The first reason to stop is the true one; the failures that follow from it are not shown. */
let hasStopped = false;

/** @param {number} fraction */
export function showProgress(fraction) {
  if (hasStopped) return;
  progressBar.value = fraction;
  statusLine.textContent = fraction < 1 ? `Downloading: ${Math.floor(fraction * 100)}%` : "Setting the table";
}

export function ready() {
  if (hasStopped) return;
  setCovered(false);
  canvas.focus();
}

/**
 * A text box behind the cover could take the keyboard, and would lose it in mid-word when the cover lifts.
 * @param {boolean} isCovered
 */
function setCovered(isCovered) {
  cover.hidden = !isCovered;
  inputLayer.hidden = isCovered;
}

/** @param {string} sentence */
export function fail(sentence, action = "Reload") {
  if (hasStopped) return;
  stop(sentence);
  offerReload(action);
}

/**
 * Covers the table for good, whatever was said before.
 * @param {string} sentence
 */
export function stop(sentence) {
  hasStopped = true;
  statusLine.textContent = sentence;
  progressBar.hidden = reloadButton.hidden = true;
  setCovered(true);
}

/** Waits for the autosaves, and offers a game that they could not keep as a file. */
export async function offerReload(action = "Reload") {
  await settled();
  const save = unstoredSave();
  if (save) {
    rescueButton.hidden = false;
    rescueButton.onclick = () => download("Game.baize", save);
  }
  reloadButton.textContent = action;
  reloadButton.hidden = false;
  reloadButton.onclick = () => location.reload();
}
