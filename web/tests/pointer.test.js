// One game with a mouse, through everything that can happen to a page. Each step goes on from the one before.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";
import { cli } from "./support/cli.js";
import { eventually } from "./support/tab.js";

const browser = await launch();
const visit = await Visit.begin(browser);
const { host, context } = visit;
after(() => visit.end().then(() => browser.close()));

await context.addInitScript(() => {
  const { createBuffer } = AudioContext.prototype;
  AudioContext.prototype.createBuffer = function (...shape) {
    globalThis.audio = this;
    return createBuffer.apply(this, shape);
  };
});
const tab = await visit.open("game=ark-of-the-covenant&seats=human,easy&seed=5&option=first_seat=1&quality=low");
const { page } = tab;

/** Checks that the tab comes back from a reload to the same question in the same game. */
async function survives(reload) {
  const [before, slot] = [await tab.until("a question", (report) => report.ways.length > 0), tab.slot];
  await Promise.all([page.waitForEvent("load"), reload()]);
  const now = await tab.untilAsked(before.ways[0].label);
  assert.deepEqual([now.log, now.scores, tab.slot], [before.log, before.scores, slot]);
}

const cacheNames = () => page.evaluate(() => caches.keys());

test("a link opens its game from a sub-folder, with no error and no outside request", async () => {
  await tab.untilAsked("Tile");
  assert.deepEqual(visit.errors, []);
  assert.match(page.url(), /\?(?=.*resume=)(?=.*quality=low)(?!.*seed=)/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "table");
  const colours = await tab.colours();
  assert.ok(colours > 30, `the table has only ${colours} colours`);
});

test("a turn is made by pointer, and the bot answers", async () => {
  const [tile] = (await tab.untilAsked("Tile")).ways;
  await tab.drag(tile.pieces[0], tile.moves.at(-1)[0]);
  await tab.click((await tab.untilAsked("Follower")).ways[0].moves[0][0]);
  assert.match((await tab.untilAsked("Tile")).log.join("\n"), /Red put a follower[^]*Blue laid/);
});

test("sound has started, with no warning", async () => {
  await page.waitForFunction(() => globalThis.audio.state === "running" && globalThis.audio.currentTime > 0);
  assert.deepEqual(
    visit.warnings.filter((warning) => warning.includes("AudioContext")),
    [],
  );
});

test("baize-cli accepts a downloaded save", async () => {
  await tab.press("Menu");
  const { name, path, save } = await tab.download("Save a copy");
  assert.match(name, /\.baize$/);
  assert.equal(save.actions.at(-1).seat, 1);
  assert.equal(cli("replay", path).decisions, save.actions.length);
});

test("one visit keeps the site, with the module downloaded once", async () => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const modules = host.fetched.filter((name) => name.includes(".wasm")).sort();
  assert.deepEqual(modules, [`${host.version}/baize_bg.wasm.gz`]);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(
    [errors, manifest.scope, manifest.startUrl, manifest.display],
    [[], host.url, host.url, "kStandalone"],
  );
});

test("offline, a reload continues the game", async (t) => {
  host.meddle = (_, request) => request.socket.destroy();
  await context.setOffline(true);
  t.after(() => ((host.meddle = () => false), context.setOffline(false)));
  await survives(() => page.reload());
  assert.deepEqual(visit.errors, []);
});

test("a second tab plays a copy of the game", async () => {
  const before = await tab.untilAsked("Tile");
  const second = await visit.open(`resume=${tab.slot}`);
  const copied = await second.untilAsked("Tile");
  assert.deepEqual(copied.log, before.log);
  await second.drag(copied.ways[0].pieces[0], copied.ways[0].moves[0][0]);
  await second.until("the tile laid", (report) => report.log.length > before.log.length);
  assert.ok(second.slot && second.slot !== tab.slot);
  await second.page.close();
  assert.deepEqual(visit.errors, []);
});

// This also shows that the second tab's move did not reach the first tab's save.
test("a lost context reloads into the same position, and half a new version is not used", async () => {
  const old = host.version;
  host.publish("app-next");
  host.meddle = (name, _, response) => name === "app-next/baize_bg.wasm.gz" && response.writeHead(404).end();
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });
  assert.equal(state, "redundant");
  await survives(() =>
    page.evaluate(() =>
      document.querySelector("#table").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    ),
  );
  assert.match(await page.locator("script[src]").getAttribute("src"), new RegExp(old));
});

test("a new version replaces the old, and keeps the saves", async () => {
  host.meddle = () => false;
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  visit.errors.length = host.fetched.length = 0;
  await survives(() => page.reload());
  assert.match(await page.locator("script[src]").getAttribute("src"), /app-next/);
  assert.deepEqual(
    host.fetched.filter((name) => name !== "service-worker.js"),
    [],
  );
  await eventually(
    "the old version deleted",
    async () => (await cacheNames()).join() === `baize ${host.folders[0]} app-next`,
  );
  assert.deepEqual(visit.errors, []);
});
