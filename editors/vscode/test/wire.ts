// Records what VS Code and the server say to each other, so that a test can wait for it and need not sleep.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import type { TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";

const SERVER = path.resolve("../../target/debug/boggle-lsp");

export function recordWire(context: TestContext) {
  const folder = mkdtempSync(path.join(tmpdir(), "boggle-wire-"));
  context.after(() => rmSync(folder, { recursive: true }));
  // When it is only asked for its version, tee would wait for input for ever.
  const script = `#!/bin/sh\n[ "$1" = --version ] && exec "${SERVER}" --version\ntee -a ${folder}/in | "${SERVER}" "$@" | tee -a ${folder}/out\n`;
  writeFileSync(`${folder}/server`, script, { mode: 0o755 });
  ["in", "out"].forEach((side) => writeFileSync(`${folder}/${side}`, ""));

  const messages = (side: string) =>
    readFileSync(`${folder}/${side}`, "utf8")
      .split(/Content-Length: \d+\r\n\r\n/)
      .flatMap((body) => {
        try {
          return [JSON.parse(body) as { id?: number; method?: string; params?: Record<string, unknown> }];
        } catch {
          // It is still being written.
          return [];
        }
      });
  const sent = (side: string, method: string) => messages(side).filter((message) => message.method === method);
  const published = () =>
    sent("out", "textDocument/publishDiagnostics").map(
      ({ params }) => params as { version: number; diagnostics: { severity: number; message: string }[] },
    );
  async function until(isDone: () => boolean) {
    for (let waited = 0; !isDone(); waited += 20) {
      assert.ok(waited < 60_000, "the message never came");
      await setTimeout(20);
    }
  }
  return {
    settings: { "boggle.serverPath": `${folder}/server` },
    saves: (count: number) => until(() => sent("in", "textDocument/didSave").length >= count),
    async editsByEndOfSearch() {
      const tokens = (text: string) =>
        sent("out", "$/progress").flatMap(({ params }) => (JSON.stringify(params).includes(text) ? params?.token : []));
      await until(() => tokens('"end"').includes(tokens("Improving")[0]));
      await this.settled(1);
      return sent("out", "workspace/applyEdit").length;
    },
    /** Waits until the server has said all that it has to about this version. */
    async settled(version: number) {
      await until(() => published().some((own) => own.version === version));
      await until(() => {
        const answered = new Set(messages("out").map(({ id, method }) => !method && id));
        return messages("in").every(({ id, method }) => !method || id === undefined || answered.has(id));
      });
    },
    /** The errors and warnings of every version so far. */
    noise: () => published().flatMap(({ diagnostics }) => diagnostics.filter(({ severity }) => severity <= 2)),
  };
}
