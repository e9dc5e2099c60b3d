import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";

const browser = await launch();
const visit = await Visit.begin(browser);
after(() => visit.end().then(() => browser.close()));
const tab = await visit.open("guided&game=ark-of-the-covenant");

test("the address opens a guided game, whose marked move is made by a drag", async () => {
  const { marked } = await tab.until("a mark", (report) => report.guide === 0 && report.marked.length === 2);
  await tab.drag(...marked);
  await tab.until("the second step", (report) => report.guide === 1);
  assert.deepEqual(visit.errors, []);
});

test("after a fault the next visit offers the game, and says where the report is", async () => {
  const { log } = await tab.until("the autosave", () => tab.slot);
  await tab.page.evaluate(() => {
    dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("a wobbly leg") }));
  });
  await tab.page.waitForSelector("#reload:not([hidden])");
  await tab.page.goto(`${visit.host.url}?probe`);
  const { notices } = await tab.until("the menu", (report) => "Continue the last game" in report.controls);
  assert.match(notices.join(), /report is in this browser/);
  assert.match(await tab.page.evaluate(() => JSON.stringify(localStorage)), /a wobbly leg/);
  await tab.press("Continue the last game");
  assert.deepEqual((await tab.untilAsked("Follower")).log, log);
});
