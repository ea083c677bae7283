// The browser may be on another machine than the extension, where a file would be out of its reach.
// So pages are served on the loopback address, which VS Code forwards, under names that cannot be guessed.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import * as vscode from "vscode";

import type { Page } from "../../../shared/page";

const MOST_KEPT = 20;

export class PageServer implements vscode.Disposable {
  private readonly kept = new Map<string, Page>();
  private readonly server = createServer((request, response) => {
    const page = this.kept.get(request.url ?? "");
    const type = typeof page === "object" ? "application/pdf" : "text/html; charset=utf-8";
    response.writeHead(page ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-store" });
    response.end(page ?? "This page is gone. Open it again from the editor.");
  });
  private listening: Promise<unknown> | undefined;

  async show(page: Page): Promise<void> {
    const name = `/${randomUUID()}${typeof page === "string" ? "" : ".pdf"}`;
    this.kept.set(name, page);
    [...this.kept.keys()].slice(0, -MOST_KEPT).forEach((old) => this.kept.delete(old));
    await (this.listening ??= once(this.server.listen(0, "127.0.0.1"), "listening"));
    const local = vscode.Uri.parse(`http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`);
    // `openExternal` forwards the port by itself, but code-server drops the path as it does so.
    const root = vscode.env.uiKind === vscode.UIKind.Web ? await vscode.env.asExternalUri(local) : local;
    await vscode.env.openExternal(vscode.Uri.joinPath(root, name));
  }

  dispose(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
