// The Web Workers that think for the bots and draw the pictures, so that neither holds the page or the other.

import { isProbed } from "./address.js";

/** @typedef {{ bytes?: Uint8Array, problem?: string, hasCrashed?: boolean, memory: number }} Reply */

/** @typedef {string | { key: string, side: number, files: Uint8Array[], forgets: boolean }} Chore */

/** A worker lets go of players' pictures once it has been sent this many bytes of them. */
const MOST_HELD = 128 * 1024 * 1024;

class Lane {
  /** The worker's wasm memory in bytes, after its latest chore. */
  memory = 0;
  /** @type {Worker | undefined} */
  #worker;
  /**
   * A worker answers in the order that it was asked.
   * @type {{ resolve: (bytes: Uint8Array) => void, reject: (error: Error) => void }[]}
   */
  #jobs = [];
  /**
   * The size of each of the players' files that the worker holds.
   * @type {Map<string, number>}
   */
  #held = new Map();
  #name;
  #module;

  /**
   * @param {string} name
   * @param {WebAssembly.Module} module
   */
  constructor(name, module) {
    this.#name = name;
    this.#module = module;
    this.#worker = this.#start();
  }

  /**
   * Draws one of the players' own faces, sending only the files that the worker lacks.
   * @param {string} key
   * @param {number} side
   * @param {string[]} names
   * @param {(name: string) => Uint8Array} read
   */
  printOwn(key, side, names, read) {
    const isNew = (/** @type {string} */ name) => !this.#held.has(name);
    const forgets = names.some(isNew) && [...this.#held.values()].reduce((sum, size) => sum + size, 0) > MOST_HELD;
    if (forgets) this.#held.clear();
    const files = names.filter(isNew).map((name) => {
      const bytes = read(name);
      this.#held.set(name, bytes.length);
      return bytes;
    });
    return this.work({ key, side, files, forgets });
  }

  /**
   * @param {Chore} chore
   * @returns {Promise<Uint8Array>}
   */
  work(chore) {
    return new Promise((resolve, reject) =>
      this.#timed(() => {
        (this.#worker ??= this.#start()).postMessage(chore);
        this.#jobs.push({ resolve, reject });
      }),
    );
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: this.#name });
    worker.onmessage = (event) => this.#timed(() => this.#hear(event.data));
    worker.onerror = worker.onmessageerror = () => this.#abandon("it could not be started");
    worker.postMessage(this.#module);
    return worker;
  }

  /** @param {Reply} reply */
  #hear({ bytes, problem = "", hasCrashed, memory }) {
    this.memory = memory;
    if (hasCrashed) this.#abandon(problem);
    else if (bytes) this.#jobs.shift()?.resolve(bytes);
    else this.#jobs.shift()?.reject(new Error(problem));
  }

  /**
   * The next chore starts a new worker. Starting one now could go round for ever.
   * @param {string} cause
   */
  #abandon(cause) {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = this.#worker.onmessageerror = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.#held.clear();
    for (const job of this.#jobs.splice(0))
      job.reject(new Error(`The worker for the ${this.#name} stopped (${cause}).`));
  }

  /** @param {() => void} work */
  #timed(work) {
    const start = performance.now();
    work();
    if (isProbed && this.#name === "bots") performance.measure("baize:bot", { start });
  }
}

/** @param {WebAssembly.Module} module */
export function openLanes(module) {
  return { bots: new Lane("bots", module), pictures: new Lane("pictures", module) };
}
