// The elements of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}.`);
  return element;
}

export const canvas = find("table", HTMLCanvasElement);
export const inputLayer = find("inputs", HTMLElement);
export const cover = find("cover", HTMLElement);
export const progressBar = find("progress", HTMLProgressElement);
export const statusLine = find("status", HTMLElement);
export const reloadButton = find("reload", HTMLButtonElement);
export const rescueButton = find("rescue", HTMLButtonElement);
