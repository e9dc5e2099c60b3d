// The page's address: where it is served from, and its parameters.

/** Begins the name of everything stored, so that copies of Baize in two folders of one site share nothing. */
export const HOME = `baize ${new URL(".", location.href).pathname}`;

export const isProbed = new URLSearchParams(location.search).has("probe");

/** The folder that the page came from, which is its server's address if it has one. */
export function base() {
  return new URL(".", location.href).href;
}

/** A private link's key. It is taken out of the address, which people copy to invite others. */
export function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? undefined;
  if (key) history.replaceState(history.state, "", location.pathname + location.search);
  return key;
}

// A private link to the room that is open differs only in its fragment, and would load nothing.
addEventListener("hashchange", () => location.hash.includes("key=") && location.reload());

/** @returns {string} `[key, value]` pairs, as JSON. */
export function query() {
  return JSON.stringify([...new URLSearchParams(location.search)]);
}

/** @param {string} json `[key, value]` pairs. */
export function setQuery(json) {
  const url = new URL(location.href);
  url.search = String(new URLSearchParams(JSON.parse(json)));
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

/**
 * Keeps the address on a game that has had to move to another slot.
 * @param {string} from
 * @param {string} to
 */
export function followSlot(from, to) {
  const parameters = new URLSearchParams(location.search);
  if (parameters.get("resume") !== from) return;
  parameters.set("resume", to);
  setQuery(JSON.stringify([...parameters]));
}
