// "Boggle: New Puzzle": shows the form, and opens what the server generates.

import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";

import { nameFor, type Reply } from "../../shared/new-puzzle/messages";
import { openPanel } from "./panel";
import type { FromForm, ToForm } from "./panel-messages";
import { plain } from "./plain-text";

/** `home` is where the file goes if no folder is open. */
export function newPuzzle(
  extension: vscode.Uri,
  currentClient: () => BaseLanguageClient | undefined,
  home: vscode.Uri | undefined,
): void {
  const panel = openPanel(extension, "new-puzzle", "New Puzzle", {
    viewColumn: vscode.ViewColumn.Active,
    preserveFocus: false,
  });
  let making: vscode.CancellationTokenSource | undefined;
  panel.onDidDispose(() => making?.cancel());
  panel.webview.onDidReceiveMessage(async (message: FromForm) => {
    making?.cancel();
    if (message.kind === "make") {
      const { token } = (making = new vscode.CancellationTokenSource());
      const asking = currentClient()?.sendRequest<Reply>("boggle/newPuzzle", message.order, token);
      const refusal = (reason: string): Reply => ({ refusal: reason, notes: [] });
      const reply = await asking?.catch((error: Error) => refusal(error.message));
      if (!token.isCancellationRequested) {
        await panel.webview.postMessage({
          id: message.id,
          reply: reply ?? refusal("the server is not running"),
        } satisfies ToForm);
      }
    } else if (message.kind === "open") {
      await openUnsaved(nameFor(message.order), message.text, home);
      message.notes.forEach((note) => void vscode.window.showInformationMessage(plain(`Note that ${note}.`)));
      panel.dispose();
    } else if (message.kind === "close") {
      panel.dispose();
    }
  });
}

/** Opens the text under a name that no file has, and writes nothing until the user saves it. */
async function openUnsaved(name: string, content: string, home: vscode.Uri | undefined): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === "file")?.uri ?? home;
  if (folder === undefined) {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "boggle", content }));
    return;
  }
  const isTaken = async (file: vscode.Uri): Promise<boolean> =>
    vscode.workspace.textDocuments.some(({ uri }) => uri.fsPath === file.fsPath) ||
    vscode.workspace.fs.stat(file).then(
      () => true,
      () => false,
    );
  let file = vscode.Uri.joinPath(folder, `${name}.boggle`);
  for (let number = 2; await isTaken(file); number++) {
    file = vscode.Uri.joinPath(folder, `${name}-${number}.boggle`);
  }
  const editor = await vscode.window.showTextDocument(file.with({ scheme: "untitled" }));
  await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), content));
}
