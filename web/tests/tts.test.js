// A Tabletop Simulator save. Both of its links lead to the test's own host.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";

const browser = await launch("--no-proxy-server", "--host-resolver-rules=MAP models.test 127.0.0.1");
const [visit, folder] = [await Visit.begin(browser), await mkdtemp(join(tmpdir(), "baize-"))];
after(() => Promise.all([visit.end().then(() => browser.close()), rm(folder, { recursive: true })]));

test("a dropped save opens, and downloads only when asked and never from a local address", async () => {
  const { host } = visit;
  const asked = [];
  host.meddle = (name, request, response) =>
    name?.endsWith(".obj") &&
    asked.push(name) &&
    response
      .writeHead(200, { "Access-Control-Allow-Origin": "*" })
      .end("v 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 2\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
  const far = `${host.url.replace("127.0.0.1", "models.test")}far.obj`;
  const model = (Nickname, MeshURL, posX) => ({ Nickname, CustomMesh: { MeshURL }, Transform: { posX } });
  const ObjectStates = [model("Far", far, -4), model("Near", `${host.url}near.obj`, 4)];
  const path = join(folder, "models.json");
  await writeFile(path, JSON.stringify({ SaveName: "Models", ObjectStates }));

  const tab = await visit.open("quality=low");
  await tab.until("the menu", (report) => report.screen === "menu");
  await tab.drop(path);
  const { piles } = await tab.until("the table", (report) => report.piles.length === 2);
  assert.deepEqual([piles.map(({ title }) => title), asked], [["Far", "Near"], []]);
  await tab.press("Download");
  // The model's middle is not at its origin, so it lies elsewhere than its stand-in did.
  await tab.until("the model", (report) => report.piles.length === 2 && report.piles[0].at[1] !== piles[0].at[1]);
  assert.deepEqual([asked, visit.errors], [["far.obj"], [`a request for ${far}`]]);
});
