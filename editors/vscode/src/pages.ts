// Play, Print and Save: gets a page or a picture from the server, and hands it to a browser or to a file.

import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";

import { makePage, type Page, type Publisher, type View } from "../../shared/page";
import type { PictureAnswer, PictureOrder } from "../../shared/preview/messages";
import { plain } from "./plain-text";
import { ownFiles } from "./own-files";

export class Pages {
  /** Without `show`, a page is saved for the user to open. */
  constructor(
    private readonly extension: vscode.Uri,
    private readonly currentClient: () => BaseLanguageClient | undefined,
    private readonly show: ((page: Page) => Promise<void>) | undefined,
  ) {}

  async open(document: vscode.TextDocument | undefined, view: View): Promise<void> {
    if (this.show === undefined) {
      void vscode.window.showInformationMessage(
        "VS Code for the web cannot open this. Save it, and open the file in your browser.",
      );
      return this.save(document, view);
    }
    const page = await this.make(document, view, true);
    return page === undefined ? undefined : this.show(page);
  }

  async save(document: vscode.TextDocument | undefined, view: View): Promise<void> {
    const page = await this.make(document, view, false);
    if (document === undefined || page === undefined) {
      return;
    }
    const name = document.uri.path.replace(/^.*\/|\.boggle$/gi, "");
    const [ending, bytes] = typeof page === "string" ? ["html", new TextEncoder().encode(page)] : ["pdf", page];
    await saveBeside(document, `${name}${view === "game" ? "" : `-${view}`}.${ending}`, bytes);
  }

  async picture(document: vscode.TextDocument | undefined, order: PictureOrder): Promise<PictureAnswer | null> {
    const params = { textDocument: { uri: document?.uri.toString() }, ...order };
    const asking = this.currentClient()?.sendRequest<PictureAnswer | null>("boggle/picture", params);
    return (await asking?.catch((error: Error) => ({ refusal: error.message }))) ?? null;
  }

  /** When there is no page, the user has been told why. */
  private async make(
    document: vscode.TextDocument | undefined,
    view: View,
    allDays: boolean,
  ): Promise<Page | undefined> {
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
      fetchFile: ownFiles(this.extension),
    };
    return makePage(publisher, { view, allDays });
  }
}

/** Asks where to save it, and suggests the document's folder, or else the workspace's. */
export async function saveBeside(
  document: vscode.TextDocument | undefined,
  name: string,
  bytes: Uint8Array,
): Promise<void> {
  const own = document?.uri.path.startsWith("/") ? document.uri : undefined;
  const file = own && (document?.isUntitled ? vscode.Uri.file(own.path) : own);
  const folder = file ? vscode.Uri.joinPath(file, "..") : vscode.workspace.workspaceFolders?.[0]?.uri;
  const ending = name.replace(/^.*\./, "");
  const filters = { [ending.toUpperCase()]: [ending] };
  const target = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters,
  });
  if (target) {
    await vscode.workspace.fs.writeFile(target, bytes);
  }
}
