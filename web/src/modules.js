// Downloads and compiles the wasm module.

import { forget, keep, recall } from "./offline.js";

/** A wasm module begins with 0. */
const GZIP_FIRST_BYTE = 0x1f;

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes Told of each piece as unpacked, so the total does not depend on the host.
 * @returns {Promise<{ module: WebAssembly.Module, kept: Promise<void> }>} `kept` settles once it is in the cache.
 */
export async function loadModule(name, onBytes) {
  const url = new URL(name, import.meta.url);
  const recalled = await recall(url);
  const response = recalled ?? (await download(url));
  const copy = recalled ? undefined : response.clone();
  const counter = new TransformStream({
    transform(piece, next) {
      onBytes(piece.length);
      next.enqueue(piece);
    },
  });
  try {
    const body = (await unpack(response)).pipeThrough(counter);
    // With a response of our own, the host need not know wasm's media type.
    const module = await WebAssembly.compileStreaming(
      new Response(body, { headers: { "Content-Type": "application/wasm" } }),
    );
    return { module, kept: copy ? keep(url, copy) : Promise.resolve() };
  } catch (error) {
    // Otherwise a damaged copy would fail every retry.
    await forget(url);
    throw error;
  }
}

/**
 * Takes the gzipped copy, unless the host has something smaller to offer.
 * @param {URL} url
 */
async function download(url) {
  const offer = await fetch(url, { method: "HEAD" });
  const isPlain = offer.ok && (offer.headers.get("Content-Encoding") === "br" || !globalThis.DecompressionStream);
  const response = await fetch(isPlain ? url : `${url}.gz`);
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return response;
}

/**
 * Goes by the first byte, because some hosts have the browser unpack a `.gz` file and others do not.
 * @param {Response} response
 */
async function unpack(response) {
  if (!response.body) throw new Error("the host sent nothing");
  const [start, whole] = response.body.tee();
  const reader = start.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  return value?.[0] === GZIP_FIRST_BYTE ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}
