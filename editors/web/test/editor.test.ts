import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./chromium";

const BOARD = "[board]\nP E R S\nL A T G\nS I N E\nT E R S\n";

void test("a board is typed key by key, explained, mended and tidied, by keyboard alone", async (context) => {
  const studio = await visit(context);
  const { page, see } = studio;
  await studio.hint("pts");
  await studio.clear();
  for (const key of BOARD.replace("T E R S", "T  E R S")) {
    await page.keyboard.type(key, { delay: 15 });
    assert.equal(await page.locator(".cm-lintRange-error").count(), 0, `an error showed at ${key}`);
  }
  await studio.hint("4073 pts · replastering · 1233 words");
  await page.keyboard.press("Shift+Alt+F");
  await see(".cm-line", /^T E R S$/);

  await page.keyboard.type("words = strai", { delay: 30 });
  await see(".cm-tooltip-autocomplete", "strainer");
  // CodeMirror ignores keys for its list's first 75 ms.
  await page.waitForTimeout(100);
  await page.keyboard.press("Tab");
  await see(".cm-line", /words = strai\w+/);
  await page.locator(".highlight").nth(5).waitFor();
  await page.keyboard.press("F1");
  await page.locator(".explanation img").evaluate((image: HTMLImageElement) => image.decode());
  await studio.screenshot("hover");
  await see(".token-property", "words");

  await page.keyboard.type(", pastry ", { delay: 30 });
  await page.keyboard.press("ArrowLeft");
  await see(".strip .error", /pastry/i);
  const before = await studio.text();
  await page.keyboard.press("Control+.");
  await see(".strip button:focus", "Lay all the words out again");
  await studio.screenshot("fixes");
  await page.keyboard.press("Enter");
  await page.locator(".cm-lintRange-error", { hasText: "pastry" }).waitFor({ state: "detached" });
  assert.match(await studio.text(), /Y/);
  await page.keyboard.press("Control+z");
  assert.equal(await studio.text(), before);
});

void test("Rename changes a word and its tiles, and is one step of undo", async (context) => {
  const studio = await visit(context);
  const text = "rules = word-search\n[board]\nCATX\nDOGX\nwords = cat, dog";
  await studio.paste(text);
  await studio.page.keyboard.press("F2");
  await studio.page.getByLabel("New word").fill("K9");
  await studio.page.keyboard.press("Enter");
  await studio.see(".rename .error", '"9" is not a letter');
  await studio.page.getByLabel("New word").fill("hamster");
  await studio.page.keyboard.press("Enter");
  await studio.hint("hamster · 2 words");
  await studio.click("Undo");
  assert.equal(await studio.text(), text);
});

void test("Fill is one step of undo, and the preview changes a tile", async (context) => {
  const studio = await visit(context);
  const text = `[board]\nwords = winter, snow\n${"? ? ? ?\n".repeat(3)}? ? ? ?`;
  await studio.paste(text);
  await studio.click(/^Fill the/);
  await studio.page.locator(".cm-line", { hasText: "?" }).first().waitFor({ state: "detached" });
  await studio.see(".preview:not(.waiting) .word", "winter");
  await studio.click("Undo");
  assert.equal(await studio.text(), text);

  await studio.paste(BOARD);
  await studio.click("P, row 1, column 1");
  await studio.click(/^V scores/);
  await studio.see(".cm-line", "V E R S");
  await studio.page.locator(".cm-line", { hasText: "L A T G" }).click();
  await studio.click(/all the words/i);
  await studio.see(".report pre", "Words per length");
});

void test("a search does not hold up typing, lands after it, and can be cancelled", async (context) => {
  const studio = await visit(context);
  const { page } = studio;
  const text = "[board]\nA B C D E\nF G H I J\nK L M N O\nP R S T U\nV W X Y Z";
  await studio.paste(text);
  await studio.click(/^Improve/);
  await studio.see(".search", "Improving the board");
  await studio.click("Cancel");
  await page.locator(".search").waitFor({ state: "detached" });
  while (page.workers().length > 1) {
    await page.waitForTimeout(50);
  }
  assert.equal(await studio.text(), text);

  await studio.click(/^Improve/);
  await studio.see(".search", "Improving the board");
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("[board]\nC A\nT S\n\n");
  await studio.hint(/cats|acts|scat|cast/i);
  await studio.screenshot("search");
  await page.locator(".cm-line", { hasText: "V W X Y Z" }).waitFor({ state: "detached" });
  assert.match(await studio.text(), /^\[board]\nC A\nT S\n\n\[board](\n\w+( +\w+){4}){5}$/);
});

void test("a worker that dies is started again, with the text as it was", async (context) => {
  const studio = await visit(context);
  await studio.paste(BOARD);
  await studio.hint("4073 pts");
  const successor = studio.page.waitForEvent("worker");
  await studio.page.workers()[0]!.evaluate("setTimeout(() => { throw new Error('ended by the test'); })");
  await successor;
  await studio.page.keyboard.type("words = plates");
  await studio.hint("3 of 4073");
  assert.equal(await studio.text(), `${BOARD}words = plates`);
});

void test("the preview is beside the text, or under it on a narrow screen", async (context) => {
  for (const [width, height, colorScheme] of [
    [1280, 760, "light"],
    [820, 1100, "dark"],
    [390, 800, "light"],
  ] as const) {
    const studio = await visit(context, { viewport: { width, height }, colorScheme, hasTouch: width < 1000 });
    await studio.hint("pts");
    await studio.click("winter");
    const [text, preview] = await Promise.all(
      [".editor", ".preview"].map((pane) => studio.page.locator(pane).boundingBox()),
    );
    assert.ok(width > 1000 ? preview!.x > text!.x + text!.width : preview!.y > text!.y + text!.height);
    assert.equal(await studio.page.evaluate(() => document.documentElement.scrollWidth), width);
    await studio.screenshot(`width-${width}`);
    await studio.home();
    await studio.follow("Make a Puzzle");
    await studio.page.getByLabel("Words to hide").fill("otter\nseal\nwalrus\nsea lion\nwhale\ndolfin\n1620");
    await studio.page.getByLabel("Title").fill("Animals of the sea, for Year 2 in the autumn term");
    await studio.sheet();
    const name = studio.page.getByLabel("Name of the puzzle");
    assert.ok(
      await name.evaluate((box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth),
    );
    assert.equal(await studio.page.evaluate(() => document.documentElement.scrollWidth), width);
    await studio.screenshot(`form-${width}`);
    await studio.home();
    await studio.screenshot(`home-${width}`);
  }
});

void test("a Ruzzle board is typed key by key, and a tile is marked", async (context) => {
  const studio = await visit(context);
  const { page } = studio;
  await studio.hint("pts");
  await studio.clear();
  for (const key of "rules = ruzzle\n[board]\nO:DW S:TL E:TW S\nS H E M:DL\nA:DW Y A R:TW\nT:TL N:TL N S") {
    await page.keyboard.type(key, { delay: 40 });
    assert.equal(await page.locator(".cm-lintRange-error").count(), 0, await studio.text());
  }
  await studio.see(".preview:not(.waiting) .word", "essayer 231");
  await studio.screenshot("ruzzle");
  await studio.click("Mark this tile DW: double word");
  await studio.see(".cm-line", "N S:DW");
});

void test("no hint gets into the text, however fast it is replaced", async (context) => {
  const studio = await visit(context);
  const { keyboard } = studio.page;
  // This is how dictation and some keyboards enter several lines at once.
  const atOnce = (text: string) => studio.page.evaluate((own) => document.execCommand("insertText", false, own), text);
  for (const enter of [atOnce, (text: string) => keyboard.type(text)]) {
    for (const old of [`${BOARD}words = plates`, "[dictionary]\ncat\n[board]\nCA\nTS\nwords = cat\n"]) {
      await studio.paste(old);
      await studio.hint(/\d of \d/);
      // CodeMirror takes a change within 50 ms of the paste to be that paste again.
      await studio.page.waitForTimeout(60);
      await keyboard.press("Control+a");
      await enter("DO\nGS\n\nEA\nTS");
      assert.equal((await studio.download("Download")).text, "DO\nGS\n\nEA\nTS");
    }
  }
});

void test("an action for this tile is for the one that the preview shows as chosen", async (context) => {
  const studio = await visit(context);
  await studio.paste("rules = ruzzle\n[board]\nC A\nT S");
  await studio.click("A 1, row 1, column 2");
  await studio.see(".preview:not(.waiting) h2", "A at row 1, column 2");
  await studio.page.locator(".actions:not([inert])").waitFor();
  await studio.click("Mark this tile DW: double word");
  await studio.see(".cm-line", "C A:DW");
  await studio.see(".preview:not(.waiting) h2", "A at row 1, column 2");
  await studio.page.keyboard.press("Control+End");
  await studio.page.locator(".preview .tile.chosen").waitFor({ state: "detached" });
});

void test("a puzzle that stops fitting its page is marked as that is typed, and has a fix", async (context) => {
  const studio = await visit(context);
  const { page } = studio;
  const clue = "It sits on the mat and purrs. ".repeat(10).trim();
  const clues = ["cat", "dog", "hen", "owl"].map((word) => `clue ${word} = ${clue}\n`).join("");
  await studio.paste(
    `rules = word-search\npaper = a5\n[board]\nCAT\nDOG\nHEN\nOWL\nwords = cat, dog, hen, owl\n${clues}`,
  );
  await studio.hint("4 words");
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("per-page = 4\n");
  await page.locator(".cm-lintRange-warning").first().click();
  await page.keyboard.press("Control+.");
  await page.getByText("Set per-page = 1").waitFor();
  await studio.screenshot("does-not-fit");
  await page.getByText("Set per-page = 1").click();
  await page.locator(".cm-lintRange-warning").first().waitFor({ state: "detached" });
  assert.match(await studio.text(), /^per-page = 1\n/);
});
