// The extension where there is Node: it prefers a native server, and can open pages in a browser.

import { homedir } from "node:os";
import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

import type { Platform } from "../../../shared/server/messages";
import { start } from "../extension";
import { WasmClient } from "../wasm/client";
import { PageServer } from "./page-server";
import { findServer } from "./server";

export { deactivate } from "../extension";

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const pages = new PageServer();
  context.subscriptions.push(pages);
  const startThread: Platform["startThread"] = (receive, onDeath) =>
    new Worker(context.asAbsolutePath("dist/desktop-worker.js")).on("message", receive).on("error", onDeath);
  const home = vscode.Uri.file(homedir());
  return start(context, {
    async makeClient(options) {
      const server = await findServer(context);
      if (server === "none") {
        return new WasmClient(context.extensionUri, startThread, options, home);
      }
      const transport = TransportKind.stdio;
      return (
        server &&
        new LanguageClient(
          "boggle",
          "Boggle",
          { command: server.command, transport, options: { cwd: server.cwd } },
          options,
        )
      );
    },
    showPage: (page) => pages.show(page),
    home,
  });
}
