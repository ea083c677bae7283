// A search for a board. It has a worker of its own, so that typing is not held up and ending the worker cancels it.

import { CANCELLED, INTERNAL_ERROR, type Message, type Platform } from "./messages";
import { Runner } from "./runner";

const COMMANDS = ["boggle.rollBoard", "boggle.fillBoard", "boggle.improveBoard"];
const FOR_THE_EDITOR = ["workspace/applyEdit", "window/showMessage"];
/** In milliseconds. A shorter search shows no progress. */
const PACE = 250;

export const commandOf = ({ method, params }: Message): string | undefined =>
  method === "workspace/executeCommand" ? (params as { command: string }).command : undefined;

export const isSearch = (request: Message): boolean =>
  request.method === "boggle/newPuzzle" || COMMANDS.includes(commandOf(request) ?? "");

export class Search {
  readonly runner: Runner;
  /** A command's progress is always shown, and a request's if it brings a token. */
  readonly token: unknown;
  private readonly timer = setInterval(() => this.report(), PACE);
  private step: object | undefined;
  private hasBegun = false;

  constructor(
    platform: Platform,
    history: Message[],
    readonly request: Message,
    private readonly toEditor: (message: Message) => void,
    private readonly onEnd: () => void,
  ) {
    const given = (request.params as { workDoneToken?: unknown }).workDoneToken;
    this.token = commandOf(request) ? `search ${request.id}` : given;
    const error = { code: INTERNAL_ERROR, message: "The search met a fault of its own, and nothing was changed." };
    this.runner = new Runner(
      platform,
      (message) => this.receive(message),
      () => this.end({ error }),
    );
    this.runner.send([...history, request]);
  }

  cancel(): void {
    this.end(commandOf(this.request) ? { result: null } : { error: { code: CANCELLED, message: "Canceled" } });
  }

  private receive(message: Message): void {
    if (message.method === undefined && message.id === this.request.id) {
      this.end(message);
    } else if (message.method === "boggle/progress") {
      this.step = message.params as object;
    } else if (FOR_THE_EDITOR.includes(message.method ?? "")) {
      this.toEditor(message);
    }
  }

  private report(): void {
    if (this.token === undefined || this.step === undefined) {
      return;
    }
    if (!this.hasBegun && commandOf(this.request)) {
      const params = { token: this.token };
      this.toEditor({ id: `progress ${this.request.id}`, method: "window/workDoneProgress/create", params });
    }
    this.progress({ kind: this.hasBegun ? "report" : "begin", cancellable: true, ...this.step });
    this.hasBegun = true;
  }

  private progress(value: object): void {
    this.toEditor({ method: "$/progress", params: { token: this.token, value } });
  }

  private end(reply: Message): void {
    clearInterval(this.timer);
    this.runner.stop();
    this.onEnd();
    if (this.hasBegun) {
      this.progress({ kind: "end" });
    }
    this.toEditor({ ...reply, id: this.request.id });
  }
}
