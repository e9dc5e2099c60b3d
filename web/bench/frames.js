// What frames cost, counted where the page calls WebGL. That is the worst case, since WebGL2 cannot merge draw calls.

import { basename } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Visit } from "../tests/support/browser.js";

const IDLE_MS = 30_000;

/** Runs in the page. Drawing in software is slow, so calls are only counted until `isDrawing` is set. */
function countDraws() {
  const gl = WebGL2RenderingContext.prototype;
  let frame;
  globalThis.drawn = [];
  // Where each call has its counts of vertices and of instances.
  const places = { drawArrays: [2], drawElements: [1], drawArraysInstanced: [2, 3], drawElementsInstanced: [1, 4] };
  for (const [name, [vertices, instances]] of Object.entries(places)) {
    const draw = gl[name];
    gl[name] = function (...values) {
      if (!frame) {
        const began = performance.now();
        frame = { calls: 0, triangles: 0, isDrawn: globalThis.isDrawing };
        queueMicrotask(() => {
          // This waits until the picture is finished.
          if (globalThis.isDrawing) this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
          globalThis.drawn.push({ ...frame, milliseconds: performance.now() - began });
          frame = undefined;
        });
      }
      frame.calls += 1;
      frame.triangles += (values[vertices] / 3) * (values[instances] ?? 1);
      if (globalThis.isDrawing) draw.apply(this, values);
    };
  }
}

const takeFrames = (tab) => tab.page.evaluate(() => globalThis.drawn.splice(0));

/** The quickest of the few frames that a nudge of the pointer brings on. */
async function cost(tab) {
  await takeFrames(tab);
  await tab.page.evaluate(() => (globalThis.isDrawing = true));
  for (
    let x = 1;
    (await tab.page.evaluate(() => globalThis.drawn.filter((frame) => frame.isDrawn).length)) < 3;
    x += 1
  ) {
    await tab.page.mouse.move(x, 1);
    await pause(300);
  }
  await tab.page.evaluate(() => (globalThis.isDrawing = false));
  const frames = (await takeFrames(tab)).filter((frame) => frame.isDrawn);
  return frames.sort((one, other) => one.milliseconds - other.milliseconds)[0];
}

async function idleFrames(name, tab) {
  await pause(2000);
  await takeFrames(tab);
  await pause(IDLE_MS);
  return `${name}, left alone: ${(await takeFrames(tab)).length} frames in 30 s`;
}

async function openWhole(visit, path) {
  const tab = await visit.open("quality=high");
  await tab.until("the menu", ({ screen }) => screen === "menu");
  await tab.drop(path);
  const { controls } = await tab.until("the saved table", ({ faces }) => faces.length > 0);
  if ("Show me" in controls) await tab.press("Show me");
  await tab.press("Show the whole table");
  await tab.page.mouse.move(0, 1);
  await tab.until("the whole table", () => true);
  return tab;
}

/** For each save in `SAVES`, with all of its table in the picture. */
export async function frames(browser) {
  const visit = await Visit.begin(browser, { viewport: { width: 1280, height: 720 } });
  await visit.context.addInitScript(countDraws);
  const sandbox = await visit.open("sandbox&quality=high");
  await sandbox.until("the empty table", ({ screen }) => screen === "table");
  const [waits, costs] = [[], []];
  const measure = async (name, tab) => {
    costs.push(await cost(tab));
    const { calls, triangles, milliseconds } = costs.at(-1);
    const time = `${milliseconds.toFixed(0)} ms, ${(milliseconds / costs[0].milliseconds).toFixed(1)} times the first`;
    console.log(`${name}: ${calls} draw calls, ${Math.round(triangles)} triangles, ${time}`);
    waits.push(idleFrames(name, tab));
  };
  await measure("The empty sandbox", sandbox);
  for (const path of process.env.SAVES.split(":")) await measure(basename(path), await openWhole(visit, path));
  console.log((await Promise.all(waits)).join("\n"));
  await visit.end();
}
