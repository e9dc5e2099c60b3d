// The native programs: a server on loopback, and the desktop app under Xvfb.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { program } from "./cli.js";
import { eventually } from "./tab.js";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

async function firstLine(child) {
  for await (const line of createInterface(child.stdout)) return line;
  throw new Error(`${child.spawnfile} ended without a word.`);
}

async function kill(child) {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

export class Server {
  port = 0;
  #child;

  constructor(folder) {
    this.folder = folder;
  }

  /** Starts it, on the same port as before. */
  async start() {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data-dir", this.folder, "--web", DIST];
    this.#child = spawn(program("baize-cli"), ["serve", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    this.port = Number((await firstLine(this.#child)).match(/:(\d+)\//)[1]);
  }

  kill() {
    return kill(this.#child);
  }
}

/** Is played as a {@link Tab} is. */
export class Desktop {
  static async start(folder, ...flags) {
    const desktop = new Desktop();
    const screen = "-displayfd 1 -noreset -screen 0 960x600x24".split(" ");
    desktop.screen = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
    // Mesa then skips the drawing, which nobody looks at.
    desktop.env = { ...process.env, DISPLAY: `:${await firstLine(desktop.screen)}`, LP_NO_RAST: "1" };
    desktop.probe = join(folder, "probe.json");
    const usual = ["--size", "960x600", "--data-dir", folder, "--probe", desktop.probe];
    desktop.app = spawn(program("baize"), [...usual, ...flags], { env: desktop.env, stdio: "ignore" });
    return desktop;
  }

  glimpse(what, isSo) {
    let text = "null";
    const look = async () => {
      const report = JSON.parse((text = await readFile(this.probe, "utf8").catch(() => "null")));
      return report && isSo(report) && report;
    };
    return eventually(what, look, () => text);
  }

  until(what, isSo) {
    return this.glimpse(what, (report) => report.is_still && isSo(report));
  }

  async #act(...words) {
    const { frame } = await this.glimpse("a report", () => true);
    execFileSync("xdotool", words.flat().map(String), { env: this.env });
    await this.until("the next frame", (report) => report.frame > frame);
  }

  async press(control) {
    const { controls } = await this.until(`the control "${control}"`, (report) => control in report.controls);
    await this.#act("mousemove", controls[control].map(Math.round));
    await this.#act("click", 1);
  }

  async drag(from, to) {
    await this.#act("mousemove", from.map(Math.round), "mousedown", 1);
    await this.#act("mousemove", to.map(Math.round), "mouseup", 1);
  }

  async end() {
    await kill(this.app);
    this.screen.kill();
  }
}
