// Writes boggle-lsp.vsix. With --with-server it holds a server built for this machine, or the one that BOGGLE_SERVER names.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import * as path from "node:path";

import { createVSIX } from "@vscode/vsce";

import { pageText } from "./page";
import { extensionTarget } from "./targets";

function buildServer(): string {
  const args = ["build", "--release", "--locked", "--message-format=json-render-diagnostics"];
  const output = execFileSync("cargo", args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 26,
  });
  const messages = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as { executable?: string | null });
  const program = messages.find((message) => message.executable)?.executable;
  if (!program) {
    throw new Error("cargo built no program");
  }
  return program;
}

const withServer = process.argv.includes("--with-server");
const target = withServer
  ? extensionTarget(execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim())
  : undefined;
rmSync("server", { recursive: true, force: true });
if (withServer) {
  const program = process.env.BOGGLE_SERVER ?? buildServer();
  cpSync(program, path.join("server", path.basename(program)));
}
writeFileSync("dist/README.md", pageText(readFileSync("README.md", "utf8"), process.env));
cpSync("../../docs/images", "dist/images", { recursive: true });
cpSync("../../src/cli/notices.txt", "dist/NOTICES.txt");
void createVSIX({
  packagePath: "boggle-lsp.vsix",
  readmePath: "dist/README.md",
  dependencies: false,
  allowMissingRepository: true,
  target,
});
