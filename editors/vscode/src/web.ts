// The extension in VS Code for the web.

import * as vscode from "vscode";

import { webThreads } from "../../shared/server/web-thread";
import { start } from "./extension";
import { WasmClient } from "./wasm/client";

export { deactivate } from "./extension";

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const threads = webThreads(vscode.Uri.joinPath(context.extensionUri, "dist", "web-worker.js").toString(true));
  return start(context, {
    makeClient: (options) => Promise.resolve(new WasmClient(context.extensionUri, threads, options)),
  });
}
