// Needs code-server and chromium on PATH, and `npm run package:with-server` first.

import assert from "node:assert/strict";
import { test } from "node:test";

import { inEditor } from "./code-server";
import { recordWire } from "./wire";

const POOR_BOARD = "#\n[board]\nCATX\nXXXX\nXXXX\nXXXX\nwords = cat\n";

void test("a board and its claims are typed without noise", async (context) => {
  const wire = recordWire(context);
  await inEditor(context, [{ "a.boggle": "" }, wire.settings], async (editor) => {
    const { page, see } = editor;
    await editor.openFromExplorer("a.boggle");
    await page.keyboard.type("p");
    await see(".codelens-decoration", "All the words");
    const top = () =>
      page
        .locator(".view-lines")
        .evaluate((lines) => Math.min(...[...lines.children].map((line) => line.getBoundingClientRect().y)));
    const firstTop = await top();
    const keys = "ers\nlatg\nsine\nters\nwords Red = plates";
    for (const [index, key] of [...keys].entries()) {
      await page.keyboard.type(key);
      // The empty file was version 1, and the first key made 2.
      await wire.settled(index + 3);
      const typed = keys.slice(0, index + 1);
      assert.deepEqual(wire.noise(), [], typed);
      assert.equal(await top(), firstTop, typed);
      if (!typed.includes("=")) {
        assert.equal(await page.locator(".suggest-widget.visible").count(), 0, typed);
      }
      if (typed.endsWith("\nla")) {
        await see(".view-line", "row 2 has 2 of 4 tiles");
        await editor.screenshot("vscode-unfinished");
      } else if (typed.includes("ters")) {
        await see(".view-line", "4073 pts · replastering · 1233 words");
      }
    }
    await page.keyboard.type(", strange, strainer, plaster, pl");
    await see(".view-line", /words\sRed\s=\s*\d+\sof\s4073\spts.*plates/);
    await page.keyboard.press("Escape");
    await editor.save("a.boggle");
    await page.locator(".squiggly-error").waitFor();

    await editor.goTo(1, 1);
    await editor.command("Show or Focus Hover");
    await see(".monaco-hover", "P at row 1, column 1");
    await editor.screenshot("vscode-tile");
    await page.keyboard.press("Escape");

    await page.keyboard.press("Control+End");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Control+Space");
    await see(".suggest-widget", "points");
    await page.keyboard.type("min", { delay: 100 });
    await see(".suggest-widget .monaco-list-row.focused", "min-length");
    await page.keyboard.press("Tab");
    await see(".view-line", /min-length\s=/);
  });
});

void test("auto-save leaves a half-typed row calm, and the user's own save does not", async (context) => {
  const wire = recordWire(context);
  await inEditor(
    context,
    [{ "a.boggle": "pers\n" }, { ...wire.settings, "files.autoSave": "afterDelay", "files.autoSaveDelay": 200 }],
    async (editor) => {
      const { page, see } = editor;
      await editor.open("a.boggle");
      await see(".view-line", "pts");
      await page.keyboard.press("Control+End");
      for (const typed of ["l", "la", "lat"]) {
        await page.keyboard.type(typed.slice(-1));
        await wire.saves(typed.length);
        await wire.settled(typed.length + 1);
        assert.equal(editor.read("a.boggle"), `pers\n${typed}`);
        assert.deepEqual(wire.noise(), [], typed);
      }
      await page.keyboard.press("Control+s");
      await page.locator(".squiggly-error").waitFor();
    },
  );
});

void test("a half-filled board gets a whole score as it is typed, and is then filled", async (context) => {
  await inEditor(context, [{ "a.boggle": "" }], async (editor) => {
    const { page, see } = editor;
    await editor.open("a.boggle");
    await page.keyboard.type("snow\n????\n????\ncold\nwords = snow, cold, frost", { delay: 60 });
    await page.keyboard.press("Escape");
    await see(".view-line", /^snow\s*\d+\spts\s·\s\w+\s·\s\d+\swords/);
    await editor.goTo(2, 2);
    await editor.codeAction("Fill the ? tiles", "vscode-half-filled");
    await page.locator(".view-line", { hasText: "?" }).first().waitFor({ state: "detached" });
    await see(".view-line", /4\sof\s\d+\spts/);
    assert.match(await editor.save("a.boggle"), /^snow\n(([a-z]u?){4}\n){2}cold\n/i);
    assert.equal(await page.locator(".squiggly-error").count(), 0);
  });
});

void test("typing through the end of an Improve gets the better board and loses no key", async (context) => {
  await inEditor(context, [{ "a.boggle": POOR_BOARD }], async (editor) => {
    const { page, see } = editor;
    await editor.open("a.boggle");
    const poorRow = page.locator(".view-line", { hasText: "XXXX" }).first();
    for (let trial = 0; trial < Number(process.env.BOGGLE_TEST_TRIALS ?? 2); trial++) {
      await see(".view-line", /CATX\s*2\spts/);
      await editor.goTo(2, 2);
      await editor.codeAction("Improve");
      await page.keyboard.press("Control+Home");
      await page.keyboard.press("End");
      let typed = "";
      for (let keysAfter = 0; keysAfter < 3; keysAfter += (await poorRow.isVisible()) ? 0 : 1) {
        assert.ok(typed.length < 600, "the better board never came");
        const keys = typed.length % 30 === 29 ? "\n#" : String(typed.length % 10);
        await page.keyboard.type(keys, { delay: 40 });
        typed += keys;
      }
      const whole = new RegExp(`^#${typed}\\n\\[board\\]\\n(([A-Z]u?){4}\\n){4}words = cat\\n$`);
      assert.match(await editor.save("a.boggle"), whole);
      await see(".view-line", /\d{3,}\spts\s·\s\w+\s·/);
      await page.keyboard.press("Control+a");
      await page.keyboard.insertText(POOR_BOARD);
    }
  });
});

void test("a search is cancelled with one click", async (context) => {
  const wire = recordWire(context);
  // The search for a board of this size takes all of its time, however fast the machine.
  await inEditor(context, [{ "a.boggle": POOR_BOARD.replaceAll("X\n", "XXXXX\n") }, wire.settings], async (editor) => {
    const { page, see } = editor;
    await editor.open("a.boggle");
    await see(".view-line", /CATX+\s*2\spts/);
    await editor.goTo(2, 2);
    await editor.codeAction("Improve");
    const toast = page.locator(".notification-toast", { hasText: "Improving the board" });
    await toast.getByRole("button", { name: "Cancel" }).click();
    await toast.waitFor({ state: "detached" });
    assert.equal(await wire.editsByEndOfSearch(), 0);
  });
});

void test("a level parts the words, rude ones are masked, and a list gives meanings", async (context) => {
  const text = "[dictionary]\ninclude = english\ninclude-bonus = list.csv\n[board]\nS H A\nI T E\nwords = hite\n";
  await inEditor(
    context,
    [{ "a.boggle": `rules = boggle\n${text}`, "list.csv": "word,meaning\nhite,an old spelling of height\n" }],
    async (editor) => {
      const { page, see } = editor;
      await editor.openFromExplorer("a.boggle");
      await see(".view-line", "words · 1 bonus");
      await editor.goTo(1, 15);
      await page.keyboard.type("\nlevel = easy", { delay: 100 });
      await page.keyboard.press("Escape");
      await see(".view-line", /S\sH\sA.*\d\d\sbonus/);
      await editor.goTo(6, 3);
      await editor.command("Show or Focus Hover");
      await see(".monaco-hover", "Bonus words");
      await see(".monaco-hover", "s***");
      await editor.screenshot("vscode-bonus");
      await page.keyboard.press("Escape");
      await editor.goTo(9, 10);
      await editor.command("Show or Focus Hover");
      await see(".monaco-hover", "an old spelling of height");
      await editor.screenshot("vscode-meaning");
    },
  );
});
