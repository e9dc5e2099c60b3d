// Prepares the page, downloads the app and starts it.

import { base, query, setQuery, takeKey } from "./address.js";
import { callPlayer, setLoudness } from "./attention.js";
import { copy } from "./clipboard.js";
import { keepComponents, keptComponents, loadComponents } from "./components.js";
import { fail, ready, showProgress } from "./cover.js";
import { acceptDrops, download, nextDrop, pickFiles, readFile } from "./files.js";
import { keepGesturesOnTheTable } from "./gestures.js";
import { hasWebGl2, reloadOnLostContext } from "./graphics.js";
import { nextEdit, placeInputs } from "./inputs.js";
import { openLanes } from "./lanes.js";
import { fetchLink, hostOf } from "./links.js";
import { loadModule } from "./modules.js";
import { update, workOffline } from "./offline.js";
import { sendParcel } from "./parcels.js";
import * as settings from "./settings.js";
import { fetchMedia, freshSlot, listSaves, releaseSave, removeSave, resumeSave, storeSave } from "./shelf.js";
import * as socket from "./socket.js";
import { holdSoundUntilAGesture } from "./sound.js";

if (!globalThis.WebAssembly) {
  fail("Baize needs WebAssembly, which is missing or turned off in this browser; turn it on or use another browser.");
} else if (!hasWebGl2()) {
  fail(
    "Baize needs WebGL2, which is missing or turned off in this browser; turn on hardware acceleration in its settings, or use a recent Chrome, Edge, Firefox or Safari.",
  );
} else {
  keepGesturesOnTheTable();
  holdSoundUntilAGesture();
  acceptDrops();
  reloadOnLostContext();
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && crash(event.error));
  addEventListener(
    "unhandledrejection",
    (event) => event.reason instanceof WebAssembly.RuntimeError && crash(event.reason),
  );
  load().then(start, failToLoad).catch(crash);
}

async function load() {
  const { appBytes } = document.documentElement.dataset;
  let loaded = 0;
  /** @param {number} bytes */
  const count = (bytes) => showProgress((loaded += bytes) / Number(appBytes));
  count(0);
  const [bindings, { module, kept }] = await Promise.all([
    import(new URL("baize.js", import.meta.url).href),
    loadModule("baize_bg.wasm", count),
    loadComponents(),
  ]);
  kept.then(workOffline);
  return { bindings, module };
}

/** @param {Awaited<ReturnType<typeof load>>} loaded */
async function start({ bindings, module }) {
  const lanes = openLanes(module);
  /** @type {WebAssembly.Memory | undefined} */
  let memory = undefined;
  // Everything that src/platform and crates/storage import.
  const baizePage = {
    ready,
    fail,
    query,
    setQuery,
    base,
    takeKey,
    update,
    copy,
    callPlayer,
    setLoudness,
    ...settings,
    ...socket,
    sendParcel,
    pickFiles,
    readFile,
    nextDrop,
    download,
    keptComponents,
    keepComponents,
    hostOf,
    fetchLink,
    placeInputs,
    nextEdit,
    freshSlot,
    storeSave,
    releaseSave,
    listSaves,
    resumeSave,
    removeSave,
    fetchMedia,
    printOwn: lanes.pictures.printOwn.bind(lanes.pictures),
    /**
     * @param {keyof typeof lanes} lane
     * @param {string} chore
     */
    work: (lane, chore) => lanes[lane].work(chore),
    /** @param {string} json */
    report(json) {
      const workerMemory = { bots: lanes.bots.memory, pictures: lanes.pictures.memory };
      Object.assign(globalThis, {
        baizeProbe: { memory: memory?.buffer.byteLength, workerMemory, ...JSON.parse(json) },
      });
    },
  };
  Object.assign(globalThis, { baizePage });
  ({ memory } = await bindings.default({ module_or_path: module }));
}

/** @param {unknown} error */
function failToLoad(error) {
  console.error(error);
  const sentence =
    error instanceof WebAssembly.CompileError
      ? "Baize's download is damaged, or this browser is too old to run it; try again, or update the browser."
      : "Baize could not be downloaded; check your connection and try again.";
  fail(sentence, "Try again");
}

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  settings.recordCrash(String(error instanceof Error ? error.stack : error));
  fail(
    `Baize has stopped because of a fault (${error instanceof Error ? error.message : error}); reload to continue from the last autosave.`,
  );
}
