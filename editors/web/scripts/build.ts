// Writes the site to `dist`. With --serve it then serves that to this machine.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";

import { buildSync, context } from "esbuild";

import { buildWasm, SCRIPTS, SELDOM } from "../../shared/server/build";

const common = { minify: true, outdir: "dist", target: ["chrome111", "firefox115", "safari16.4"] };
rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
const alias = buildWasm("dist");
cpSync("../../src/cli/notices.txt", "dist/notices.txt");
buildSync({
  ...common,
  entryPoints: { studio: "src/main.ts", style: "src/style.css" },
  bundle: true,
  format: "esm",
  splitting: true,
  alias,
  loader: { ".boggle": "text" },
});
buildSync({ ...common, entryPoints: { worker: "../shared/server/web-worker.ts" }, bundle: true, alias });
buildSync({ ...common, entryPoints: SCRIPTS });

const hashOf = (content: string | Buffer): string => `sha256-${createHash("sha256").update(content).digest("base64")}`;
const files = Object.fromEntries(readdirSync("dist").map((file) => [file, hashOf(readFileSync(`dist/${file}`))]));
buildSync({
  ...common,
  entryPoints: ["src/offline/service-worker.ts"],
  bundle: true,
  define: { BUILD: JSON.stringify({ hash: hashOf(JSON.stringify(files)), files, seldom: SELDOM }) },
});

if (process.argv.includes("--serve")) {
  void context({})
    .then((idle) => idle.serve({ servedir: "dist", host: "127.0.0.1" }))
    .then(({ port }) => console.log(`The studio is at http://127.0.0.1:${port}/ until you press Ctrl+C.`));
}
