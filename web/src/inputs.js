// Real text boxes over the canvas, which is what brings up a touch keyboard and lets paste work.

import { canvas, inputLayer } from "./elements.js";
import { Queue } from "./queue.js";

/**
 * @typedef {object} Box In CSS pixels.
 * @property {string | number} id
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {string} value
 * @property {string} hint
 * @property {number} limit
 * @property {number} fontSize
 * @property {boolean} keepsFocus Enter empties it, and does not leave it.
 */

/** @type {Map<Box["id"], HTMLInputElement>} */
const inputs = new Map();
/** @type {Queue<string>} */
const edits = new Queue();

/** @param {string} json Every {@link Box} that there should now be. */
export function placeInputs(json) {
  /** @type {Box[]} */
  const boxes = JSON.parse(json);
  for (const [id, input] of inputs) {
    if (boxes.some((box) => box.id === id)) continue;
    if (input === document.activeElement) canvas.focus();
    input.remove();
    inputs.delete(id);
  }
  for (const box of boxes) place(inputs.get(box.id) ?? create(box.id), box);
}

/** @returns {Promise<string>} `[id, value, isEntered]`, as JSON. */
export function nextEdit() {
  return edits.next();
}

/** @param {Box["id"]} id */
function create(id) {
  const input = document.createElement("input");
  Object.assign(input, { type: "text", autocomplete: "off", spellcheck: false });
  // The app takes one edit a frame, so those that come faster are joined into one.
  /** @type {string | undefined} */
  let unread;
  input.oninput = () => {
    const isQueued = unread !== undefined;
    unread = input.value;
    if (isQueued) return;
    edits.push(() => {
      const edit = JSON.stringify([id, unread, false]);
      unread = undefined;
      return edit;
    });
  };
  input.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") {
      const edit = JSON.stringify([id, input.value, true]);
      edits.push(() => edit);
      if (input.enterKeyHint === "send") input.value = "";
      else canvas.focus();
    } else if (event.key === "Escape") canvas.focus();
  };
  // iOS scrolls the page to make room for its keyboard, and does not always scroll back.
  input.onblur = () => scrollTo(0, 0);
  inputs.set(id, input);
  return inputLayer.appendChild(input);
}

/**
 * @param {HTMLInputElement} input
 * @param {Box} box
 */
function place(input, { x, y, width, height, fontSize, value, hint, limit, keepsFocus }) {
  for (const [name, pixels] of Object.entries({ left: x, top: y, width, height, "font-size": fontSize })) {
    input.style.setProperty(name, `${pixels}px`);
  }
  input.placeholder = input.ariaLabel = hint;
  input.maxLength = limit;
  input.enterKeyHint = keepsFocus ? "send" : "done";
  // The app's value is a frame or more behind the typing.
  if (input !== document.activeElement) input.value = value;
}
