// The extension in VS Code for the web.

import * as vscode from "vscode";

import { webThreads } from "../../shared/server/web-thread";
import { start } from "./extension";
import { WasmClient } from "./wasm/client";

export { deactivate } from "./extension";

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  // VS Code starts no worker straight from the files of an extension that is installed on a remote machine.
  const script = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, "dist", "web-worker.js"));
  const threads = webThreads(URL.createObjectURL(new Blob([new Uint8Array(script)], { type: "text/javascript" })));
  return start(context, {
    makeClient: (options) => Promise.resolve(new WasmClient(context.extensionUri, threads, options)),
  });
}
