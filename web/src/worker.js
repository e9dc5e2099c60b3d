// One lane's worker. Its first message is the app's compiled module, and each later one is a chore.

/** @typedef {{ perform: (chore: string) => Uint8Array, memory: WebAssembly.Memory }} Performer */

/** @type {Promise<Performer> | undefined} */
let started;

addEventListener("message", async ({ data }) => {
  if (!started) return void (started = start(data));
  let memory;
  try {
    const performer = await started;
    memory = performer.memory;
    const bytes = performer.perform(data);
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
  return { perform: bindings.perform, memory };
}
