import * as vscode from "vscode";
import { LanguageClient, type Middleware, TransportKind } from "vscode-languageclient/node";

import { takeServerEdits } from "./edits";
import { newPuzzle } from "./new-puzzle";
import { PAGE_COMMANDS, Pages } from "./pages";
import { Preview } from "./preview";
import { showSearches } from "./search-progress";
import { findServer } from "./server";

const READ_AT_START = ["boggle.serverPath", "boggle.allowNetworkPaths"];

let client: LanguageClient | undefined;
/** Restarts wait for each other, so that two servers never run at once. */
let lastRestart: Promise<void> = Promise.resolve();

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const currentClient = (): LanguageClient | undefined => client;
  const pages = new Pages(currentClient);
  const preview = new Preview(vscode.Uri.joinPath(context.extensionUri, "dist", "preview"), currentClient, pages);
  const middleware: Middleware = {
    handleWorkDoneProgress: showSearches(currentClient),
    executeCommand: (command, args, next) => {
      const view = PAGE_COMMANDS.get(command);
      return view ? pages.open(preview.document, view) : (next(command, args) as unknown);
    },
  };
  const restart = (): Promise<void> => {
    const next = (): Promise<void> => replaceClient(context, middleware);
    return (lastRestart = lastRestart.then(next, next));
  };
  context.subscriptions.push(
    pages,
    vscode.commands.registerCommand("boggle.openPreview", () => preview.open()),
    vscode.commands.registerCommand("boggle.savePage", () => pages.save(preview.document)),
    vscode.commands.registerCommand("boggle.restartServer", restart),
    vscode.commands.registerCommand("boggle.newPuzzle", async () => {
      await (client ? lastRestart : restart());
      return client && newPuzzle(client);
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration(
      (change) => READ_AT_START.some((setting) => change.affectsConfiguration(setting)) && restart(),
    ),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  const stopping = client;
  client = undefined;
  if (stopping?.needsStop()) {
    await stopping.dispose();
  }
}

async function replaceClient(context: vscode.ExtensionContext, middleware: Middleware): Promise<void> {
  await deactivate();
  const server = await findServer(context);
  if (server === undefined) {
    return;
  }
  client = new LanguageClient(
    "boggle",
    "Boggle",
    { command: server.command, transport: TransportKind.stdio, options: { cwd: server.cwd } },
    {
      documentSelector: [{ language: "boggle" }],
      synchronize: { configurationSection: "boggle" },
      initializationOptions: () => ({
        hoverPictures: true,
        allowNetworkPaths: vscode.workspace.getConfiguration("boggle").get<boolean>("allowNetworkPaths"),
        wordHints: vscode.workspace.getConfiguration("boggle").get<boolean>("wordHints"),
      }),
      middleware,
    },
  );
  takeServerEdits(client);
  await client.start();
}
