import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";

const browser = await launch();
after(() => browser.close());

for (const [game, seats] of [
  ["ad-astra", "human,easy,easy"],
  ["world-wonders", "human,easy"],
  ["ark-nova", "human"],
]) {
  test(`${game} is drawn, and a worker's hint is played`, async (t) => {
    const visit = await Visit.begin(browser);
    t.after(() => visit.end());
    const tab = await visit.open(`game=${game}&seats=${seats}&seed=1&quality=low`);
    const question = ({ headline, faces, log }) => JSON.stringify([headline, faces, log.length]);
    const before = await tab.until("a question", (report) => report.headline.startsWith("Your turn: "));
    assert.ok((await tab.colours()) > 20);
    // A hint gives one gesture, and an answer may take two.
    let now = before;
    for (let gestures = 0; gestures < 2 && question(now) === question(before); gestures++) {
      await tab.press("Hint");
      await tab.press("Play it");
      now = await tab.until("what follows", ({ controls }) => "Hint" in controls && !("Play it" in controls));
    }
    assert.notEqual(question(now), question(before));
    assert.deepEqual(visit.errors, []);
  });
}
