import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { nativeServer, wasmServer } from "./servers";

const PROGRAM = process.env.BOGGLE_SERVER ?? "../../target/debug/boggle-lsp";

async function resultsOf(server: Awaited<ReturnType<typeof wasmServer>>, file: string) {
  const bytes = readFileSync(file);
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  const textDocument = { uri: pathToFileURL(file).href };
  const results = [await server.open(textDocument.uri, text), await server.request("boggle/page", { textDocument })];
  const range = { start: { line: 0, character: 0 }, end: { line: 9999, character: 0 } };
  const hints = (await server.request("textDocument/inlayHint", { textDocument, range })) as { position: object }[];
  for (const { position } of hints) {
    results.push(await server.request("boggle/preview", { textDocument, position }));
  }
  assert.ok(hints.length > 0, file);
  return [hints, results];
}

void test("every saved sample and example, and a seed's puzzles, are the same in WebAssembly as natively", async (context) => {
  const [native, wasm] = await Promise.all([nativeServer(PROGRAM), wasmServer()]);
  context.after(() => (native.stop(), wasm.stop()));
  const files = ["../../tests/saved", "../../docs/examples"].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".boggle"))
      .map((name) => `${folder}/${name}`),
  );
  assert.ok(files.length > 20);
  for (const file of files) {
    assert.deepEqual(await resultsOf(wasm, file), await resultsOf(native, file), file);
  }
  for (const order of [{ rules: "big" }, { rules: "word-search", words: "otter, sea lion, whale" }]) {
    const make = (server: typeof wasm) => server.request("boggle/newPuzzle", { ...order, count: 3, seed: 7 });
    assert.deepEqual(await make(wasm), await make(native));
  }
});
