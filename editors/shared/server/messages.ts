// What passes between a worker, its owner and the editor.

/** A JSON-RPC request, notification or reply. */
export interface Message {
  id?: number | string | null;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string };
}

/** A path as the document writes it. A folder's ends in `/`, and it holds a name on each line. */
export interface Need {
  uri: string;
  name: string;
  mostBytes: number;
}

/** With neither bytes nor a refusal, there is no such file. */
export interface Fetched {
  bytes?: Uint8Array;
  isOutside?: boolean;
  refusal?: string;
}

export type ToWorker = { module: WebAssembly.Module } | { messages: string[] } | { need: Need; file: Fetched };

export interface Thread {
  postMessage(message: ToWorker): void;
  terminate(): unknown;
}

/** Gets one of the files that come with the server. */
export type FetchFile = (name: string) => PromiseLike<Uint8Array>;

/** What the place where the server runs has to provide. */
export interface Platform {
  module: WebAssembly.Module;
  startThread(receive: (message: string) => void, onDeath: () => void): Thread;
  fetch(need: Need): Promise<Fetched>;
  fetchFile: FetchFile;
}

export const CONTENT_MODIFIED = -32801;
export const INTERNAL_ERROR = -32603;
