// The studio's end of the protocol: requests with promises, and a handler for each of the server's methods.

import type { InitializeResult } from "vscode-languageserver-protocol";

import type { Message, Platform } from "../../shared/server/messages";
import { WasmServer } from "../../shared/server/wasm-server";

const CAPABILITIES = {
  textDocument: {
    hover: { contentFormat: ["markdown"] },
    publishDiagnostics: { tagSupport: { valueSet: [1] } },
    completion: { completionItem: { snippetSupport: true } },
    codeAction: { codeActionLiteralSupport: {}, isPreferredSupport: true },
  },
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true }, inlayHint: { refreshSupport: true } },
  window: { workDoneProgress: true },
};

export class Client {
  /** The names of the semantic tokens, by number. */
  readonly tokenTypes: Promise<string[]>;
  private readonly server: Promise<WasmServer>;
  private readonly waiting = new Map<Message["id"], (reply: Message) => void>();
  private readonly handlers: [string, (params: never) => unknown][] = [];
  private requests = 0;

  /** Messages wait, in order, until the server has been fetched. */
  constructor(platform: Promise<Platform>) {
    this.server = platform.then((ready) => new WasmServer(ready, (message) => this.receive(message)));
    const params = { capabilities: CAPABILITIES, initializationOptions: { hoverPictures: true } };
    this.tokenTypes = this.request<InitializeResult>("initialize", params).then(
      ({ capabilities }) => capabilities.semanticTokensProvider?.legend.tokenTypes ?? [],
    );
  }

  /** For a request, the first handler's value is the reply. */
  on<Params>(method: string, handler: (params: Params) => unknown): void {
    this.handlers.push([method, handler]);
  }

  notify(method: string, params: object): void {
    this.send({ method, params });
  }

  request<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result> {
    const id = ++this.requests;
    signal?.addEventListener("abort", () => this.waiting.has(id) && this.notify("$/cancelRequest", { id }));
    this.send({ id, method, params });
    return new Promise((resolve, reject) => {
      this.waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result as Result),
      );
    });
  }

  private send(message: Message): void {
    void this.server.then((server) => server.send(message));
  }

  private receive(message: Message): void {
    const { id, method, params } = message;
    if (method === undefined) {
      this.waiting.get(id)?.(message);
      this.waiting.delete(id);
      return;
    }
    const [result = null] = this.handlers
      .filter(([own]) => own === method)
      .map(([, handle]) => handle(params as never));
    if (id !== undefined) {
      this.send({ id, result });
    }
  }
}
