// Changes the word at the cursor on all its boards.

import type { Range, WorkspaceEdit } from "vscode-languageserver-protocol";

import { showPanel } from "../dialogs";
import { spanOf, type SyncedDocument } from "./document";

export async function rename(document: SyncedDocument, onError: (message: string) => void): Promise<void> {
  const position = document.cursor;
  const range = await document.ask<Range | null>("textDocument/prepareRename", { position });
  if (!range) {
    return onError("Put the cursor on a word to hide, and choose Rename again.");
  }
  const { from, to } = spanOf(document.text, range);
  const input = element("input", {
    value: document.text.sliceString(from, to),
    "aria-label": "New word",
    autocapitalize: "off",
  });
  const refusal = element("p", { class: "error", role: "status" });
  const form = element("form", { class: "row" }, input, element("button", { class: "main" }, "Rename"));
  const dialog = showPanel("Rename", "rename", form, refusal);
  input.select();
  input.focus();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const params = { textDocument: { uri: document.uri }, position, newName: input.value };
    document.client.request<WorkspaceEdit>("textDocument/rename", params).then(
      (edit) => (dialog.open && document.applyEdit(edit), dialog.close(), document.view.focus()),
      (error: Error) => (refusal.textContent = error.message),
    );
  });
}
