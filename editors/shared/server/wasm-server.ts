// The WebAssembly server as an editor sees it: one peer that speaks LSP, whichever workers are behind it.

import { Memory } from "./memory";
import { CONTENT_MODIFIED, INTERNAL_ERROR, type Message, type Platform } from "./messages";
import { Runner } from "./runner";

const MOST_DEATHS_FOR_ONE_TEXT = 3;
/** In milliseconds. A worker that has kept a request this long is ended when the text changes. */
const PATIENCE = 5000;
const gaveUp = (): string =>
  say("The puzzle could not be worked out, perhaps for lack of memory. Your text is safe, and any change tries again.");

export class WasmServer {
  private main: Runner | undefined;
  /** By job. Each has a worker of its own, so that typing is not held up and ending the worker cancels it. */
  private readonly searches = new Map<unknown, Runner>();
  private readonly memory = new Memory();
  /** The main worker's requests, with when each was sent. New Puzzle may take its time. */
  private readonly pending = new Map<Message["id"], number>();
  /** The tokens of the progress that the editor is showing. */
  private readonly progress = new Set<unknown>();
  private deaths = 0;

  constructor(
    private readonly platform: Platform,
    private readonly toEditor: (message: Message) => void,
  ) {
    this.start();
  }

  send(message: Message): void {
    const { id, method } = message;
    this.memory.note(message);
    if (method === undefined) {
      this.main?.offerReply(message);
    } else if (id !== undefined && !this.main) {
      this.toEditor({ id, error: { code: INTERNAL_ERROR, message: gaveUp() } });
    } else if (id !== undefined) {
      this.pending.set(id, method === "boggle/newPuzzle" ? Infinity : performance.now());
      this.main?.send([message]);
    } else {
      this.main?.send([message]);
      if (/didOpen|didChange(WatchedFiles)?$/.test(method)) {
        this.deaths = 0;
        if (!this.main || performance.now() - Math.min(...this.pending.values()) > PATIENCE) {
          this.restart();
        }
      }
    }
  }

  stop(): void {
    [...this.searches.values(), this.main].forEach((runner) => runner?.stop());
    this.searches.clear();
    this.main = undefined;
  }

  private receive(message: Message): void {
    const { job, token, value } = (message.params ?? {}) as { job?: number; token?: unknown; value?: { kind: string } };
    if (message.method === "boggle/search") {
      const toMain = (own: Message): void => this.main?.send([own]);
      const runner = new Runner(this.platform, toMain, () => toMain({ method: "boggle/searchDone", params: { job } }));
      this.searches.set(job, runner);
      runner.send([message]);
    } else if (message.method === "boggle/endSearch") {
      this.searches.get(job)?.stop();
      this.searches.delete(job);
    } else if (message.method !== undefined || this.pending.delete(message.id)) {
      // A new worker answers `initialize` again, and nobody is waiting for that.
      this.toEditor(message);
    }
    if (message.method === "$/progress") {
      this.progress[value?.kind === "end" ? "delete" : "add"](token);
    }
  }

  private start(): void {
    this.main = new Runner(
      this.platform,
      (message) => this.receive(message),
      () => (this.deaths++, this.restart()),
    );
    this.main.send(this.memory.messages());
  }

  private restart(): void {
    this.stop();
    const unanswered = [...this.pending.keys()];
    this.pending.clear();
    this.progress.forEach((token) => this.receive({ method: "$/progress", params: { token, value: { kind: "end" } } }));
    if (this.deaths < MOST_DEATHS_FOR_ONE_TEXT) {
      this.start();
    } else {
      for (const uri of this.memory.uris) {
        this.toEditor({ method: "textDocument/publishDiagnostics", params: { uri, diagnostics: [] } });
      }
      this.toEditor({ method: "window/showMessage", params: { type: 1, message: gaveUp() } });
    }
    const error = { code: CONTENT_MODIFIED, message: "The server was started again." };
    unanswered.forEach((id) => this.toEditor({ id, error }));
    this.toEditor({ id: `refresh ${performance.now()}`, method: "workspace/inlayHint/refresh" });
  }
}
