import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";

const browser = await launch();
after(() => browser.close());

test("Zoo Vadis takes a move by one drag, and opens its offer form", async (t) => {
  const visit = await Visit.begin(browser);
  t.after(() => visit.end());
  const tab = await visit.open("game=zoo-vadis&seats=human,human,human&seed=5&quality=low");
  const [animal] = (await tab.untilAsked("New animal")).ways;
  await tab.drag(animal.pieces[0], animal.moves[0][0]);
  const { scores } = await tab.until("the next turn", (report) => report.log.length > 0 && report.ways.length > 0);
  assert.deepEqual(scores, [0, 0, 0], "laurels stay hidden on a shared screen");
  await tab.press("Deal");
  await tab.until("the offer form", (report) => "Send the offer" in report.controls);
  assert.deepEqual(visit.errors, []);
});
