// A plain static host on loopback, with web/dist in a sub-folder and no special headers.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export class Host {
  /** The bytes of each file, by its path in the site. */
  files = new Map();
  folders = ["/games/baize/"];
  /** The path in the site of every GET so far. */
  fetched = [];
  /** May answer a request itself, and then returns true. */
  meddle = () => false;
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    if (!existsSync(DIST)) throw new Error("There is no web/dist; run scripts/web --build.");
    const host = new Host();
    for (const name of readdirSync(DIST, { recursive: true })) {
      if (statSync(join(DIST, name)).isFile()) host.files.set(name, readFileSync(join(DIST, name)));
    }
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    return host;
  }

  get url() {
    return `http://127.0.0.1:${this.#server.address().port}${this.folders[0]}`;
  }

  /** The folder that the scripts and modules are in. */
  get version() {
    return [...this.files.keys()].find((name) => name.endsWith("/main.js")).split("/")[0];
  }

  /** Replaces the site with what a later build of it would be. */
  publish(version) {
    const old = this.version;
    const renewed = ([name, bytes]) => [
      name.replace(old, version),
      ["index.html", "service-worker.js"].includes(name) ? Buffer.from(String(bytes).replaceAll(old, version)) : bytes,
    ];
    this.files = new Map([...this.files].map(renewed));
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request, response) {
    const path = request.url.split("?")[0];
    const folder = this.folders.find((folder) => path.startsWith(folder));
    const name = folder && (path.slice(folder.length) || "index.html");
    if (request.method === "GET") this.fetched.push(name ?? path);
    if (this.meddle(name, request, response)) return;
    if (!this.files.has(name)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(this.files.get(name));
  }
}
