import type { Platform } from "./messages";

/** `script` is the address of `web-worker.ts`, bundled. */
export function webThreads(script: string): Platform["startThread"] {
  return (receive, onDeath) => {
    const worker = new Worker(script);
    worker.onmessage = (event: MessageEvent<string>) => receive(event.data);
    worker.onerror = onDeath;
    return worker;
  };
}
