// WebGL2: whether there is any, and what to do when the browser takes it away.

import { offerReload, stop } from "./cover.js";
import { canvas } from "./elements.js";
import { expectFaults } from "./settings.js";
import { settled, unstoredSave } from "./shelf.js";

const MOST_RELOADS = 2;
const WITHIN_MS = 120_000;

export function hasWebGl2() {
  // Asking the table's own canvas would fix its context's attributes before the app chooses them.
  return document.createElement("canvas").getContext("webgl2") !== null;
}

export function reloadOnLostContext() {
  canvas.addEventListener("webglcontextlost", recover, { once: true });
}

async function recover() {
  expectFaults();
  stop("The browser took the graphics away. Setting the table again…");
  await settled();
  // Phones take the context from a tab in the background, and would take the next one too.
  if (document.hidden)
    await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
  // The history entry outlasts a reload even where storage is forbidden.
  const reloads = /** @type {number[]} */ (history.state?.reloads ?? []).filter((at) => Date.now() - at < WITHIN_MS);
  if (unstoredSave()) {
    stop("The browser took the graphics away, and the latest moves are not saved; save a copy before you reload.");
  } else if (reloads.length >= MOST_RELOADS) {
    stop("The browser keeps taking the graphics away; close other tabs or update your graphics driver, then reload.");
  } else {
    history.replaceState({ reloads: [...reloads, Date.now()] }, "");
    return location.reload();
  }
  await offerReload();
}
