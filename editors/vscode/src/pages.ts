// Play, Print and Save: gets a page from the server, and hands it to a browser or to a file.

import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";

import { makePage, type Publisher, type View } from "../../shared/page";
import { plain } from "./plain-text";

export class Pages {
  /** Without `show`, a page is saved for the user to open. */
  constructor(
    private readonly currentClient: () => BaseLanguageClient | undefined,
    private readonly show: ((html: string) => Promise<void>) | undefined,
  ) {}

  async open(document: vscode.TextDocument | undefined, view: View): Promise<void> {
    if (this.show === undefined) {
      void vscode.window.showInformationMessage(
        "VS Code for the web cannot open a page. Save it, and open the file in your browser.",
      );
      return this.save(document, view);
    }
    const html = await this.make(document, view);
    return html === undefined ? undefined : this.show(html);
  }

  async save(document: vscode.TextDocument | undefined, view: View): Promise<void> {
    const html = await this.make(document, view);
    if (document === undefined || html === undefined) {
      return;
    }
    const { uri, isUntitled } = document;
    const path = `${uri.path.replace(/\.boggle$/i, "")}${view === "game" ? "" : `-${view}`}.html`;
    const beside = isUntitled ? vscode.Uri.file(path) : uri.with({ path });
    const defaultUri = path.startsWith("/") ? beside : undefined;
    const target = await vscode.window.showSaveDialog({ defaultUri, filters: { "Web page": ["html"] } });
    if (target) {
      await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(html));
    }
  }

  /** When there is no page, the user has been told why. */
  private async make(document: vscode.TextDocument | undefined, view: View): Promise<string | undefined> {
    const client = this.currentClient();
    if (!client || !document) {
      void vscode.window.showWarningMessage(
        client ? "Open a .boggle file first." : "The Boggle server is not running.",
      );
      return undefined;
    }
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const publisher: Publisher = {
      request: (options) => client.sendRequest("boggle/page", { textDocument, ...options }),
      refuse: (message, choice) =>
        vscode.window.showWarningMessage(plain(message), ...(choice ? [choice] : [])).then(Boolean),
      note: (message) => void vscode.window.showInformationMessage(plain(message)),
    };
    return makePage(publisher, { view });
  }
}
