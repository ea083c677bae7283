// Keeps the server's copy of the text the same as the editor's, and drops answers that are about an older one.

import { isolateHistory } from "@codemirror/commands";
import { type ChangeSpec, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Position, Range, TextDocumentEdit, TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";

import type { Client } from "../client";

export function positionAt(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export function offsetAt(text: Text, { line, character }: Position): number {
  return line < text.lines ? Math.min(text.line(line + 1).from + character, text.line(line + 1).to) : text.length;
}

export const rangeOf = (text: Text, { from, to }: { from: number; to: number }): Range => ({
  start: positionAt(text, from),
  end: positionAt(text, to),
});

export const spanOf = (text: Text, { start, end }: Range): { from: number; to: number } => ({
  from: offsetAt(text, start),
  to: offsetAt(text, end),
});

export class SyncedDocument {
  readonly view = new EditorView();
  uri = "";
  /** It never repeats, even for another puzzle. */
  version = 0;
  private readonly watchers: ((update: ViewUpdate | undefined) => void)[] = [];

  constructor(readonly client: Client) {
    client.on("workspace/inlayHint/refresh", () => this.tell(undefined));
    client.on("workspace/applyEdit", ({ edit }: { edit: WorkspaceEdit }) => ({ applied: this.applyEdit(edit) }));
  }

  get text(): Text {
    return this.view.state.doc;
  }

  get cursor(): Position {
    return positionAt(this.text, this.view.state.selection.main.head);
  }

  open(uri: string, text: string, extensions: Extension): void {
    if (this.uri) {
      this.client.notify("textDocument/didClose", { textDocument: { uri: this.uri } });
    }
    const listener = EditorView.updateListener.of((update) => this.follow(update));
    this.view.setState(EditorState.create({ doc: text, extensions: [listener, extensions] }));
    this.uri = uri;
    const textDocument = { uri, languageId: "boggle", version: ++this.version, text: this.text.toString() };
    this.client.notify("textDocument/didOpen", { textDocument });
    this.tell(undefined);
  }

  /** Without an update, anything may have changed. */
  watch(watcher: (update: ViewUpdate | undefined) => void): void {
    this.watchers.push(watcher);
  }

  /** Resolves to nothing if the text has changed meanwhile, or if there is no answer to be had. */
  async ask<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result | undefined> {
    const version = this.version;
    const asking = this.client.request<Result>(method, { textDocument: { uri: this.uri }, ...params }, signal);
    const result = await asking.catch(() => undefined);
    return version === this.version && !signal?.aborted ? result : undefined;
  }

  /** Says that unfinished text is meant, as saving does in other editors. */
  finishTyping(): void {
    this.client.notify("textDocument/didSave", { textDocument: { uri: this.uri } });
  }

  applyEdit({ documentChanges }: WorkspaceEdit): boolean {
    const [{ textDocument, edits }] = documentChanges as [TextDocumentEdit];
    return this.apply(textDocument.version, edits as TextEdit[]);
  }

  /** Edits for another version are refused. The others are one step of undo. */
  apply(version: number | null, edits: TextEdit[]): boolean {
    if (version === this.version) {
      this.change(edits.map(({ range, newText }) => ({ ...spanOf(this.text, range), insert: newText })));
      return true;
    }
    return false;
  }

  change(changes: ChangeSpec): void {
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  private follow(update: ViewUpdate): void {
    if (update.docChanged) {
      const contentChanges: object[] = [];
      // The last comes first, so that each range is still right when the server applies it.
      update.changes.iterChanges((from, to, _from, _to, inserted) => {
        contentChanges.unshift({ range: rangeOf(update.startState.doc, { from, to }), text: inserted.toString() });
      });
      const textDocument = { uri: this.uri, version: ++this.version };
      this.client.notify("textDocument/didChange", { textDocument, contentChanges });
    }
    this.tell(update);
  }

  private tell(update: ViewUpdate | undefined): void {
    this.watchers.forEach((watcher) => watcher(update));
  }
}
