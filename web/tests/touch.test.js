// A phone, from a wrong link to a game. Each step goes on from the one before.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { DENSITY, launch, QUICK, Visit } from "./support/browser.js";
import { cli } from "./support/cli.js";

const folder = await mkdtemp(join(tmpdir(), "baize-"));
const browser = await launch();
const visit = await Visit.begin(browser, {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  permissions: ["clipboard-read", "clipboard-write"],
  settings: { ...QUICK, pace: "normal" },
});
after(() => Promise.all([visit.end().then(() => browser.close()), rm(folder, { recursive: true })]));

// As on plain HTTP.
await visit.context.addInitScript(() => {
  delete Navigator.prototype.serviceWorker;
  delete Navigator.prototype.locks;
  delete Navigator.prototype.storage;
  delete globalThis.caches;
});
const tab = await visit.open("game=chess");
const { page } = tab;

const storedSettings = () => page.evaluate(() => JSON.parse(globalThis.baizePage.readSettings()));
const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

test("a wrong parameter leads to the menu, with a message", async () => {
  const { notices } = await tab.until("the menu", (report) => "New game" in report.controls);
  assert.match(notices.join(), /chess.*ark-of-the-covenant/);
  await tab.press("Dismiss");
});

test("a tap that lasts for some frames is a tap, even after a long rest", async () => {
  const { controls } = await tab.until("the menu", (report) => "Settings" in report.controls);
  await tab.tapAfterRest(controls.Settings);
  await tab.until("the settings", (report) => "Close" in report.controls);
  await tab.press("Close");
});

test("a setting survives a reload", async () => {
  await tab.press("Settings");
  await tab.press("Instant");
  await page.goto(`${visit.host.url}?probe`);
  // Changing another setting writes out all that the app now holds.
  await tab.press("Settings");
  await tab.press("Medium");
  const { quality, pace, volume } = await storedSettings();
  assert.deepEqual({ quality, pace, volume }, { quality: "medium", pace: "instant", volume: QUICK.volume });
  await tab.press("Low");
  await tab.press("Close");
});

test("a name is typed and pasted", async () => {
  await tab.press("New game");
  await tab.until("the set-up", (report) => "Start the game" in report.controls);
  const name = page.getByRole("textbox").first();
  await name.tap();
  await name.selectText();
  await page.keyboard.type("Ruth ");
  await page.evaluate(() => navigator.clipboard.writeText("<b>Zoë"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.id), "table");
  await tab.press("Start the game");
  await tab.until("a question", (report) => report.ways.length > 0);
  assert.equal(await page.getByRole("textbox").count(), 0);
  await tab.press("Menu");
  assert.equal((await tab.download("Save a copy")).save.players[0].name, "Ruth <b>Zoë");
});

test("a save from the desktop opens by the dialog", async () => {
  // A few turns in, with a tile to lay.
  let save;
  for (let decisions = 4; save?.position.table.phase !== "lay"; decisions++) {
    const game = `--game ark-of-the-covenant --seats easy,easy --seed 5 --stop-after ${decisions}`;
    cli("sim", ...game.split(" "), "--save", folder);
    save = JSON.parse(await readFile(join(folder, "1.baize"), "utf8"));
  }
  save.players.forEach((player, seat) => Object.assign(player, { control: "human", name: `Naomi ${seat}` }));
  await writeFile(join(folder, "friends.baize"), JSON.stringify(save));

  await tab.press("Menu");
  const [dialog] = await Promise.all([page.waitForEvent("filechooser"), tab.press("Open a save")]);
  await dialog.setFiles(join(folder, "friends.baize"));
  await tab.until("the opened game", (report) => report.log.join().includes("Naomi") && report.ways.length > 0);
});

test("a pinch zooms the table and not the page", async () => {
  const spread = ({ ways: [{ moves }] }) => distance(moves[0][0], moves.at(-1)[0]);
  const before = spread(await tab.untilAsked("Tile"));
  await tab.swipe(
    [
      [95, 400],
      [105, 400],
      [125, 400],
    ],
    [
      [295, 400],
      [285, 400],
      [265, 400],
    ],
  );
  await tab.until("a smaller table", (report) => spread(report) < before * 0.9);
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
});

test("moves are made by dragging a finger, and by tapping", async () => {
  const before = await tab.untilAsked("Tile");
  const [from, to] = [before.ways[0].pieces[0], before.ways[0].moves.at(-1)[0]];
  await tab.swipe([from, to]);
  const laid = await tab.until(
    "the tile laid",
    (report) => report.log.length > before.log.length && report.ways.length > 0,
  );
  // The first tap tries a move, and the second plays it.
  await tab.tap(laid.ways[0].moves[0][0]);
  const tried = await tab.until("the move tried", () => true);
  assert.deepEqual(tried.log, laid.log);
  await tab.tap(tried.ways[0].moves[0][0]);
  await tab.until("the move played", (report) => report.log.length > laid.log.length);
});

test("a dropped save opens, and a dropped picture is refused", async () => {
  const { log } = await tab.until("a still table", () => true);
  await writeFile(join(folder, "cat.png"), visit.host.files.get("icons/icon-192.png"));
  await tab.drop(join(folder, "cat.png"));
  assert.deepEqual((await tab.until("the refusal", (report) => /sandbox/.test(report.notices))).log, log);
  await tab.drop(join(folder, "friends.baize"));
  await tab.until("the earlier position", (report) => report.log.length < log.length && report.ways.length > 0);
});

test("the table follows the phone as it turns, at its pixel density", async () => {
  await page.setViewportSize({ width: 844, height: 390 });
  const isOnScreen = ([x, y]) => x > 0 && x < 844 && y > 0 && y < 390;
  await tab.until("every control on the screen", (report) => Object.values(report.controls).every(isOnScreen));
  assert.deepEqual(await page.locator("#table").evaluate((canvas) => [canvas.width, canvas.height]), [
    844 * DENSITY,
    390 * DENSITY,
  ]);
  assert.deepEqual(visit.errors, []);
});
