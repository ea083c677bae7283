// "Boggle: Open Preview": a panel that follows the cursor.

import * as vscode from "vscode";
import { type BaseLanguageClient, LSPErrorCodes, ResponseError } from "vscode-languageclient";

import { type Answer, Follower } from "../../shared/preview/follower";
import type { Edits, ToPage } from "../../shared/preview/messages";
import { applyEdits } from "./edits";
import { type Pages, saveBeside } from "./pages";
import { openPanel } from "./panel";
import type { FromPreview, ToPreview } from "./panel-messages";

/** In milliseconds. The client has to send a change before the server is asked about it. */
const DELAY = 15;

export class Preview {
  private panel: vscode.WebviewPanel | undefined;
  private editor: vscode.TextEditor | undefined;
  private shown: vscode.TextDocument | undefined;
  private readonly follower = new Follower(({ start: { line, character } }) => {
    if (this.editor) {
      this.editor.selection = new vscode.Selection(line, character, line, character);
    }
  });
  private asking: vscode.CancellationTokenSource | undefined;

  constructor(
    private readonly extension: vscode.Uri,
    private readonly currentClient: () => BaseLanguageClient | undefined,
    private readonly pages: Pages,
  ) {}

  /** The active puzzle, or the one that the panel shows while that has the focus. */
  get document(): vscode.TextDocument | undefined {
    return (puzzleEditor(vscode.window.activeTextEditor) ?? (this.panel && this.editor))?.document;
  }

  open(): void {
    this.follow(vscode.window.activeTextEditor);
    if (this.panel) {
      this.panel.reveal(undefined, true);
      return;
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const panel = (this.panel = openPanel(this.extension, "preview", "Boggle Preview", place));
    const updateFor = (uri: vscode.Uri): void =>
      void (uri.toString() === this.editor?.document.uri.toString() && this.update());
    const listeners = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: FromPreview) => this.receive(message)),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor === this.editor && this.update()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => updateFor(document.uri)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => updateFor(uri)),
      // The server publishes after each analysis, so this also covers a changed list and a restart.
      vscode.languages.onDidChangeDiagnostics(({ uris }) => uris.forEach(updateFor)),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.asking?.cancel();
      this.panel = this.shown = undefined;
      this.follower.choose(undefined);
    });
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    this.editor = puzzleEditor(editor) ?? this.editor;
    void this.update();
  }

  private async receive(message: FromPreview): Promise<void> {
    if (message.kind === "page") {
      return this.pages.open(this.editor?.document, message.view);
    }
    if (message.kind === "draw") {
      return this.post({ kind: "drawn", answer: await this.pages.picture(this.shown, message.order) });
    }
    if (message.kind === "save") {
      return saveBeside(this.shown, message.name, message.bytes);
    }
    if (message.kind === "edit") {
      return this.change(message.edits, message.version);
    }
    this.follower.choose(message.kind === "tile" ? message.cell : undefined);
    return this.update();
  }

  private async update(): Promise<void> {
    this.asking?.cancel();
    const { token } = (this.asking = new vscode.CancellationTokenSource());
    this.post({ kind: "waiting" });
    await new Promise((resolve) => setTimeout(resolve, DELAY));
    if (token.isCancellationRequested || !this.panel?.visible) {
      return;
    }
    try {
      const message = await this.ask(token);
      if (!token.isCancellationRequested) {
        this.post(message);
      }
    } catch (error) {
      // A change that overtakes a request brings an update of its own.
      const wasOvertaken = error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified;
      if (!token.isCancellationRequested && !wasOvertaken) {
        this.post({ kind: "note", note: `There is no preview: ${(error as Error).message}` });
      }
    }
  }

  private async ask(token: vscode.CancellationToken): Promise<ToPage> {
    const [client, editor] = [this.currentClient(), this.editor];
    if (!client || !editor || editor.document.isClosed) {
      return {
        kind: "note",
        note: client ? "Open a .boggle file to see its boards here." : "The Boggle server is not running.",
      };
    }
    const { document, selection } = editor;
    const place = client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
    return this.follower.ask(document.uri.toString(), place.position, async (tile) => {
      const answer = await client.sendRequest<Answer | null>("boggle/preview", { ...place, tile }, token);
      if (token.isCancellationRequested || (answer && answer.version !== document.version)) {
        return undefined;
      }
      this.shown = document;
      return answer;
    });
  }

  private async change(edits: Edits, version: number): Promise<void> {
    const [client, document] = [this.currentClient(), this.shown];
    if (client && document && (await applyEdits(client, document, version, edits))) {
      // Undo goes to whatever has the focus.
      await vscode.window.showTextDocument(document, this.editor?.viewColumn);
    }
  }

  private post(message: ToPreview): void {
    void this.panel?.webview.postMessage(message);
  }
}

function puzzleEditor(editor: vscode.TextEditor | undefined): vscode.TextEditor | undefined {
  return editor?.document.languageId === "boggle" ? editor : undefined;
}
