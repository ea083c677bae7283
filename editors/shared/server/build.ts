// Compiles the server to WebAssembly, for the studio and for the VS Code extension.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import * as path from "node:path";

const TARGET = "wasm32-unknown-unknown";
const ROOT = path.resolve(__dirname, "../../..");
const FOLDER = path.join(ROOT, "target", "wasm");
/** The deepest searches need more stack than the usual megabyte, and no input may take more than 2 GiB. */
const LINKING = [`-Clink-arg=-zstack-size=${2 ** 23}`, `-Clink-arg=--max-memory=${2 ** 31}`];

/** Returns the module's file, and the alias by which a bundler finds its bindings. */
export function buildWasm(): { module: string; alias: Record<string, string> } {
  const library = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (library.error) {
    stop("Rust is not installed. Install version 1.94 or later with rustup, and try again.");
  } else if (!existsSync(library.stdout.trim())) {
    stop(`Rust's WebAssembly target is not installed. Install it with:\n\n  rustup target add ${TARGET}\n`);
  }
  const common = ["--locked", "--target-dir", FOLDER];
  const bound = path.join(FOLDER, "bound");
  cargo("rustc", ...common, "--profile=web", "--lib", "--crate-type=cdylib", "--target", TARGET, "--", ...LINKING);
  const compiled = path.join(FOLDER, TARGET, "web", "boggle_lsp.wasm");
  cargo("run", ...common, "--manifest-path", path.join(__dirname, ".bindgen", "Cargo.toml"), "--", compiled, bound);
  return { module: path.join(bound, "server_bg.wasm"), alias: { "boggle-wasm": path.join(bound, "server.js") } };
}

function cargo(...args: string[]): void {
  if (spawnSync("cargo", args, { cwd: ROOT, stdio: "inherit" }).status !== 0) {
    stop("The server could not be compiled to WebAssembly. Cargo's message is above.");
  }
}

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
