// Plays the app in one tab with real input, finding things by the report of src/probe.rs.

import { readFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 180_000;

/** Polls, since there is no event for most of what the tests wait for. */
export async function eventually(what, look, describe = () => "") {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await pause(100);
  }
  throw new Error(`Never saw ${what}. ${describe()}`);
}

export class Tab {
  #devtools;

  constructor(page) {
    this.page = page;
  }

  get slot() {
    return new URL(this.page.url()).searchParams.get("resume");
  }

  /** Waits for a report, moving or not, that meets the condition. */
  glimpse(what, isSo) {
    let seen;
    const look = async () => {
      seen = await this.page.evaluate(() => ({
        report: globalThis.baizeProbe,
        isCovered: !document.querySelector("#cover")?.hidden,
        failure: document.querySelector("#reload:not([hidden])") && document.querySelector("#status").textContent,
      }));
      if (seen.failure) throw new Error(`Waiting for ${what}, the page said: ${seen.failure}`);
      return !seen.isCovered && seen.report && isSo(seen.report) && seen.report;
    };
    return eventually(what, look, () => JSON.stringify(seen));
  }

  until(what, isSo) {
    return this.glimpse(what, (report) => report.is_still && isSo(report));
  }

  untilAsked(label) {
    return this.until(`the question "${label}"`, (report) => report.ways[0]?.label === label);
  }

  /** Waits until the app has heard of the input, so that the report from before is not taken for the answer. */
  async #heard(input) {
    await input();
    const { frame } = await this.glimpse("a report", () => true);
    // The app may have gone to sleep already, so it is this frame or a later one.
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await this.glimpse("the next frame", (report) => report.frame >= frame);
  }

  async click([x, y]) {
    await this.#heard(() => this.page.mouse.click(x, y));
  }

  async tap([x, y]) {
    await this.#heard(() => this.page.touchscreen.tap(x, y));
  }

  /** As a person does: after some thought, and with the finger down for more than one frame. */
  async tapAfterRest([x, y]) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await pause(2_000);
    await touch("touchStart", [{ x, y }]);
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await this.#heard(() => touch("touchEnd", []));
  }

  async press(control) {
    const { controls } = await this.until(`the control "${control}"`, (report) => control in report.controls);
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (hasTouch ? this.tap(controls[control]) : this.click(controls[control]));
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.glimpse("a piece in hand", (report) => report.is_holding);
    await this.page.mouse.move(...to);
    await this.#heard(() => this.page.mouse.up());
  }

  /** Puts a finger down at the start of each stroke, moves them all together, and lifts them. */
  async swipe(...strokes) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, points) =>
      this.#heard(() =>
        this.#devtools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map(([x, y], id) => ({ x, y, id })),
        }),
      );
    for (const step of strokes[0].keys())
      await touch(
        step ? "touchMove" : "touchStart",
        strokes.map((stroke) => stroke[step]),
      );
    await touch("touchEnd", []);
  }

  async download(control) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(control)]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, save: JSON.parse(await readFile(path, "utf8")) };
  }

  /** Drops a file on the page as the desktop would. */
  async drop(path) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.#devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
    }
  }

  /** How many clearly different colours the middle of the page has. */
  async colours() {
    const { width, height } = this.page.viewportSize();
    const png = await this.page.screenshot({
      clip: { x: width / 4, y: height / 4, width: width / 2, height: height / 2 },
    });
    return this.page.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
        pen.drawImage(picture, 0, 0);
        const pixels = new Uint32Array(pen.getImageData(0, 0, picture.width, picture.height).data.buffer);
        return new Set(pixels.map((pixel) => pixel & 0xe0e0e0)).size;
      },
      [...png],
    );
  }
}
