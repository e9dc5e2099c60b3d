// What the page says before the app starts, or when it cannot.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { brotliCompressSync, constants } from "node:zlib";
import { launch, Visit } from "./support/browser.js";

const browser = await launch();
after(() => browser.close());

const isTheApp = (name) => name?.endsWith("/baize_bg.wasm.gz");

async function explanation(page) {
  await page.locator("#reload").waitFor();
  return page.getByRole("status").textContent();
}

test("missing WebGL2 is explained, and nothing large is downloaded", async (t) => {
  const without = await launch("--disable-webgl2");
  const visit = await Visit.begin(without);
  t.after(() => visit.end().then(() => without.close()));
  assert.match(await explanation((await visit.open()).page), /needs WebGL2/);
  assert.deepEqual(
    visit.host.fetched.filter((name) => name.includes(".wasm")),
    [],
  );
});

test("a download shows its progress, and when it breaks off can be tried again", async (t) => {
  const visit = await Visit.begin(browser);
  t.after(() => visit.end());
  let halfSent;
  visit.host.meddle = (name, _, response) => {
    if (!isTheApp(name)) return false;
    const bytes = visit.host.files.get(name);
    (halfSent = response).write(bytes.subarray(0, bytes.length / 2));
    return true;
  };
  const tab = await visit.open();
  await tab.page.getByText(/^Downloading: [4-7]\d%$/).waitFor();
  halfSent.destroy();
  assert.match(await explanation(tab.page), /could not be downloaded/);

  visit.host.meddle = () => false;
  await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button", { name: "Try again" }).click()]);
  await tab.glimpse("the menu", (report) => "New game" in report.controls);
});

test("a missing script is explained", async (t) => {
  const visit = await Visit.begin(browser);
  t.after(() => visit.end());
  visit.host.files.delete(`${visit.host.version}/shelf.js`);
  assert.match(await explanation((await visit.open()).page), /could not be downloaded/);
});

test("a module loads from hosts that compress in their own ways", async (t) => {
  const visit = await Visit.begin(browser);
  t.after(() => visit.end());
  const { host } = visit;
  const module = `${host.version}/baize_bg.wasm`;
  const plain = host.files.get(module);
  const brotli = brotliCompressSync(plain, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
  const page = await visit.openParts(["modules"]);
  for (const [file, encoding, bytes] of [
    [module, "br", brotli],
    [`${module}.gz`, "gzip", host.files.get(`${module}.gz`)],
  ]) {
    host.fetched = [];
    host.meddle = (name, _, response) =>
      name === file && response.writeHead(200, { "Content-Encoding": encoding }).end(bytes);
    const counted = await page.evaluate(async () => {
      let counted = 0;
      await (
        await globalThis.parts.loadModule("baize_bg.wasm", (bytes) => (counted += bytes))
      ).kept;
      await caches.delete((await caches.keys())[0]);
      return counted;
    });
    assert.deepEqual([counted, host.fetched.filter((name) => name.includes(".wasm"))], [plain.length, [file]]);
  }
});
