// The page's other services, without the cost of starting the app.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Visit } from "./support/browser.js";

const browser = await launch();
after(() => browser.close());

async function open(t, ...scripts) {
  const visit = await Visit.begin(browser);
  t.after(() => visit.end());
  return { visit, page: await visit.openParts(scripts) };
}

test("a worker that cannot start fails its chores and is replaced", async (t) => {
  const { visit, page } = await open(t, "lanes", "modules");
  visit.host.meddle = (name, _, response) => name.endsWith("/baize.js") && response.writeHead(503).end();
  await page.evaluate(async () => {
    const { module } = await globalThis.parts.loadModule("baize_bg.wasm", () => {});
    globalThis.lane = globalThis.parts.openLanes(module).bots;
  });
  const answers = () =>
    Promise.all(["?", "!"].map((chore) => globalThis.lane.work(chore).catch((error) => error.message)));
  for (const answer of await page.evaluate(answers)) assert.match(answer, /worker for the bots stopped/);
  visit.host.meddle = () => false;
  // The new worker runs, and is not stopped by chores that make no sense.
  for (const answer of await page.evaluate(answers)) assert.doesNotMatch(answer, /stopped/);
  assert.ok((await page.evaluate(() => globalThis.lane.memory)) > 0);
});

test("drops wait their turn, and only as much of a file is read as is asked for", async (t) => {
  const { page } = await open(t, "files");
  const [together, later, read] = await page.evaluate(async () => {
    const { acceptDrops, nextDrop, readFile } = globalThis.parts;
    acceptDrops();
    for (const sizes of [[1000, 3], [7]]) {
      const dataTransfer = new DataTransfer();
      for (const size of sizes) dataTransfer.items.add(new File([new Uint8Array(size)], "film.mp4"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }
    const drops = [await nextDrop(), await nextDrop()];
    return [...drops.map((files) => files.map(({ size }) => size)), (await readFile(drops[0][0].file, 16)).length];
  });
  assert.deepEqual([together, later, read], [[1000, 3], [7], 16]);
});

test("the table keeps its own keys and gestures, and leaves the browser its shortcuts", async (t) => {
  const { page } = await open(t, "gestures", "cover");
  await page.evaluate(() => {
    globalThis.parts.keepGesturesOnTheTable();
    globalThis.parts.ready();
    globalThis.prevented = [];
    for (const type of ["keydown", "contextmenu", "wheel"]) {
      addEventListener(type, (event) => event.defaultPrevented && globalThis.prevented.push(event.key ?? type));
    }
  });
  for (const key of ["Tab", "ArrowDown", "Control+z", "Control+r", "F5", "Alt+ArrowRight"])
    await page.keyboard.press(key);
  await page.mouse.click(100, 100, { button: "right" });
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => globalThis.prevented.includes("wheel"));
  assert.deepEqual(await page.evaluate(() => globalThis.prevented), ["Tab", "ArrowDown", "z", "contextmenu", "wheel"]);
});

test("a text box is out of reach for as long as the table is covered", async (t) => {
  const { page } = await open(t, "cover", "inputs");
  const takesFocus = await page.evaluate(() => {
    const { placeInputs, ready, fail } = globalThis.parts;
    const box = { id: 1, x: 9, y: 9, width: 99, height: 30, value: "", hint: "Your name", limit: 40, fontSize: 14 };
    return [() => placeInputs(JSON.stringify([box])), ready, () => fail("It broke.")].map((step) => {
      step();
      const input = document.querySelector("input");
      input.focus();
      const hasFocus = input === document.activeElement;
      input.blur();
      return hasFocus;
    });
  });
  assert.deepEqual(takesFocus, [false, true, false]);
});

test("a failure is shown as text, and the first one stands", async (t) => {
  const { page } = await open(t, "cover");
  await page.evaluate(() => {
    const { ready, fail } = globalThis.parts;
    ready();
    fail("<b>Ruth</b> broke it.");
    fail("And so did this.");
    ready();
  });
  await page.getByRole("button", { name: "Reload" }).waitFor();
  assert.equal(await page.getByRole("status").textContent(), "<b>Ruth</b> broke it.");
});

test("a context that is lost again and again stops being reloaded", async (t) => {
  const { visit, page } = await open(t);
  const loseContext = async (script) => {
    (await import(script)).reloadOnLostContext();
    document.querySelector("#table").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  };
  const lose = () => page.evaluate(loseContext, `./${visit.host.version}/graphics.js`);
  for (let reloads = 0; reloads < 2; reloads++) await Promise.all([page.waitForEvent("load"), lose()]);
  await lose();
  await page.getByRole("button", { name: "Reload" }).waitFor();
  assert.match(await page.getByRole("status").textContent(), /keeps taking the graphics away/);
});
