// A language client whose server is the WebAssembly one.

import * as vscode from "vscode";
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  BaseLanguageClient,
  type DataCallback,
  type LanguageClientOptions,
  type Message,
  type MessageTransports,
} from "vscode-languageclient";

import type { Platform } from "../../../shared/server/messages";
import { WasmServer } from "../../../shared/server/wasm-server";
import { ownFiles } from "../own-files";
import { Files } from "./files";

export class WasmClient extends BaseLanguageClient {
  constructor(
    private readonly extension: vscode.Uri,
    private readonly startThread: Platform["startThread"],
    options: LanguageClientOptions,
    private readonly home?: vscode.Uri,
  ) {
    super("boggle", "Boggle", options);
    this.onNotification("boggle/report", ({ text }: { text: string }) => {
      const opening = vscode.workspace.openTextDocument({ content: text, language: "plaintext" });
      void opening.then((report) => vscode.window.showTextDocument(report));
    });
  }

  protected async createMessageTransports(): Promise<MessageTransports> {
    const fetchFile = ownFiles(this.extension);
    const module = await WebAssembly.compile(new Uint8Array(await fetchFile("server.wasm")));
    const files = new Files(this.home, () =>
      server.send({ method: "workspace/didChangeWatchedFiles", params: { changes: [] } }),
    );
    const reader = new Reader();
    const platform: Platform = { module, startThread: this.startThread, fetch: (need) => files.fetch(need), fetchFile };
    const server = new WasmServer(platform, (message) => reader.receive?.({ jsonrpc: "2.0", ...message }));
    return { reader, writer: new Writer(server, files) };
  }
}

class Reader extends AbstractMessageReader {
  receive: DataCallback | undefined;

  listen(callback: DataCallback): vscode.Disposable {
    this.receive = callback;
    return new vscode.Disposable(() => (this.receive = undefined));
  }
}

class Writer extends AbstractMessageWriter {
  constructor(
    private readonly server: WasmServer,
    private readonly files: Files,
  ) {
    super();
  }

  write(message: Message): Promise<void> {
    this.server.send(message as object);
    return Promise.resolve();
  }

  end(): void {
    this.server.stop();
    this.files.dispose();
  }
}
