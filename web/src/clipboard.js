// Copying a link.

import { canvas } from "./elements.js";

/**
 * Plain HTTP has no `navigator.clipboard`, but may still copy what is selected.
 * @param {string} text
 * @returns {boolean} Whether the browser let it be copied.
 */
export function copy(text) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(box.style, { position: "fixed", top: "0", opacity: "0" });
  document.body.append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  canvas.focus();
  return isCopied;
}
