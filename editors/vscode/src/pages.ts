// Play, Print and Save: gets a page from the server, and hands it to a browser or to a file.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";

import { plain } from "./plain-text";

type View = "game" | "worksheets" | "answers";
type Answer = { html: string; warnings: string[] } | { refusal: string; rude: boolean; outside: boolean } | null;
interface Allowed {
  allowRude?: boolean;
  allowOutsideLists?: boolean;
}

export const PAGE_COMMANDS = new Map<string, View>([
  ["boggle.play", "game"],
  ["boggle.printWorksheets", "worksheets"],
  ["boggle.printAnswers", "answers"],
]);
const MOST_KEPT = 20;

/**
 * The browser may be on another machine than the extension, where a file would be out of its reach.
 * So pages are served on the loopback address, which VS Code forwards, under names that cannot be guessed.
 */
export class Pages implements vscode.Disposable {
  private readonly kept = new Map<string, string>();
  private readonly server = createServer((request, response) => {
    const html = this.kept.get(request.url ?? "");
    response.writeHead(html ? 200 : 404, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" });
    response.end(html ?? "This page is gone. Open it again from the editor.");
  });
  private listening: Promise<unknown> | undefined;

  constructor(private readonly currentClient: () => LanguageClient | undefined) {}

  async open(document: vscode.TextDocument | undefined, view: View): Promise<void> {
    const html = await this.make(document, view);
    if (html === undefined) {
      return;
    }
    const name = `/${randomUUID()}`;
    this.kept.set(name, html);
    [...this.kept.keys()].slice(0, -MOST_KEPT).forEach((old) => this.kept.delete(old));
    await (this.listening ??= once(this.server.listen(0, "127.0.0.1"), "listening"));
    const local = vscode.Uri.parse(`http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`);
    // `openExternal` forwards the port by itself, but code-server drops the path as it does so.
    const root = vscode.env.uiKind === vscode.UIKind.Web ? await vscode.env.asExternalUri(local) : local;
    await vscode.env.openExternal(vscode.Uri.joinPath(root, name));
  }

  async save(document: vscode.TextDocument | undefined): Promise<void> {
    const html = await this.make(document, "game");
    if (document === undefined || html === undefined) {
      return;
    }
    const beside = vscode.Uri.file(`${document.fileName.replace(/\.boggle$/i, "")}.html`);
    const defaultUri = document.uri.path.startsWith("/") ? beside : undefined;
    const target = await vscode.window.showSaveDialog({ defaultUri, filters: { "Web page": ["html"] } });
    if (target) {
      await vscode.workspace.fs.writeFile(target, Buffer.from(html));
    }
  }

  dispose(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** When there is no page, the user has been told why. */
  private async make(
    document: vscode.TextDocument | undefined,
    view: View,
    allowed: Allowed = {},
  ): Promise<string | undefined> {
    const client = this.currentClient();
    const textDocument = document && client?.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const answer =
      textDocument && (await client?.sendRequest<Answer>("boggle/page", { textDocument, view, ...allowed }));
    if (!answer) {
      void vscode.window.showWarningMessage(
        client ? "Open a .boggle file first." : "The Boggle server is not running.",
      );
      return undefined;
    }
    if ("refusal" in answer) {
      const choices = answer.rude ? ["Publish Anyway"] : answer.outside ? ["Use Them"] : [];
      const choice = await vscode.window.showWarningMessage(
        plain(`There is no page yet: ${answer.refusal}.`),
        ...choices,
      );
      return (
        choice &&
        this.make(document, view, { ...allowed, ...(answer.rude ? { allowRude: true } : { allowOutsideLists: true }) })
      );
    }
    answer.warnings.forEach((note) => void vscode.window.showInformationMessage(plain(`Note that ${note}.`)));
    return answer.html;
  }
}
