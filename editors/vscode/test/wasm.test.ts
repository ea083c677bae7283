// The extension with its WebAssembly server.

import { test } from "node:test";

import { inEditor } from "./code-server";

const FILES = { "a.boggle": "[dictionary]\ninclude = pets.txt\n\n[board]\nC A\nT S\n", "pets.txt": "cat\n" };

async function useEverything(editor: Parameters<Parameters<typeof inEditor>[2]>[0]) {
  const { page, see } = editor;
  await editor.openFromExplorer("a.boggle");
  await see(".view-line", "1 pt · cat · 1 word");
  await editor.clickLens("All the words");
  await see(".view-line", "Words per length");
  await page.locator(".tab", { hasText: /^a.boggle/ }).click();
  await see(".view-line", "1 pt · cat · 1 word");
  await editor.goTo(6, 3);
  await editor.codeAction("Insert a rolled board");
  await page
    .locator(".view-line", { hasText: /\spts?\s·/ })
    .nth(1)
    .waitFor();
  editor.write("pets.txt", "cat\ncats\n");
  await see(".view-line", "2 pts · cats · 2 words");
  const { form, says } = await editor.newPuzzle();
  await page.keyboard.type("rain, otter, sea lion");
  await says("A sample,");
  await form.getByRole("button", { name: "Make Puzzle" }).click();
  await see(".view-line", /3\swords/);
}

void test("where no native server runs, the WebAssembly one takes its place", async (context) => {
  await inEditor(context, [FILES], async (editor) => {
    editor.removeNativeServer(context);
    await useEverything(editor);
  });
});

void test("it runs in the web extension host, as in VS Code for the web", async (context) => {
  // A server that cannot be found would stop the extension anywhere else.
  const settings = {
    "remote.extensionKind": { "boggle-lsp.boggle-lsp": ["web"] },
    "boggle.serverPath": "/no/such/server",
  };
  await inEditor(context, [FILES, settings], async (editor) => {
    await useEverything(editor);
    await editor.command("Boggle: Print Worksheets");
    await editor.see(".notification-list-item-message", "Save it, and open the file");
    await editor.page.waitForFunction(() =>
      document.querySelector<HTMLInputElement>(".quick-input-box input")?.value.endsWith("-worksheets.pdf"),
    );
  });
});
