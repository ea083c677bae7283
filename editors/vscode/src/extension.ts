// The commands and the client's life, wherever the extension runs.

import * as vscode from "vscode";
import type { BaseLanguageClient, LanguageClientOptions, Middleware } from "vscode-languageclient";

import { type Page, PAGE_COMMANDS } from "../../shared/page";
import { speak } from "../../shared/speech";
import { takeServerEdits } from "./edits";
import { editPuzzle, newPuzzle } from "./new-puzzle";
import { ownFiles } from "./own-files";
import { Pages } from "./pages";
import { Preview } from "./preview";
import { showSearches } from "./search-progress";

/** What differs between a computer and the web. */
export interface Host {
  /** When there is no client, the user has been told why. */
  makeClient(options: LanguageClientOptions): Promise<BaseLanguageClient | undefined>;
  showPage?: (page: Page) => Promise<void>;
  home?: vscode.Uri;
}

const READ_AT_START = ["boggle.serverPath", "boggle.allowNetworkPaths"];

let client: BaseLanguageClient | undefined;
/** Restarts wait for each other, so that two servers never run at once. */
let lastRestart: Promise<void> = Promise.resolve();

export async function start(context: vscode.ExtensionContext, host: Host): Promise<void> {
  await speak([vscode.env.language], ownFiles(context.extensionUri));
  const currentClient = (): BaseLanguageClient | undefined => client;
  const pages = new Pages(context.extensionUri, currentClient, host.showPage);
  const preview = new Preview(context.extensionUri, currentClient, pages);
  const middleware: Middleware = {
    handleWorkDoneProgress: showSearches(currentClient),
    executeCommand: (command, args, next) => {
      const view = PAGE_COMMANDS.get(command);
      return view ? pages.open(preview.document, view) : (next(command, args) as unknown);
    },
  };
  const restart = (): Promise<void> => {
    const next = (): Promise<void> => replaceClient(host, middleware);
    return (lastRestart = lastRestart.then(next, next));
  };
  context.subscriptions.push(
    vscode.commands.registerCommand("boggle.openPreview", () => preview.open()),
    vscode.commands.registerCommand("boggle.savePage", () => pages.save(preview.document, "game")),
    vscode.commands.registerCommand("boggle.restartServer", restart),
    vscode.commands.registerCommand("boggle.newPuzzle", async () => {
      await (client ? lastRestart : restart());
      newPuzzle(context.extensionUri, currentClient, host.home);
    }),
    vscode.commands.registerCommand("boggle.editPuzzle", async () => {
      await lastRestart;
      await editPuzzle(context.extensionUri, currentClient, preview.document);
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

async function replaceClient(host: Host, middleware: Middleware): Promise<void> {
  await deactivate();
  client = await host.makeClient({
    documentSelector: [{ language: "boggle" }],
    synchronize: { configurationSection: "boggle" },
    initializationOptions: () => ({
      hoverPictures: true,
      allowNetworkPaths: vscode.workspace.getConfiguration("boggle").get<boolean>("allowNetworkPaths"),
      wordHints: vscode.workspace.getConfiguration("boggle").get<boolean>("wordHints"),
    }),
    middleware,
  });
  if (client) {
    takeServerEdits(client);
    await client.start();
  }
}
