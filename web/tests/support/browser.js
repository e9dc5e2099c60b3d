// Chromium, and a person's visit to the site.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { Host } from "./host.js";
import { Tab } from "./tab.js";

export const QUICK = { format: 1, quality: "low", pace: "instant", volume: 0, mark_legal_places: true };

/** Drawing in software costs by the pixel, so pages keep their layout but have a quarter of the pixels. */
export const DENSITY = 0.5;

export function launch(...flags) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
  if (!executablePath) throw new Error("There is no chromium on PATH; install it, or name its program in CHROMIUM.");
  const software = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--force-device-scale-factor=${DENSITY}`];
  const quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args: [...software, ...quiet, ...flags] });
}

/** A new profile and a host of its own. */
export class Visit {
  /** What any tab has logged as an error or thrown, and any request for something outside the site. */
  errors = [];
  warnings = [];

  static async begin(browser, { settings = QUICK, ...options } = {}) {
    const visit = new Visit();
    const host = (visit.host = await Host.start());
    const { origin, pathname } = new URL(host.url);
    visit.context = await browser.newContext({
      viewport: { width: 960, height: 600 },
      deviceScaleFactor: DENSITY,
      storageState: {
        cookies: [],
        origins: [{ origin, localStorage: [{ name: `baize ${pathname} settings`, value: JSON.stringify(settings) }] }],
      },
      ...options,
    });
    visit.context.setDefaultTimeout(180_000);
    visit.context.on("weberror", (error) => visit.errors.push(String(error.error())));
    visit.context.on("console", (line) =>
      ({ error: visit.errors, warning: visit.warnings })[line.type()]?.push(line.text()),
    );
    visit.context.on("request", (request) => {
      const isOurs = [...host.folders.map((folder) => origin + folder), "blob:"].some((start) =>
        request.url().startsWith(start),
      );
      if (!isOurs) visit.errors.push(`a request for ${request.url()}`);
    });
    return visit;
  }

  /** Opens the app, reporting what it shows. */
  async open(query = "") {
    const tab = new Tab(await this.context.newPage());
    await tab.page.goto(`${this.host.url}?${query}${query && "&"}probe`);
    return tab;
  }

  /** Opens the page without starting it, and gives the exports of the named scripts as `globalThis.parts`. */
  async openParts(scripts, folder = this.host.folders[0]) {
    const { files, version } = this.host;
    files.set(
      "parts.html",
      Buffer.from(String(files.get("index.html")).replace(/<script type="module".*?<\/script>/s, "")),
    );
    const page = await this.context.newPage();
    await page.goto(new URL(`${folder}parts.html`, this.host.url).href);
    await page.evaluate(
      async (paths) => {
        globalThis.parts = Object.assign({}, ...(await Promise.all(paths.map((path) => import(path)))));
      },
      scripts.map((script) => `./${version}/${script}.js`),
    );
    return page;
  }

  async end() {
    await this.context.close();
    this.host.close();
  }
}
