// Compiles the server, the reader of workbooks and the PDF writer to WebAssembly, for the studio and for the VS Code extension.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import * as path from "node:path";

const TARGET = "wasm32-unknown-unknown";
const ROOT = path.resolve(__dirname, "../../..");
const FOLDER = path.join(ROOT, "target", "wasm");
/** The deepest searches need more stack than the usual megabyte, and no input may take more than 2 GiB. */
const LINKING = [`-Clink-arg=-zstack-size=${2 ** 23}`, `-Clink-arg=--max-memory=${2 ** 31}`];

const FONTS = ["sans-regular.ttf", "sans-bold.ttf", "school-regular.ttf", "school-bold.ttf"];
const [[, ...LANGUAGES] = [], ...PHRASES] = readFileSync(path.join(ROOT, "src/base/phrases.tsv"), "utf8")
  .trimEnd()
  .split("\n")
  .map((row) => row.split("\t"));
/** These define global names, as they do on a published page. */
export const SCRIPTS = ["say", "element", "board"].map((name) => path.join(ROOT, `src/page/script/${name}.js`));
/** What is fetched only when it is needed. */
export const SELDOM = [
  "workbook.wasm",
  "pdf.wasm",
  ...FONTS,
  ...LANGUAGES.flatMap((code) => [`phrases-${code}.json`, `words-${code}.txt`]),
];

/** Writes the modules, the fonts and the languages to a folder, and returns the aliases by which a bundler finds their bindings. */
export function buildWasm(output: string): Record<string, string> {
  const library = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (library.error) {
    stop("Rust is not installed. Install version 1.94 or later with rustup, and try again.");
  } else if (!existsSync(library.stdout.trim())) {
    stop(`Rust's WebAssembly target is not installed. Install it with:\n\n  rustup target add ${TARGET}\n`);
  }
  const common = ["--locked", "--target-dir", FOLDER];
  const bound = path.join(FOLDER, "bound");
  const manifest = (folder: string): string => `--manifest-path=${path.join(folder, "Cargo.toml")}`;
  const compile = (name: string, crate: string, folder: string): string => {
    const library = ["--profile=web", "--lib", "--crate-type=cdylib", "--target", TARGET];
    cargo("rustc", ...common, manifest(folder), ...library, "--", ...LINKING);
    const compiled = path.join(FOLDER, TARGET, "web", `${crate}.wasm`);
    cargo("run", ...common, manifest(path.join(__dirname, ".bindgen")), "--", compiled, bound, name);
    cpSync(path.join(bound, `${name}_bg.wasm`), path.join(output, `${name}.wasm`));
    return path.join(bound, `${name}.js`);
  };
  FONTS.forEach((font) => cpSync(path.join(ROOT, "src/render/fonts", font), path.join(output, font)));
  LANGUAGES.forEach((code, column) => {
    const phrases = Object.fromEntries(PHRASES.map(([english = "", ...others]) => [english, others[column]]));
    writeFileSync(path.join(output, `phrases-${code}.json`), JSON.stringify(phrases));
    cpSync(path.join(ROOT, `src/built_in/languages/${code}.txt`), path.join(output, `words-${code}.txt`));
  });
  return {
    "boggle-wasm": compile("server", "boggle_lsp", ROOT),
    "workbook-wasm": compile("workbook", "workbook", path.join(__dirname, ".workbook")),
    "pdf-wasm": compile("pdf", "pdf", path.join(__dirname, ".pdf")),
  };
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
