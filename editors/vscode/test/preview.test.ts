// The preview, and the way from an empty window to printed worksheets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { gridOf, pagesOf } from "../../web/test/pdf";
import { inEditor } from "./code-server";

const previewIn = (page: Page) => page.frameLocator("iframe.webview").frameLocator("#active-frame");

async function pageOpenedBy(page: Page, act: () => Promise<void>) {
  const [opened] = await Promise.all([page.context().waitForEvent("page"), act()]);
  await opened.locator(".paper").waitFor({ state: "attached" });
  return opened;
}

/** The text of each page of the PDF that the browser is sent to. */
async function pdfOpenedBy(page: Page, act: () => Promise<void>) {
  const asked = page.context().waitForEvent("request", (request) => request.url().endsWith(".pdf"));
  const [request, opened] = await Promise.all([asked, page.context().waitForEvent("page"), act()]);
  const reply = await page.request.get(request.url());
  await opened.close();
  assert.equal(reply.headers()["content-type"], "application/pdf");
  return pagesOf(await reply.body());
}

void test("the preview follows the text, and changes a tile as one edit", async (context) => {
  const files = { "sunday.boggle": readFileSync("../../docs/examples/sunday.boggle", "utf8") };
  await inEditor(context, [files, { "workbench.colorTheme": "Default Dark Modern" }], async (editor) => {
    const { page, see } = editor;
    const preview = previewIn(page);
    const shows = (text: string | RegExp) =>
      preview.locator(".preview:not(.waiting) .summary", { hasText: text }).waitFor();
    await editor.open("sunday.boggle");
    await see(".view-line", "4073 pts");
    await page.keyboard.press("Control+b");
    await page.getByRole("button", { name: "Open Preview" }).click();
    await shows("4073 pts · replastering · 1233 words");
    await preview.getByRole("button", { name: "replastering", exact: true }).click();
    await preview.locator(".arrows path").waitFor();
    assert.equal(await preview.locator(".arrows polygon").count(), 11);
    await editor.screenshot("vscode-preview");

    const corner = preview.getByRole("button", { name: "row 1, column 1" }).first();
    const before = await corner.elementHandle();
    await corner.click();
    const letter = preview.getByRole("button", { name: /^V scores/ });
    const score = /\d+/.exec((await letter.textContent()) ?? "")?.[0];
    await editor.screenshot("vscode-preview-tile");
    await letter.click();
    await see(".view-line", new RegExp(`V\\sE\\sR\\sS\\s*${score}\\spts`));
    await shows(`${score} pts`);
    await page.locator(".editor-instance .monaco-editor.focused").waitFor();
    await page.keyboard.press("Control+z");
    await shows("4073 pts");

    await editor.goTo(13, 8);
    await page.keyboard.press("Backspace");
    await shows("row 4 has 3 of 4 tiles");
    await page.keyboard.type("S");
    await shows("4073 pts");
    assert.ok(await before?.evaluate((tile) => tile.isConnected), "the board was drawn anew");
    await page.keyboard.press("Control+End");
    await preview.locator("h1", { hasNotText: "Warm-up" }).waitFor();
  });
});

void test("ten spelling words become 25 worksheets and a key", async (context) => {
  await inEditor(context, [{}], async (editor) => {
    const { page, see } = editor;
    await editor.openEmpty();
    const { form } = await editor.newPuzzle();
    await page.keyboard.type("because, friend, school, people, water, house, night, little, every, could");
    await form.getByLabel("Copies").fill("25");
    await page.keyboard.press("Enter");
    await see(".view-line", /pts\s·/);

    const grids = (await pdfOpenedBy(page, () => editor.command("Boggle: Print Worksheets"))).map(gridOf);
    assert.equal(new Set(grids).size, 25);

    await editor.command("Boggle: Open Preview");
    const key = await pdfOpenedBy(page, () => previewIn(page).getByRole("button", { name: "Print Answers" }).click());
    assert.equal(key.map(gridOf).join(""), grids.join(""));
    await editor.screenshot("vscode-worksheets");

    await previewIn(page).getByRole("button", { name: "Copy Picture" }).click();
    await previewIn(page).getByText("Copied.").waitFor();
  });
});

void test("a hidden list is asked about, a rude word is left out, and the page can be saved", async (context) => {
  const text = "[dictionary]\ninclude = english\ninclude = .private/notes.txt\n[board]\nA S\nS E\nwords Red = sew\n";
  await inEditor(context, [{ "a.boggle": text, ".private/notes.txt": "esa\n" }], async (editor) => {
    const { page, see } = editor;
    await editor.open("a.boggle");
    await see(".view-line", "pts");
    await editor.command("Boggle: Play");
    await see(".notification-list-item-message", "could reveal the words");
    await editor.screenshot("vscode-outside-list");
    const game = await pageOpenedBy(page, () => page.getByRole("button", { name: "Use Them" }).click());
    await game.keyboard.type("esa\n");
    await game.getByText("Found: esa").waitFor();
    await game.keyboard.type("ass\n");
    await game.getByText("Not a word in this puzzle").waitFor();
    await game.close();

    await editor.goTo(3, 1);
    await page.keyboard.type("# ");
    await editor.command("Boggle: Save as Web Page");
    await see(".quick-input-list", "..");
    await page.waitForFunction(() =>
      document.querySelector<HTMLInputElement>(".quick-input-box input")?.value.endsWith("a.html"),
    );
    await page.keyboard.press("Enter");
    await see(".explorer-item", "a.html");
    assert.match(editor.read("a.html"), /"sea\//);

    await editor.command("Boggle: Open Preview");
    await previewIn(page).getByRole("button", { name: "Save Picture (PNG)" }).click();
    await see(".quick-input-list", "..");
    await page.waitForFunction(() =>
      document.querySelector<HTMLInputElement>(".quick-input-box input")?.value.endsWith("-puzzle.png"),
    );
    await page.keyboard.press("Enter");
    await see(".explorer-item", "board-1-puzzle.png");
    assert.match(editor.read("board-1-puzzle.png"), /^.PNG/);
  });
});
