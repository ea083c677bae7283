// Runs inside a worker. An exception ends the worker, and its owner starts another.

import { initSync, Server } from "boggle-wasm";

import type { ToWorker } from "./messages";

/** Returns the function that takes the owner's messages. */
export function serve(send: (message: string) => void): (message: ToWorker) => void {
  Object.assign(globalThis, { sendFromServer: send });
  let server: Server;
  let isScheduled = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Work goes through the event loop, so that newer messages come first. A timer would add 4 ms.
  const { port1, port2 } = new MessageChannel();
  const schedule = (): void => {
    if (!isScheduled) {
      isScheduled = true;
      port2.postMessage(null);
    }
  };
  port1.onmessage = () => {
    isScheduled = false;
    clearTimeout(timer);
    const wait = server.work();
    if (wait === 0) {
      schedule();
    } else if (wait !== undefined) {
      timer = setTimeout(schedule, wait);
    }
  };
  return (message) => {
    if ("module" in message) {
      initSync({ module: message.module });
      server = new Server();
    } else if ("messages" in message) {
      message.messages.forEach((text) => server.receive(text));
    } else {
      const { need, file } = message;
      server.supply(need.uri, need.name, file.bytes, file.isOutside ?? false, file.refusal);
    }
    schedule();
  };
}
