// The autosaves' hard cases, against the browser's real storage but without the cost of starting the app.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";
import { eventually } from "./support/tab.js";

const browser = await launch();
after(() => browser.close());

async function begin(t) {
  const visit = await Visit.begin(browser);
  t.after(() => visit.end());
  return visit;
}

// A save here is one byte.
const store = (page, slot, byte) =>
  page.evaluate(([slot, byte]) => globalThis.parts.storeSave(slot, Uint8Array.of(byte)), [slot, byte]);
const resume = (page, slot) => page.evaluate(async (slot) => (await globalThis.parts.resumeSave(slot)).slot, slot);
const kept = (page) =>
  page.evaluate(async () => (await globalThis.parts.listSaves()).map(({ bytes }) => bytes[0]).sort());

const withoutLocks = () => delete Navigator.prototype.locks;

for (const [name, prepare] of [
  ["with Web Locks", () => {}],
  ["without Web Locks", withoutLocks],
]) {
  test(`${name}, a second tab gets a copy until the first has gone`, async (t) => {
    const visit = await begin(t);
    await visit.context.addInitScript(prepare);
    const [first, second] = [await visit.openParts(["shelf"]), await visit.openParts(["shelf"])];
    await store(first, "game", 1);
    const copy = await resume(second, "game");
    assert.notEqual(copy, "game");
    await store(second, copy, 5);
    await store(first, "game", 2);
    assert.deepEqual(await kept(second), [2, 5]);
    await first.reload();
    assert.equal(await resume(second, "game"), "game");
  });
}

test("with no lock of any kind, a tab that is overtaken moves its game and its address", async (t) => {
  const visit = await begin(t);
  await visit.context.addInitScript(withoutLocks);
  await visit.context.addInitScript(() => delete globalThis.localStorage);
  const [first, second] = [await visit.openParts(["shelf", "address"]), await visit.openParts(["shelf"])];
  await first.evaluate(() => globalThis.parts.setQuery('[["resume", "game"]]'));
  await store(first, "game", 1);
  await store(second, await resume(second, "game"), 5);
  await store(first, "game", 2);
  await store(first, "game", 3);
  assert.deepEqual(await kept(second), [3, 5]);
  assert.match(await first.evaluate(() => location.search), /^\?resume=(?!game$)/);
});

test("the newest of many quick saves is the one kept", async (t) => {
  const page = await (await begin(t)).openParts(["shelf"]);
  await page.evaluate(() => {
    for (let byte = 1; byte <= 9; byte++)
      globalThis.parts.storeSave(byte === 4 ? "other" : "game", Uint8Array.of(byte));
  });
  assert.deepEqual(await kept(page), [4, 9]);
});

test("full storage is named, keeps the last good save, and is tried again", async (t) => {
  const visit = await begin(t);
  const page = await visit.openParts(["shelf"]);
  const devtools = await visit.context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await store(page, "game", 1);
  const tooLarge = () =>
    globalThis.parts.storeSave(
      "game",
      new Uint8Array(2_000_000).map(() => Math.random() * 256),
    );
  await assert.rejects(page.evaluate(tooLarge), /Cannot save the game: the browser's storage is full/);
  assert.deepEqual(await kept(page), [1]);
  // The refused bytes count against the quota until the browser gets round to deleting them.
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 50_000_000 });
  await eventually("room for a save", () =>
    store(page, "game", 2).then(
      () => true,
      () => false,
    ),
  );
  assert.deepEqual(await kept(page), [2]);
});

test("a copy of the site in another folder has saves of its own", async (t) => {
  const visit = await begin(t);
  visit.host.folders.push("/other/");
  await store(await visit.openParts(["shelf"]), "game", 1);
  await assert.rejects(resume(await visit.openParts(["shelf"], "/other/"), "game"), /not saved in this browser/);
});

test("saves from before there were pictures are kept, and a picture is written once and cleared when unnamed", async (t) => {
  const page = await (await begin(t)).openParts(["shelf", "address"]);
  const seen = await page.evaluate(async () => {
    const { HOME, storeSave, resumeSave, listSaves, fetchMedia } = globalThis.parts;
    const opening = indexedDB.open(HOME, 1);
    opening.onupgradeneeded = () =>
      opening.result
        .createObjectStore("saves", { keyPath: "slot" })
        .put({ slot: "old", bytes: Uint8Array.of(9), storedAt: 0, stamp: "" });
    await new Promise((opened) => (opening.onsuccess = opened));
    opening.result.close();

    const name = `sha256-${"a".repeat(64)}`;
    let reads = 0;
    const read = () => Uint8Array.of(++reads);
    for (const move of [1, 2]) await storeSave("game", new TextEncoder().encode(`${move} ${name}`), [name], read);
    const slots = (await listSaves()).map(({ slot }) => slot);
    const { media } = await resumeSave("game");
    await storeSave("game", Uint8Array.of(3));
    await listSaves();
    return { slots, reads, media: media.map(([byte]) => byte), left: await fetchMedia([name]) };
  });
  assert.deepEqual(seen, { slots: ["game", "old"], reads: 1, media: [1], left: [] });
});

test("the sample of every database opens", async (t) => {
  const page = await (await begin(t)).openParts(["shelf", "address", "components"]);
  const sample = await readFile(new URL("../../tests/browser/format-1.json", import.meta.url), "utf8");
  const seen = await page.evaluate(async (sample) => {
    const { HOME, resumeSave, fetchMedia, loadComponents, keptComponents } = globalThis.parts;
    const asBytes = (_, value) => (typeof value[0] === "number" ? Uint8Array.from(value) : value);
    for (const { suffix, version, stores } of JSON.parse(sample, asBytes)) {
      const opening = indexedDB.open(HOME + suffix, version);
      opening.onupgradeneeded = () => {
        for (const [name, { keyPath, key, rows }] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(name, { keyPath });
          rows.forEach((row) => store.put(row, key));
        }
      };
      await new Promise((opened) => (opening.onsuccess = opened));
      opening.result.close();
    }
    await loadComponents();
    const files = [
      (await resumeSave("evening")).bytes,
      ...(await fetchMedia(["picture"])),
      keptComponents("zoo-vadis"),
    ];
    return files.map(([byte]) => byte);
  }, sample);
  assert.deepEqual(seen, [7, 8, 9]);
});
