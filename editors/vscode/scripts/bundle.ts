// Writes the extension's scripts and the WebAssembly server to `dist`.

import { rmSync } from "node:fs";

import { buildSync } from "esbuild";

import { buildWasm } from "../../shared/server/build";

rmSync("dist", { recursive: true, force: true });
const common = { minify: true, bundle: true, outdir: "dist", external: ["vscode"], alias: buildWasm("dist") };
buildSync({
  ...common,
  platform: "node",
  entryPoints: { desktop: "src/desktop/main.ts", "desktop-worker": "src/desktop/worker.ts" },
});
buildSync({ ...common, format: "cjs", entryPoints: ["src/web.ts"] });
buildSync({ ...common, entryPoints: ["../shared/server/web-worker.ts"] });
buildSync({
  ...common,
  outdir: "dist/panels",
  entryPoints: ["panels/preview.ts", "panels/new-puzzle.ts", "panels/style.css"],
});
// These define global names, as they do on a published page.
buildSync({
  minify: true,
  outdir: "dist/panels",
  entryPoints: ["../../src/page/script/element.js", "../../src/page/script/board.js"],
});
