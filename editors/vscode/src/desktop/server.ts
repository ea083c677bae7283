// Finds the boggle-lsp program, and says what to do when the one that the user named does not run.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";

const PROGRAM = process.platform === "win32" ? "boggle-lsp.exe" : "boggle-lsp";

export interface Server {
  command: string;
  /** Never the workspace: Windows looks for a program in the current folder first. */
  cwd: string;
}

/** The server, once it has been seen to run. It is "none" if no program runs and the user has named none. */
export async function findServer(context: vscode.ExtensionContext): Promise<Server | "none" | undefined> {
  const configured = vscode.workspace.getConfiguration("boggle").get<string>("serverPath", "").trim();
  const server = { command: chooseCommand(context, configured), cwd: context.extensionPath };
  try {
    await promisify(execFile)(server.command, ["--version"], { cwd: server.cwd });
    return server;
  } catch (error) {
    if (configured === "") {
      return "none";
    }
    void offerSetting(server.command, error as NodeJS.ErrnoException);
    return undefined;
  }
}

function chooseCommand(context: vscode.ExtensionContext, configured: string): string {
  if (configured === "") {
    const bundled = context.asAbsolutePath(path.join("server", PROGRAM));
    return existsSync(bundled) ? bundled : PROGRAM;
  }
  if (configured.startsWith("~/")) {
    return path.join(homedir(), configured.slice(2));
  }
  const folder = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0] : undefined;
  return folder && /[\\/]/.test(configured) ? path.resolve(folder.uri.fsPath, configured) : configured;
}

async function offerSetting(command: string, error: NodeJS.ErrnoException): Promise<void> {
  const cause = error.code === "ENOENT" ? "was not found" : `did not run (${error.message})`;
  const message = `The Boggle server "${command}" ${cause}. Correct boggle.serverPath, or clear it to use the built-in server.`;
  if (await vscode.window.showErrorMessage(message, "Open Setting")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "boggle.serverPath");
  }
}
