// The WebAssembly server as an editor sees it: one peer that speaks LSP, whichever workers are behind it.

import { CONTENT_MODIFIED, INTERNAL_ERROR, type Message, type Platform } from "./messages";
import { Runner } from "./runner";
import { commandOf, isSearch, Search } from "./search";

const MOST_DEATHS_FOR_ONE_TEXT = 3;
/** In milliseconds. A worker that has kept a request this long is ended when the text changes. */
const PATIENCE = 5000;
const GAVE_UP =
  "The puzzle could not be worked out, perhaps for lack of memory. Your text is safe, and any change tries again.";

const uriOf = ({ params }: Message): string | undefined =>
  (params as { textDocument?: { uri: string } } | undefined)?.textDocument?.uri;

export class WasmServer {
  private main: Runner | undefined;
  private readonly searches = new Set<Search>();
  /** All that a new worker has to be told. */
  private history: Message[] = [];
  /** The main worker's requests, with when each was sent. */
  private readonly pending = new Map<Message["id"], number>();
  private deaths = 0;

  constructor(
    private readonly platform: Platform,
    private readonly toEditor: (message: Message) => void,
  ) {
    this.start();
  }

  send(message: Message): void {
    if (message.method === undefined) {
      this.runners().forEach((runner) => runner.offerReply(message));
    } else if (message.id === undefined) {
      this.notify(message);
    } else if (isSearch(message)) {
      const onEnd = (): void => void this.searches.delete(search);
      const search = new Search(this.platform, this.history, message, this.toEditor, onEnd);
      this.searches.add(search);
    } else if (message.method === "shutdown" || commandOf(message) === "boggle.cancel") {
      this.searches.forEach((search) => search.cancel());
      this.toEditor({ id: message.id, result: null });
    } else if (this.main) {
      this.history.push(...(message.method === "initialize" ? [message] : []));
      this.pending.set(message.id, performance.now());
      this.main.send([message]);
    } else {
      this.toEditor({ id: message.id, error: { code: INTERNAL_ERROR, message: GAVE_UP } });
    }
  }

  stop(): void {
    this.searches.forEach((search) => search.cancel());
    this.main?.stop();
  }

  private runners(): Runner[] {
    return [...this.searches].map(({ runner }) => runner).concat(this.main ?? []);
  }

  private notify(message: Message): void {
    const uri = uriOf(message);
    if (message.method === "$/cancelRequest" || message.method === "window/workDoneProgress/cancel") {
      const { id, token } = message.params as { id?: unknown; token?: unknown };
      const isMeant = (search: Search): boolean => (token ? search.token === token : search.request.id === id);
      [...this.searches].filter(isMeant).forEach((search) => search.cancel());
    } else if (message.method === "textDocument/didClose") {
      this.history = this.history.filter((earlier) => uriOf(earlier) !== uri);
    } else if (uri !== undefined || message.method === "workspace/didChangeConfiguration") {
      this.history.push(message);
    }
    this.runners().forEach((runner) => runner.send([message]));
    if (/didOpen|didChange(WatchedFiles)?$/.test(message.method ?? "")) {
      this.deaths = 0;
      const [oldest = Infinity] = this.pending.values();
      if (!this.main || performance.now() - oldest > PATIENCE) {
        this.restart();
      }
    }
  }

  private start(): void {
    const receive = (message: Message): void => {
      // A new worker answers `initialize` again, and nobody is waiting for that.
      if (message.method !== undefined || this.pending.delete(message.id)) {
        this.toEditor(message);
      }
    };
    this.main = new Runner(this.platform, receive, () => (this.deaths++, this.restart()));
    this.main.send(this.history);
  }

  private restart(): void {
    this.main?.stop();
    this.main = undefined;
    const unanswered = [...this.pending.keys()];
    this.pending.clear();
    if (this.deaths < MOST_DEATHS_FOR_ONE_TEXT) {
      this.start();
    } else {
      for (const uri of new Set(this.history.flatMap((message) => uriOf(message) ?? []))) {
        this.toEditor({ method: "textDocument/publishDiagnostics", params: { uri, diagnostics: [] } });
      }
      this.toEditor({ method: "window/showMessage", params: { type: 1, message: GAVE_UP } });
    }
    const error = { code: CONTENT_MODIFIED, message: "The server was started again." };
    unanswered.forEach((id) => this.toEditor({ id, error }));
    this.toEditor({ id: `refresh ${performance.now()}`, method: "workspace/inlayHint/refresh" });
  }
}
