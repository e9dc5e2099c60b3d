import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";
import { cli } from "./support/cli.js";

const browser = await launch();
after(() => browser.close());

test("forbidden storage is reported, and the game can be downloaded", async (t) => {
  const visit = await Visit.begin(browser);
  t.after(() => visit.end());
  // What a browser does when site data is blocked.
  await visit.context.addInitScript(() => {
    if (location.href === "about:blank") return;
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "caches"])
      Object.defineProperty(globalThis, name, { get: refuse });
    IDBFactory.prototype.open = refuse;
    LockManager.prototype.request = ServiceWorkerContainer.prototype.register = async () => refuse();
  });
  const tab = await visit.open("game=ark-of-the-covenant&seats=human,human&seed=5&quality=low");
  await tab.until("the warning", (report) => /forbids this page to store/.test(report.notices));
  assert.equal(cli("replay", (await tab.download("Save a copy")).path).game, "ark-of-the-covenant");
  assert.deepEqual(visit.errors, []);

  // A reload would lose the game, so a lost context offers it first.
  await tab.page.evaluate(() =>
    document.querySelector("#table").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  const [file] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.page.getByRole("button", { name: "Save a copy" }).click(),
  ]);
  assert.equal(cli("replay", await file.path()).game, "ark-of-the-covenant");
});
