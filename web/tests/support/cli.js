import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
// `cargo test` and `cargo build -p baize-cli` both leave it here.
const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/baize-cli");

/** Runs the native baize-cli, and gives its answer. */
export function cli(...words) {
  return JSON.parse(execFileSync(PROGRAM, [...words, "--json"], { encoding: "utf8" }));
}
