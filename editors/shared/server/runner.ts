// One worker with a server in it: it gets the files that it asks for, and its requests are told from other workers'.

import type { Message, Need, Platform, Thread } from "./messages";

let runners = 0;

export class Runner {
  private readonly prefix = `worker ${++runners} `;
  private readonly thread: Thread;
  private isStopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly toOwner: (message: Message) => void,
    onDeath: () => void,
  ) {
    this.thread = platform.startThread(
      (text) => this.isStopped || this.receive(JSON.parse(text) as Message),
      () => this.isStopped || onDeath(),
    );
    this.thread.postMessage({ module: platform.module });
  }

  send(messages: Message[]): void {
    this.thread.postMessage({ messages: messages.map((message) => JSON.stringify(message)) });
  }

  /** Passes on the editor's reply, if the request was this worker's. */
  offerReply(reply: Message): void {
    if (typeof reply.id === "string" && reply.id.startsWith(this.prefix)) {
      this.send([{ ...reply, id: Number(reply.id.slice(this.prefix.length)) }]);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.thread.terminate();
  }

  private receive(message: Message): void {
    if (message.method === "boggle/needFile") {
      void this.supply(message.params as Need);
    } else {
      const isRequest = message.method !== undefined && message.id !== undefined;
      this.toOwner(isRequest ? { ...message, id: `${this.prefix}${message.id}` } : message);
    }
  }

  private async supply(need: Need): Promise<void> {
    const own = /^boggle:(words-\w+\.txt)$/.exec(need.name)?.[1];
    const file = await (own === undefined
      ? this.platform.fetch(need).catch((error: Error) => ({ refusal: error.message }))
      : this.platform.fetchFile(own).then(
          (bytes) => ({ bytes }),
          () => ({ refusal: say("these words have to be fetched once while you are online") }),
        ));
    this.thread.postMessage({ need, file });
  }
}
