// Files that the player opens, drops and downloads.

import { Queue } from "./queue.js";

/** The same as `Save::BYTE_LIMIT`. */
const BYTE_LIMIT = 64 * 1024 * 1024;

/** @type {Queue<Uint8Array>} */
const drops = new Queue();

export function acceptDrops() {
  for (const type of /** @type {const} */ (["dragenter", "dragover", "drop"])) {
    addEventListener(type, (event) => {
      // Text may still be dragged into a text box. Anything else would make the browser leave the game.
      if (event.target instanceof HTMLInputElement && !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") for (const file of event.dataTransfer?.files ?? []) drops.push(() => read(file));
    });
  }
}

export function nextDrop() {
  return drops.next();
}

/** @returns {Promise<Uint8Array | undefined>} Nothing if the dialog is cancelled. */
export async function pickFile() {
  // A dialog that the browser refuses to show sends no event, and would be waited on for ever.
  if (navigator.userActivation?.isActive === false) {
    throw new Error("The browser did not open its file dialog; try again, or drop the file on the page.");
  }
  // There is no `accept`, because phones grey out files of a type that they do not know.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input);
  await new Promise((closed) => {
    input.onchange = input.oncancel = closed;
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  return file && read(file);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only once the player has agreed to download it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** @param {File} file */
async function read(file) {
  if (file.size > BYTE_LIMIT) {
    throw new Error(
      `Cannot open ${file.name}: the file is over 64 MB, which is more than any save; choose another file.`,
    );
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new Error(`Cannot open ${file.name}: it is a folder or cannot be read; choose another file.`, { cause });
  }
}
