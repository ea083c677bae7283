// Word searches and Strands, as they are made in VS Code.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { inEditor } from "./code-server";

void test("a word search is filled, and a word is added to it", async (context) => {
  const text = `rules = word-search\nskip = rude\n\n[board]\n${"? ? ? ? ? ? ? ?\n".repeat(8)}words = otter, "sea lion", whale`;
  await inEditor(context, [{ "sea.boggle": text }], async (editor) => {
    const { page, see } = editor;
    await editor.open("sea.boggle");
    await see(".view-line", "3 pts");
    await editor.goTo(5, 1);
    await editor.codeAction("Fill the ? tiles");
    await page.locator(".view-line", { hasText: "?" }).first().waitFor({ state: "detached" });
    await page.keyboard.press("Control+End");
    await page.keyboard.type(", kiwi", { delay: 60 });
    await page.locator(".squiggly-error").waitFor();
    await page.keyboard.press("Escape");
    await editor.codeAction("Place", "vscode-word-search");
    await see(".view-line", "4 pts · sea lion · 4 words");
    assert.doesNotMatch(await editor.save("sea.boggle"), /\?/);
  });
});

void test("a word search that spells a rude word is refused until one quick fix clears it", async (context) => {
  const text = "rules = word-search\n\n[board]\nO T T E R\nK S H I T\nW H A L E\nwords = otter, whale\n";
  await inEditor(context, [{ "sea.boggle": text }], async (editor) => {
    const { page, see } = editor;
    await editor.open("sea.boggle");
    await page.locator(".squiggly-warning").waitFor();
    await editor.command("Boggle: Print Worksheets");
    await see(".notification-list-item-message", "from row 2, column 2");
    await editor.goTo(5, 3);
    await editor.codeAction("filler tile", "vscode-rude-filler");
    await page.locator(".squiggly-warning").waitFor({ state: "detached" });
    assert.match(await editor.save("sea.boggle"), /O T T E R\nK (?!S H I T)(. ){3}.\nW H A L E/);
  });
});

void test("New Puzzle makes a Strands, on a board that its words fill", async (context) => {
  await inEditor(context, [{ "a.boggle": "CAT" }], async (editor) => {
    const { page, see } = editor;
    await editor.open("a.boggle");
    await see(".view-line", "1 pt");
    const { form, says } = await editor.newPuzzle();
    await page.keyboard.type("frost, icicle, mittens, blizzard, sleet");
    await form.getByRole("radio", { name: "Strands" }).check();
    await form.getByLabel("Spangram").fill("cold season");
    await says("A sample, 7 × 6");
    await form.getByLabel("Words to hide").pressSequentially(", snowman");
    await says("A sample, 8 × 6");
    await editor.screenshot("vscode-form");
    // So many letters alike are slow to lay out, which leaves time to cancel.
    await form.getByLabel("Spangram").fill("illmanage");
    await form.getByLabel("Words to hide").fill("negotiate, finagle, contrive, engineer, finesse");
    await form.getByLabel("Copies").fill("200");
    await form.getByRole("button", { name: "Make Puzzle" }).click();
    await form.locator("form:has(progress[value]:visible) .result svg").waitFor();
    assert.equal(await form.locator(".totals").isVisible(), false);
    await editor.screenshot("vscode-form-coming");
    await form.getByRole("button", { name: "Cancel" }).click();
    await says("It was cancelled.");
    await form.getByLabel("Copies").fill("1");
    await form.getByLabel("Spangram").fill("cold season");
    await form.getByLabel("Words to hide").fill("frost, icicle, mittens, blizzard, sleet, snowman");
    await form.getByRole("button", { name: "Make Puzzle" }).click();
    await see(".view-line", "7 words · 48 of 48 tiles");
    await page.keyboard.press("Control+b");
    await editor.command("Boggle: Open Preview");
    const preview = page.frameLocator("iframe.webview").frameLocator("#active-frame");
    await preview.getByRole("button", { name: "cold season" }).click();
    await preview.locator(".arrows path").waitFor();
    assert.equal(await preview.locator(".arrows polygon").count(), 9);
    await editor.screenshot("vscode-strands");
  });
});

void test("a class set is corrected with Rename and with Edit Puzzle", async (context) => {
  const text = readFileSync("../../tests/saved/new-puzzle.boggle", "utf8");
  await inEditor(context, [{ "set.boggle": text }], async (editor) => {
    const { page, see } = editor;
    await editor.open("set.boggle");
    await see(".view-line", "2 pts");
    await editor.goTo(text.split("\n").findIndex((line) => line.startsWith("words = libary")) + 1, 11);
    await page.keyboard.press("F2");
    await page.locator(".rename-box input:focus").fill("library");
    await editor.screenshot("vscode-rename");
    await page.keyboard.press("Enter");
    await see(".view-line", "clue library");
    await page.keyboard.press("Control+z");
    await page.locator(".tab.active:not(.dirty)").waitFor();
    await page.keyboard.press("Control+y");
    const renamed = await editor.save("set.boggle");
    const secondWeek = (own: string) => own.slice(own.indexOf("[board Week 2"));
    assert.deepEqual(
      [renamed.match(/libra?ry|libary/g), secondWeek(renamed)],
      [Array(4).fill("library"), secondWeek(text)],
    );

    const { form, says } = await editor.newPuzzle("Edit");
    await form.locator(".totals", { hasText: "4 words · 4 clues · 2 lists × 2 copies" }).waitFor();
    await editor.screenshot("vscode-edit");
    await form.getByLabel("Title").fill("June");
    await says("The first of 2 lists");
    await form.getByRole("button", { name: "Change Puzzle" }).click();
    await page.locator(".tab", { hasText: "Edit Puzzle" }).waitFor({ state: "detached" });
    assert.equal(await editor.save("set.boggle"), renamed.replace("Spellings", "June"));

    const other = await editor.newPuzzle();
    await other.form.locator("input[type=file]").setInputFiles("../../tests/workbooks/term.xlsx");
    await other.says("The first of 2 lists");
  });
});
