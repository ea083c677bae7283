// What a new worker has to be told to take the place of a dead one: the start, the settings and each open text.

import type { Message } from "./messages";

interface Position {
  line: number;
  character: number;
}

interface Params {
  textDocument: { uri: string; version: number; text: string };
  contentChanges: { range?: { start: Position; end: Position }; text: string }[];
}

export class Memory {
  private readonly settings = new Map<string, Message>();
  private readonly documents = new Map<string, Params["textDocument"]>();

  get uris(): string[] {
    return [...this.documents.keys()];
  }

  note(message: Message): void {
    const { textDocument, contentChanges } = (message.params ?? {}) as Params;
    if (message.method === "initialize" || message.method === "workspace/didChangeConfiguration") {
      this.settings.set(message.method, message);
    } else if (message.method === "textDocument/didOpen") {
      this.documents.set(textDocument.uri, textDocument);
    } else if (message.method === "textDocument/didClose") {
      this.documents.delete(textDocument.uri);
    } else if (message.method === "textDocument/didChange") {
      const old = this.documents.get(textDocument.uri);
      if (old) {
        this.documents.set(old.uri, { ...old, ...textDocument, text: contentChanges.reduce(changed, old.text) });
      }
    }
  }

  messages(): Message[] {
    const open = (textDocument: object): Message => ({ method: "textDocument/didOpen", params: { textDocument } });
    return [...this.settings.values(), ...[...this.documents.values()].map(open)];
  }
}

function changed(text: string, { range, text: inserted }: Params["contentChanges"][number]): string {
  const [from, to] = range ? [offsetOf(text, range.start), offsetOf(text, range.end)] : [0, text.length];
  return text.slice(0, Math.min(from, to)) + inserted + text.slice(Math.max(from, to));
}

function offsetOf(text: string, { line, character }: Position): number {
  const lineEnd = /\r\n?|\n/g;
  for (let passed = 0; passed < line; passed++) {
    if (!lineEnd.test(text)) {
      return text.length;
    }
  }
  return Math.min(lineEnd.lastIndex + character, lineEnd.exec(text)?.index ?? text.length);
}
