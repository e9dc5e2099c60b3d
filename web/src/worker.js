// One lane's worker. Its first message is the app's compiled module, and each later one is a chore.

/**
 * @typedef {object} Performer
 * @property {(chore: string) => Uint8Array} perform
 * @property {(key: string, side: number, files: Uint8Array[], forgets: boolean) => Uint8Array} printOwn
 * @property {WebAssembly.Memory} memory
 */

/** @type {Promise<Performer> | undefined} */
let started;

addEventListener("message", async ({ data }) => {
  if (!started) return void (started = start(data));
  let memory;
  try {
    const performer = await started;
    memory = performer.memory;
    const bytes =
      typeof data === "string"
        ? performer.perform(data)
        : performer.printOwn(data.key, data.side, data.files, data.forgets);
    postMessage({ bytes, memory: memory.buffer.byteLength }, [bytes.buffer]);
  } catch (error) {
    // A chore that cannot be done throws a string. After anything else, the module's state cannot be trusted.
    postMessage({
      problem: String(error),
      hasCrashed: typeof error !== "string",
      memory: memory?.buffer.byteLength ?? 0,
    });
  }
});

/** @param {WebAssembly.Module} module */
async function start(module) {
  const bindings = await import(new URL("baize.js", import.meta.url).href);
  const { memory } = await bindings.default({ module_or_path: module });
  return { perform: bindings.perform, printOwn: bindings.print_own, memory };
}
