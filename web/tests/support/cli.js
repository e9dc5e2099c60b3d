import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Where `cargo test` and `cargo build` both leave a program. */
export const program = (name) => resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", name);

/** Runs the native baize-cli, and gives its answer. */
export function cli(...words) {
  return JSON.parse(execFileSync(program("baize-cli"), [...words, "--json"], { encoding: "utf8" }));
}
