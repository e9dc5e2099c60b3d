// Measures the browser's figures in docs/performance.md, on the site in web/dist.

import { brotliCompressSync, constants } from "node:zlib";
import { launch, Visit } from "../tests/support/browser.js";
import { frames } from "./frames.js";

const GAME = "game=ark-of-the-covenant&seed=1";
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function brotliSize(bytes) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(bytes, { params }).length;
}

async function download(browser) {
  const visit = await Visit.begin(browser);
  const tab = await visit.open(`${GAME}&seats=human,hard`);
  await tab.untilAsked("Tile");
  // What the service worker keeps for offline use counts too.
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await visit.end();
  const { files } = visit.host;
  const fetched = visit.host.fetched.filter((name) => files.has(name));
  for (const name of visit.host.fetched) if (!files.has(name)) console.log(`Asked for, but not in the site: ${name}`);
  const names = [...new Set(fetched)];
  const brotli = new Map(names.map((name) => [name, brotliSize(files.get(name.replace(/\.gz$/, "")))]));
  console.log(`Before the first move: ${fetched.length} requests for ${names.length} files`);
  console.log(`  from a host with Brotli: ${megabytes(sum(fetched.map((name) => brotli.get(name))))}`);
  console.log(
    `  from a host that compresses nothing: ${megabytes(sum(fetched.map((name) => files.get(name).length)))}`,
  );
}

async function game(browser) {
  // Frames are drawn in software, so the page is small. Pictures and meshes are those of the highest quality.
  const visit = await Visit.begin(browser, { viewport: { width: 480, height: 300 } });
  const tab = await visit.open(`${GAME}&seats=hard,hard,hard,hard,hard&quality=high`);
  let report = { log: [] };
  while (!report.is_over) {
    const told = report.log.length;
    report = await tab.glimpse("another move", ({ log, is_over }) => is_over || log.length > told);
  }
  const { memory, workerMemory } = await tab.until("the last picture", () => true);
  const stretches = await tab.page.evaluate(() =>
    performance.getEntriesByName("baize:bot").map((entry) => entry.duration),
  );
  await visit.end();
  stretches.sort((one, other) => one - other);
  const at = (share) => `${stretches[Math.floor(share * (stretches.length - 1))].toFixed(1)} ms`;
  console.log(
    `Five hard bots held the page's thread ${stretches.length} times: median ${at(0.5)}, 99% ${at(0.99)}, longest ${at(1)}`,
  );
  const memories = { page: memory, ...workerMemory };
  console.log(`wasm memory at the end: ${megabytes(sum(Object.values(memories)))}`);
  for (const [name, bytes] of Object.entries(memories)) console.log(`  ${name}: ${megabytes(bytes)}`);
}

async function textures(browser) {
  const visit = await Visit.begin(browser, { viewport: { width: 480, height: 300 } });
  const tab = await visit.open("quality=high");
  await tab.until("the menu", (report) => "Sandbox" in report.controls || "New game" in report.controls);
  await tab.drop(process.env.SAVE);
  const report = await tab.until("the saved table", ({ faces }) => faces.length > 0);
  await visit.end();
  console.log(`Textures: ${megabytes(report.texture_bytes)} for ${report.faces.length} faces`);
  console.log(`wasm memory: ${megabytes(report.memory + sum(Object.values(report.workerMemory)))}`);
}

async function refusal(browser) {
  const visit = await Visit.begin(browser, { viewport: { width: 480, height: 300 } });
  const tab = await visit.open();
  const before = await tab.until("the menu", ({ screen }) => screen === "menu");
  const began = performance.now();
  await tab.drop(process.env.REFUSED);
  const { notices, memory } = await tab.glimpse("a refusal", ({ notices }) => notices.length > 0);
  const seconds = ((performance.now() - began) / 1000).toFixed(2);
  console.log(`${notices[0]}\n  after ${seconds} s, with ${megabytes(memory - before.memory)} more wasm memory`);
  await visit.end();
}

const measures = { download, game, textures, frames, refusal };
const needs = { textures: "SAVE", frames: "SAVES", refusal: "REFUSED" };
const asked = process.argv.length > 2 ? process.argv.slice(2) : ["download", "game"];
if (!asked.every((name) => Object.hasOwn(measures, name) && (!needs[name] || process.env[needs[name]]))) {
  console.error("Usage: npm run bench [download | game | textures | frames | refusal]");
  console.error("The last three need SAVE=FILE, SAVES=FILE:FILE and REFUSED=FILE.");
  process.exit(2);
}
const browser = await launch();
try {
  for (const name of asked) await measures[name](browser);
} finally {
  await browser.close();
}
