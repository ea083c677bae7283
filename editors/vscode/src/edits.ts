// Applies edits to the very text that they were made for, or not at all.

import * as vscode from "vscode";
import {
  ApplyWorkspaceEditRequest,
  type BaseLanguageClient,
  TextDocumentEdit,
  type TextEdit,
} from "vscode-languageclient";

/**
 * `workspace.applyEdit` checks the version, then waits while it trims the edits, and misplaces them if a
 * key arrives meanwhile. An editor's own `edit` checks and applies in one step.
 */
export async function applyEdits(
  client: BaseLanguageClient,
  document: vscode.TextDocument,
  version: number | null,
  edits: TextEdit[],
): Promise<boolean> {
  if (document.version !== version) {
    return false;
  }
  const converted = edits.map((edit) => client.protocol2CodeConverter.asTextEdit(edit));
  const editor = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  if (editor) {
    return editor.edit((builder) => converted.forEach(({ range, newText }) => builder.replace(range, newText)));
  }
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, converted);
  return vscode.workspace.applyEdit(edit);
}

/** Takes the place of the client's own handler. The server's edits are always for one open document. */
export function takeServerEdits(client: BaseLanguageClient): void {
  client.onRequest(ApplyWorkspaceEditRequest.type, async ({ edit }) => {
    const [change] = edit.documentChanges ?? [];
    if (!TextDocumentEdit.is(change)) {
      return { applied: false, failureReason: "the edit names no document" };
    }
    const { uri, version } = change.textDocument;
    const wanted = client.protocol2CodeConverter.asUri(uri).toString();
    const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === wanted);
    return { applied: document !== undefined && (await applyEdits(client, document, version, change.edits)) };
  });
}
