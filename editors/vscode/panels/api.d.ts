declare function acquireVsCodeApi<Message>(): { postMessage(message: Message): void };
