// Downloads what an imported file links to, when the player asks.

const REMEDY = "put the file in a folder and choose that, or use the desktop app.";

/**
 * The host as the browser understands it, with any notation of an address made plain.
 * @param {string} link
 */
export function hostOf(link) {
  return URL.canParse(link) ? new URL(link).hostname : "";
}

/**
 * @param {string} link
 * @param {number} seconds
 * @param {(bytes: number, of: number) => boolean} goesOn Told 0 for a size that is not known.
 * @returns {Promise<Uint8Array | number>} The file, or if it was stopped the least that it would have come to.
 */
export async function fetchLink(link, seconds, goesOn) {
  const url = new URL(link);
  // A secure page may ask nothing of an insecure host.
  if (location.protocol === "https:") url.protocol = "https:";
  // A page is not shown where a redirect leads, so none is followed.
  const response = await fetch(url, {
    redirect: "error",
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(seconds * 1000),
  }).catch(explain);
  if (!response.ok || !response.body) throw new Error(`The server refused (status ${response.status}); ${REMEDY}`);
  const [reader, size] = [response.body.getReader(), Number(response.headers.get("Content-Length"))];
  const chunks = [];
  let bytes = 0;
  while (goesOn(bytes, size)) {
    const { value } = await reader.read().catch(explain);
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  return Math.max(bytes, size);
}

/**
 * @param {Error} cause
 * @returns {never}
 */
function explain(cause) {
  const why =
    cause.name === "TimeoutError"
      ? "The download took too long"
      : "The link is dead, leads on to another, or is closed to web pages";
  throw new Error(`${why}; ${REMEDY}`, { cause });
}
