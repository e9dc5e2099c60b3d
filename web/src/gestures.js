// Keeps the browser's own menu, zoom and scrolling off the table, and leaves it its shortcuts.

import { canvas } from "./elements.js";

/** Keys that would scroll, move the focus, open the browser's help or start Firefox's quick find. */
const PLAIN_KEYS = /^(Arrow.+|Page.+|Home|End| |Tab|Backspace|F1|\/|')$/;
/** Undo and redo. */
const COMMAND_KEYS = /^[zy]$/i;

export function keepGesturesOnTheTable() {
  /** @param {Event} event */
  const prevent = (event) => event.preventDefault();
  // The gesture events are Safari's pinch, which ignores `touch-action`.
  for (const type of ["wheel", "gesturestart", "gesturechange", "gestureend"]) {
    canvas.parentElement?.addEventListener(type, prevent, { passive: false });
  }
  // The app hears pointer events. These would add a menu, a magnifier, a selection or middle-button scrolling.
  for (const type of ["contextmenu", "touchstart", "mousedown"]) {
    canvas.addEventListener(type, prevent, { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus(), { capture: true });
  canvas.addEventListener("keydown", (event) => {
    const keys = event.ctrlKey || event.metaKey ? COMMAND_KEYS : PLAIN_KEYS;
    if (!event.altKey && keys.test(event.key)) event.preventDefault();
  });
}
