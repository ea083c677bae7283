// "Boggle: New Puzzle" and "Boggle: Edit Puzzle": shows the form, and takes what the server makes of it.

import * as vscode from "vscode";
import { type BaseLanguageClient, ProgressType } from "vscode-languageclient";

import { difference } from "../../shared/difference";
import { type Filled, nameFor, type Reply, type Step } from "../../shared/new-puzzle/messages";
import { sentence } from "../../shared/speech";
import { applyEdits } from "./edits";
import { openPanel } from "./panel";
import type { FromForm, ToForm } from "./panel-messages";
import { plain } from "./plain-text";

/** A document as it was when the form was filled in from it. */
interface Edited {
  document: vscode.TextDocument;
  base: { uri: string; text: string };
  filled: Extract<Filled, { fields: unknown }>;
}

let orders = 0;

export async function editPuzzle(
  extension: vscode.Uri,
  currentClient: () => BaseLanguageClient | undefined,
  document: vscode.TextDocument | undefined,
): Promise<void> {
  const client = currentClient();
  if (client && document) {
    const base = { uri: client.code2ProtocolConverter.asUri(document.uri), text: document.getText() };
    const filled = await client.sendRequest<Filled>("boggle/form", {
      textDocument: { uri: base.uri },
      locale: SPEECH.locale,
    });
    if ("refusal" in filled) {
      void vscode.window.showErrorMessage(
        plain(say("This puzzle can only be changed as text, since {}.", filled.refusal)),
      );
    } else {
      newPuzzle(extension, currentClient, undefined, { document, base, filled });
    }
  }
}

/** `home` is where the file goes if no folder is open. */
export function newPuzzle(
  extension: vscode.Uri,
  currentClient: () => BaseLanguageClient | undefined,
  home: vscode.Uri | undefined,
  edited?: Edited,
): void {
  const panel = openPanel(extension, "new-puzzle", edited ? say("Edit Puzzle") : say("New Puzzle"), {
    viewColumn: vscode.ViewColumn.Active,
    preserveFocus: false,
  });
  let making: vscode.CancellationTokenSource | undefined;
  panel.onDidDispose(() => making?.cancel());
  panel.webview.onDidReceiveMessage(async (message: FromForm) => {
    making?.cancel();
    if (message.kind === "ready") {
      await panel.webview.postMessage({ start: edited?.filled ?? null, speech: SPEECH } satisfies ToForm);
    } else if (message.kind === "make") {
      const { token } = (making = new vscode.CancellationTokenSource());
      const workDoneToken = `form ${++orders}`;
      const steps = currentClient()?.onProgress(new ProgressType<Step>(), workDoneToken, (step) => {
        if (!token.isCancellationRequested) {
          void panel.webview.postMessage({ id: message.id, step } satisfies ToForm);
        }
      });
      const asking = currentClient()?.sendRequest<Reply>(
        "boggle/newPuzzle",
        { ...message.order, base: edited?.base, workDoneToken },
        token,
      );
      const refusal = (reason: string): Reply => ({ refusal: reason, notes: [] });
      const reply = await asking?.catch((error: Error) => refusal(error.message));
      steps?.dispose();
      if (!token.isCancellationRequested) {
        await panel.webview.postMessage({
          id: message.id,
          reply: reply ?? refusal(say("the server is not running")),
        } satisfies ToForm);
      }
    } else if (message.kind === "open") {
      if (!edited) {
        await openUnsaved(nameFor(message.order), message.text, home);
      } else if (!(await replaceText(currentClient(), edited, message.text))) {
        void vscode.window.showErrorMessage(
          say("The text has changed since the form was opened. Undo that, or open the form again."),
        );
        return;
      }
      message.notes.forEach((note) => void vscode.window.showInformationMessage(plain(sentence(note))));
      panel.dispose();
    } else if (message.kind === "close") {
      panel.dispose();
    }
  });
}

/** It is one step of undo. */
async function replaceText(
  client: BaseLanguageClient | undefined,
  { document, base }: Edited,
  text: string,
): Promise<boolean> {
  if (!client || document.isClosed || document.getText() !== base.text) {
    return false;
  }
  const { from, to, insert } = difference(base.text, text);
  const range = { start: document.positionAt(from), end: document.positionAt(to) };
  const { version } = document;
  await vscode.window.showTextDocument(document);
  return applyEdits(client, document, version, [{ range, newText: insert }]);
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
