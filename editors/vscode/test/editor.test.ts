// Needs code-server and chromium on PATH, and `npm run package:with-server` first.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { inEditor } from "./code-server";

const example = (name: string) => readFileSync(`../../docs/examples/${name}`, "utf8");

void test("a puzzle is solved and mended as it is typed", async (context) => {
  const files = {
    "sunday.boggle": example("sunday.boggle"),
    // The folder is not trusted, so this must have no effect.
    ".vscode/settings.json": JSON.stringify({ "boggle.serverPath": "/bin/false" }),
  };
  await inEditor(context, [files], async (editor) => {
    const { page, see } = editor;
    await editor.openFromExplorer("sunday.boggle");
    await see(".view-line", "4073 pts · replastering · 1233 words");
    await editor.clickLens("All the words");
    await see(".view-line", "Claimed: ");
    await editor.screenshot("vscode-report");
    await page.locator(".tab", { hasText: /^sunday.boggle/ }).click();
    await see(".view-line", "4073 pts · replastering · 1233 words");
    await page.keyboard.press("Control+b");
    await page.locator(".squiggly-warning").waitFor();

    await page.mouse.move(900, 600);
    await editor.goTo(14, 23);
    await page.locator(".wordHighlightStrong").nth(5).waitFor();
    await editor.command("Show or Focus Hover");
    await page.locator(".monaco-hover img").waitFor();
    await editor.screenshot("vscode");
    await page.keyboard.press("Escape");

    await page.keyboard.press("F12");
    await see(".statusbar-item", "Ln 10, Col 7");

    await editor.goTo(7, 3);
    await editor.codeAction("on Warm-up: loses no listed word", "vscode-fixes");
    await see(".view-line", /pastry\s*\+3\son\sWarm-up/);
    await page.keyboard.press("Control+z");

    await editor.goTo(10, 1);
    await page.keyboard.press("Delete");
    await page.keyboard.type("Z");
    await see(".view-line", /Z\sE\sR\sS\s*\d+\spts/);
    await page.locator(".view-line", { hasText: "4073 pts" }).first().waitFor({ state: "detached" });
    await page.locator(".squiggly-error").waitFor();

    await editor.goTo(14, 24);
    await page.keyboard.type(", strai", { delay: 100 });
    await see(".suggest-widget", "strainer");
  });
});

void test("a file at the contest's limit shows its hints", async (context) => {
  const word = (index: number) =>
    [...index.toString(16).padStart(5, "0")].map((digit) => "BDFGHJKMPQUVXYZA"[parseInt(digit, 16)]).join("");
  const words = Array.from({ length: 299_998 }, (_, index) => word(index)).join("\n");
  const boards = "SNTE\nOWIR\nELCX\nDSEX\n\n".repeat(29);
  const settings = { "workbench.colorTheme": "Default Dark Modern" };
  await inEditor(
    context,
    [{ "limit.boggle": `299999\nWINTER\n${words}\n\n29\n${boards}` }, settings],
    async (editor) => {
      // VS Code decides once, as it reads a file, whether it is too large for hints.
      await editor.openFromExplorer("limit.boggle");
      await editor.see(".view-line", "299999 words · contest rules");
      await editor.goTo(2, 2);
      await editor.command("Show or Focus Hover");
      await editor.page.locator(".monaco-hover img").waitFor();
      await editor.screenshot("vscode-dark");
      await editor.page.keyboard.press("Escape");
      await editor.page.keyboard.press("Control+End");
      await editor.see(".view-line", "3 pts · WINTER · 1 word");
    },
  );
});

const sample = `${process.env.BOGGLE_TEST_DATA}/contest/sample.in`;

void test(
  "the contest's sample shows its answers",
  { skip: !existsSync(sample) && "needs BOGGLE_TEST_DATA" },
  async (context) => {
    await inEditor(context, [{ "sample.boggle": readFileSync(sample, "utf8") }], async (editor) => {
      await editor.open("sample.boggle");
      for (const hint of ["8 pts · CONTEST · 4 words", "14 pts · PROGRAMM · 4 words", "2 pts · GCPC · 2 words"]) {
        await editor.see(".view-line", hint);
      }
      await editor.page
        .locator(".squiggly-unnecessary, .squiggly-inline-unnecessary")
        .first()
        .waitFor({ state: "attached" });
    });
  },
);

void test("a missing server is explained", async (context) => {
  await inEditor(context, [{ "a.boggle": "CAT" }, { "boggle.serverPath": "/no/such/server" }], async (editor) => {
    await editor.open("a.boggle");
    await editor.see(".notification-list-item-message", 'The Boggle server "/no/such/server" was not found');
  });
});

void test("New Puzzle says what is wrong, can be cancelled, fits the words, and names the file", async (context) => {
  await inEditor(context, [{ "a.boggle": "CAT" }], async (editor) => {
    const { page, see } = editor;
    await editor.open("a.boggle");
    await see(".view-line", "1 pt");
    const { form, says } = await editor.newPuzzle();
    await page.keyboard.type("because, friend, school, people, water, the");
    await form.getByRole("radio", { name: "Boggle" }).check();
    await form.getByLabel("Rules").selectOption("big");
    await form.getByLabel("Copies").fill("0");
    await says("has to be from 1 to 200");
    await editor.screenshot("vscode-new-puzzle-failure");
    await form.getByLabel("Copies").fill("200");
    await page.keyboard.press("Enter");
    await says("Making the boards");
    await form.getByRole("button", { name: "Cancel" }).click();
    await says("It was cancelled");
    await form.getByLabel("Copies").fill("1");
    await page.keyboard.press("Enter");
    await see(".tab.active", "because-friend.boggle");
    await see(".view-line", /words\s=.*·\s6\sof/);
    await editor.screenshot("vscode-new-puzzle");

    // On an empty line, VS Code drops the user's request for actions whenever it would have made one of its own.
    await page.keyboard.press("Control+End");
    await page.keyboard.press("ArrowUp");
    await editor.codeAction("Insert a rolled board");
    await page
      .locator(".view-line", { hasText: /^[A-Z].*pts\s·/ })
      .nth(1)
      .waitFor();
    assert.match(await editor.save("because-friend.boggle"), /min-length = 3\nlevel = common\nskip = rude/);
  });
});

void test("a long list gets its scores and then its size, and a hint's tooltip is fetched when it is pointed at", async (context) => {
  const letters = (count: number) => Array.from(String(count), (digit) => "bdfghjklmn".charAt(Number(digit))).join("");
  const words = Array.from({ length: 100_000 }, (_, count) => letters(count)).join("\n");
  const files = { "long.boggle": `[board]\nCAT\nXXS\n[dictionary]\ncat\ncats\n${words}\n` };
  // A lens and the server's colours come late and redraw the hint. VS Code misses a mouse that arrives just then.
  const settings = { "[boggle]": { "editor.codeLens": false, "editor.semanticHighlighting.enabled": false } };
  await inEditor(context, [files, settings], async (editor) => {
    await editor.openFromExplorer("long.boggle");
    await editor.see(".view-line", "2 pts · cats · 2 words");
    await editor.see(".view-line", "100002 words");
    await editor.page.locator(".view-line span span", { hasText: /2\spts/ }).hover();
    await editor.see(".monaco-hover", /cats.*cat/s);
    await editor.screenshot("vscode-hint-tooltip");
  });
});
