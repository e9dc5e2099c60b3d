// Files that the player opens, drops and downloads.

import { Queue } from "./queue.js";

/** @typedef {{ name: string, size: number, file: File }} Offered A folder's file is named by its path from there. */

/** The same as on the desktop. */
const MOST_FILES = 200_000;

/** @type {Queue<Offered[]>} */
const drops = new Queue();

export function acceptDrops() {
  for (const type of /** @type {const} */ (["dragenter", "dragover", "drop"])) {
    addEventListener(type, (event) => {
      // Text may still be dragged into a text box. Anything else would make the browser leave the game.
      if (event.target instanceof HTMLInputElement && !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type !== "drop") return;
      // What was dropped can be asked for only while the event lasts.
      const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
      const dropped = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
      drops.push(() => gather(dropped));
    });
  }
}

export function nextDrop() {
  return drops.next();
}

/**
 * @param {"one" | "several" | "folder"} what
 * @returns {Promise<Offered[]>} None if the dialog is cancelled.
 */
export async function pickFiles(what) {
  // A dialog that the browser refuses to show sends no event, and would be waited on for ever.
  if (navigator.userActivation?.isActive === false) {
    throw new Error("The browser did not open its file dialog; try again, or drop the file on the page.");
  }
  // There is no `accept`, because phones grey out files of a type that they do not know.
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    hidden: true,
    multiple: what === "several",
    webkitdirectory: what === "folder",
  });
  document.body.append(input);
  await new Promise((closed) => {
    input.onchange = input.oncancel = closed;
    input.click();
  });
  input.remove();
  return [...(input.files ?? [])].map((file) => offer(file, file.webkitRelativePath || file.name));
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

/**
 * @param {File} file
 * @param {number} end The byte to stop before, if there are so many.
 * @param {number} [start]
 */
export async function readFile(file, end, start = 0) {
  try {
    return new Uint8Array(await file.slice(start, end).arrayBuffer());
  } catch (cause) {
    throw new Error("It is a folder, has changed or cannot be read; choose it again.", { cause });
  }
}

/**
 * @param {File} file
 * @param {string} name
 * @returns {Offered}
 */
function offer(file, name) {
  return { name, size: file.size, file };
}

/** @param {(FileSystemEntry | File | null)[]} waiting */
async function gather(waiting) {
  const found = [];
  // The list grows as folders are opened.
  for (const next of waiting) {
    if (waiting.length > MOST_FILES) throw new Error("The folder has over 200,000 files; choose one inside it.");
    if (next instanceof File) {
      found.push(offer(next, next.name));
    } else if (next?.isFile) {
      const entry = /** @type {FileSystemFileEntry} */ (next);
      found.push(offer(await new Promise(entry.file.bind(entry)), entry.fullPath.slice(1)));
    } else if (next) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (next).createReader();
      /** @type {FileSystemEntry[]} */
      let batch;
      while ((batch = await new Promise(reader.readEntries.bind(reader))).length > 0) waiting.push(...batch);
    }
  }
  return found;
}
