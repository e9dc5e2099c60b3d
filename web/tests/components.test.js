// Corrected components: exported, chosen, kept as the default, and played with after a reload.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";

const browser = await launch();
const visit = await Visit.begin(browser);
after(() => visit.end().then(() => browser.close()));

const TILES = new URL("../../assets/ark-of-the-covenant/tiles.tsv", import.meta.url);
const SCAN = new URL("../root/icons/icon-192.png", import.meta.url);

async function downloaded(tab, control) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(control)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test("a corrected table and a scan become the default, and travel with a save", async () => {
  const tab = await visit.open("quality=low");
  await tab.press("New game");
  await tab.press("Components");
  const tiles = await readFile(TILES, "utf8");
  const exported = await downloaded(tab, "Export the tables");
  assert.equal(exported.name, "ark-of-the-covenant-components.zip");
  assert.ok(exported.bytes.includes(tiles) && exported.bytes.includes("tile-back"));

  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Choose files")]);
  const [table, scan] = [tiles.replace("T01\t1", "T01\t7").replaceAll("\t", ";"), await readFile(SCAN)];
  await chooser.setFiles([
    { name: "Tiles.csv", mimeType: "text/csv", buffer: Buffer.from(table) },
    { name: "tile-back.png", mimeType: "image/png", buffer: scan },
  ]);
  await tab.press("Keep as the default");
  await tab.until("the default", (report) => !("Keep as the default" in report.controls));

  await tab.page.goto(`${visit.host.url}?game=ark-of-the-covenant&seats=human,human&quality=low&probe`);
  await tab.until("a question", (report) => report.ways.length > 0 && tab.slot);
  await tab.press("Menu");
  const { bytes } = await downloaded(tab, "Save a copy");
  assert.ok(bytes.includes("save.json") && bytes.includes(scan));
  assert.deepEqual([visit.errors, visit.warnings.filter((line) => /picture/.test(line))], [[], []]);
});
