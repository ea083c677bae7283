// Writes the extension's scripts and the WebAssembly server to `dist`.

import { readFileSync, rmSync } from "node:fs";

import { buildSync } from "esbuild";

import { buildWasm, SCRIPTS } from "../../shared/server/build";

rmSync("dist", { recursive: true, force: true });
const common = { minify: true, bundle: true, outdir: "dist", external: ["vscode"], alias: buildWasm("dist") };
const banner = { js: readFileSync("../../src/page/script/say.js", "utf8") };
buildSync({
  ...common,
  banner,
  platform: "node",
  entryPoints: { desktop: "src/desktop/main.ts", "desktop-worker": "src/desktop/worker.ts" },
});
buildSync({ ...common, banner, format: "cjs", entryPoints: ["src/web.ts"] });
buildSync({ ...common, entryPoints: ["../shared/server/web-worker.ts"] });
buildSync({
  ...common,
  outdir: "dist/panels",
  entryPoints: ["panels/preview.ts", "panels/new-puzzle.ts", "panels/style.css"],
});
buildSync({ minify: true, outdir: "dist/panels", entryPoints: SCRIPTS });
