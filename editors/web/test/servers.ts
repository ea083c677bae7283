// The native server and the built WebAssembly one, behind one interface, without a browser.

import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import * as path from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

import { StreamMessageReader, StreamMessageWriter } from "vscode-languageserver-protocol/node";

import type { Message, Platform } from "../../shared/server/messages";
import { WasmServer } from "../../shared/server/wasm-server";

const AS_A_WEB_WORKER = `const { parentPort } = require("node:worker_threads");
  globalThis.self = globalThis;
  globalThis.postMessage = (message) => parentPort.postMessage(message);
  parentPort.on("message", (data) => self.onmessage({ data }));`;

export function nativeServer(program: string, env = {}) {
  return connect((receive) => {
    const child = spawn(program, { env, stdio: ["pipe", "pipe", "inherit"] });
    new StreamMessageReader(child.stdout).listen((message) => receive(message as Message));
    const writer = new StreamMessageWriter(child.stdin);
    return { send: (message) => void writer.write({ jsonrpc: "2.0", ...message }), stop: () => child.kill() };
  });
}

export function wasmServer() {
  return connect(startWasm);
}

export function startWasm(receive: (message: Message) => void) {
  const platform: Platform = {
    module: new WebAssembly.Module(readFileSync("dist/server.wasm")),
    startThread: (receive, onDeath) =>
      new Worker(AS_A_WEB_WORKER + readFileSync("dist/worker.js", "utf8"), { eval: true, execArgv: [] })
        .on("message", receive)
        .on("error", onDeath),
    fetchFile: (name) => Promise.resolve(readFileSync(`dist/${name}`)),
    fetch({ uri, name }) {
      const file = path.resolve(fileURLToPath(uri), "..", name);
      return Promise.resolve(existsSync(file) ? { bytes: readFileSync(file) } : {});
    },
  };
  return new WasmServer(platform, receive);
}

async function connect(start: (receive: (message: Message) => void) => { send(message: Message): void; stop(): void }) {
  const waiting = new Map<unknown, (message: Message) => void>();
  const server = start((message) =>
    waiting.get(message.method ? (message.params as { uri?: string })?.uri : message.id)?.(message),
  );
  const next = (key: unknown) => new Promise<Message>((resolve) => waiting.set(key, resolve));
  async function request(method: string, params: object) {
    const id = waiting.size;
    server.send({ id, method, params });
    const { result, error } = await next(id);
    if (error) {
      throw new Error(error.message);
    }
    return result;
  }
  await request("initialize", { capabilities: {} });
  server.send({ method: "initialized", params: {} });
  return {
    request,
    stop: () => server.stop(),
    /** Resolves to the diagnostics. */
    async open(uri: string, text: string) {
      server.send({
        method: "textDocument/didOpen",
        params: { textDocument: { uri, languageId: "boggle", version: 1, text } },
      });
      return (await next(uri)).params;
    },
  };
}
