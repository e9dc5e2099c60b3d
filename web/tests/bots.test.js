import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";
import { cli } from "./support/cli.js";

const browser = await launch();
after(() => browser.close());

test("bots end a game with the same scores as in baize-cli", async (t) => {
  // A whole game takes many frames, so they are as small as can be.
  const visit = await Visit.begin(browser, { viewport: { width: 240, height: 160 } });
  t.after(() => visit.end());
  const tab = await visit.open("game=ark-of-the-covenant&seats=normal,easy&seed=11");
  const { scores } = await tab.glimpse("the end of the game", (report) => report.is_over);
  const native = cli("sim", "--game", "ark-of-the-covenant", "--seats", "normal,easy", "--seed", "11");
  assert.deepEqual(scores, native.mean_score);
  assert.deepEqual(visit.errors, []);
});
