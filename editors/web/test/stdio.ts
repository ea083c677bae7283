// The built WebAssembly server on the standard streams, for the protocol tests in `tests/integration`.

import { StreamMessageReader, StreamMessageWriter } from "vscode-languageserver-protocol/node";

import type { Message } from "../../shared/server/messages";
import { startWasm } from "./servers";

const writer = new StreamMessageWriter(process.stdout);
const server = startWasm((message) => void writer.write({ jsonrpc: "2.0", ...message }));
new StreamMessageReader(process.stdin).listen((message) => server.send(message as Message));
