// A text that the server has open for the screens that do not show it.

import type { Client } from "./client";

export class Mirror {
  private uri = "";
  private text = "";
  private version = 0;

  /** `source` gives the text as it is now, and the folder in which the server is to know it. */
  constructor(
    private readonly client: Client,
    private readonly source: { text: string; folder: string },
  ) {}

  get base(): { uri: string; text: string } {
    return { uri: `${this.source.folder}mirror.boggle`, text: this.source.text };
  }

  ask<Result>(method: string, params: object = {}, signal?: AbortSignal): Promise<Result> {
    const { uri, text } = this.base;
    if (uri !== this.uri) {
      this.close();
      this.client.notify("textDocument/didOpen", {
        textDocument: { uri, languageId: "boggle", version: ++this.version, text },
      });
    } else if (text !== this.text) {
      const textDocument = { uri, version: ++this.version };
      this.client.notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
      // It is not being typed.
      this.client.notify("textDocument/didSave", { textDocument });
    }
    [this.uri, this.text] = [uri, text];
    return this.client.request(method, { textDocument: { uri }, locale: SPEECH.locale, ...params }, signal);
  }

  close(): void {
    if (this.uri) {
      this.client.notify("textDocument/didClose", { textDocument: { uri: this.uri } });
    }
    this.uri = "";
  }
}
