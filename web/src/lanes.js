// The Web Workers that think for the bots and draw the pictures, so that neither holds the page or the other.

import { isProbed } from "./address.js";

/** @typedef {{ bytes?: Uint8Array, problem?: string, hasCrashed?: boolean, memory: number }} Reply */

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
   * @param {string} chore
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
