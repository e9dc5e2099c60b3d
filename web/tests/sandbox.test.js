// One table with no rules. Each step goes on from the one before.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";
import { cli } from "./support/cli.js";

const browser = await launch();
const visit = await Visit.begin(browser);
after(() => visit.end().then(() => browser.close()));

const tab = await visit.open("sandbox&seed=2&quality=low");
const lying = (report) => report.piles.map(({ title, details, at, turn }) => ({ title, details, at, turn }));

async function choose(pile, line) {
  const { piles } = await tab.until("the pile", (report) => report.piles.length > pile);
  await tab.page.mouse.click(...piles[pile].pixel, { button: "right" });
  await tab.press(line);
}

test("cards are dealt from a deck to the hands", async () => {
  await tab.press("Chest");
  await tab.press("Playing cards");
  await choose(0, "Deal 5");
  const { hands, piles } = await tab.until("a hand", (report) => report.hand.length > 0);
  assert.deepEqual([hands, piles[0].title], [[5, 5], "A stack of 44 cards"]);
});

test("dice are rolled, and the roll is undone", async () => {
  await tab.press("Two dice");
  const before = await tab.until("the dice", (report) => report.piles.length === 3);
  await choose(2, "Roll");
  const rolled = await tab.until("a roll", (report) => report.log.at(-1).startsWith("Red rolled"));
  const faces = rolled.piles.slice(1).map(({ details }) => Number(details[0].replace("Shows ", "")));
  assert.ok(rolled.log.at(-1).endsWith(`= ${faces[0] + faces[1]}.`));
  await tab.page.keyboard.press("Control+z");
  const undone = await tab.until("the undo", (report) => report.log.at(-1).startsWith("Red undid"));
  assert.deepEqual(lying(undone), lying(before));
});

test("a dropped folder of pictures becomes a deck, and a copy of the table is a zip", async (t) => {
  const scratch = await mkdtemp(join(tmpdir(), "baize-"));
  t.after(() => rm(scratch, { recursive: true }));
  await mkdir(join(scratch, "Icons"));
  for (const name of ["icon-192.png", "icon-512.png"]) {
    await writeFile(join(scratch, "Icons", name), visit.host.files.get(`icons/${name}`));
  }
  await tab.drop(join(scratch, "Icons"));
  await tab.press("Put on the table");
  await tab.until("the deck", (report) => report.piles.at(-1).title === "Icons");
  await tab.press("Menu");
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Save a copy")]);
  const { game, notice } = cli("replay", await file.path());
  assert.deepEqual([game, notice], ["sandbox", undefined]);
});

test("a reload brings back the table and the hand, under a cover", async () => {
  const before = await tab.until("the table", () => true);
  await tab.page.reload();
  await tab.press("Show what I hold");
  const now = await tab.until("the hand", (report) => report.hand.length > 0);
  assert.deepEqual([lying(now), now.hand, now.notices, visit.errors], [lying(before), before.hand, [], []]);
});
