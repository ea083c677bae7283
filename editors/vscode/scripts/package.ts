// Writes boggle-lsp.vsix. With --with-server it holds a server built for this machine.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import * as path from "node:path";

import { createVSIX } from "@vscode/vsce";

function buildServer(): string {
  const args = ["build", "--release", "--locked", "--message-format=json-render-diagnostics"];
  const output = execFileSync("cargo", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 26 });
  const messages = output.trim().split("\n").map((line) => JSON.parse(line) as { executable?: string | null });
  const program = messages.find((message) => message.executable)?.executable;
  if (!program) {
    throw new Error("cargo built no program");
  }
  return program;
}

const withServer = process.argv.includes("--with-server");
rmSync("server", { recursive: true, force: true });
if (withServer) {
  const program = buildServer();
  cpSync(program, path.join("server", path.basename(program)));
}
void createVSIX({
  packagePath: "boggle-lsp.vsix",
  dependencies: false,
  allowMissingRepository: true,
  target: withServer ? `${process.platform}-${process.arch}` : undefined,
});
