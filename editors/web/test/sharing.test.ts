import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { visit } from "./chromium";

/** The first format of links, written out apart from the studio's own code. */
const fragmentOf = (purpose: string, name: string, text: string) =>
  `#name=${name}&${purpose}=${deflateSync(text).toString("base64url")}`;

void test("links open in a fresh profile, to play and to edit, and text stays text", async (context) => {
  const text =
    'title = "<img src=//example.invalid> é"\n[board <i>x</i> ![a](//example.invalid)]\nC A\nT S\nwords = cats';
  const author = await visit(context);
  await author.paste(text);
  await author.click("Share");
  const fragment = async (label: string) => new URL(await author.page.getByLabel(label).inputValue()).hash;
  const [toPlay, toEdit] = [await fragment("Link to play"), await fragment("Link to edit")];
  await author.screenshot("share");

  const player = await visit(context, { fragment: toPlay });
  const game = player.page.frameLocator("iframe");
  await game.getByRole("heading", { name: "<img src=//example.invalid> é" }).first().waitFor();
  await player.page.keyboard.type("cats\n");
  await game
    .getByText(/Found: cats|found all|every word/i)
    .first()
    .waitFor();
  assert.doesNotMatch(await player.text(), /cats/);

  const editor = await visit(context, { fragment: toEdit });
  await editor.hint("pts");
  assert.equal(await editor.text(), text);
  await editor.page.locator(".cm-line", { hasText: "T S" }).click({ position: { x: 8, y: 8 } });
  await editor.page.keyboard.press("ArrowUp");
  await editor.page.keyboard.press("ArrowUp");
  await editor.click("Explain");
  await editor.see(".explanation", "<i>x</i> ![a](//example.invalid)");
});

void test("a link replaces no puzzle and reads no list", async (context) => {
  const owner = await visit(context);
  await owner.home();
  await owner.choose("Open Files…", { "mine.boggle": "DO\nGS", "secret.txt": "cats\n" });
  await owner.see(".notices", "secret.txt is added");
  const text = "[dictionary]\ninclude = secret.txt\n[board]\nC A\nT S";
  const shared = await owner.openTab(fragmentOf("edit", "mine", text));
  await shared.see(".banner", "cannot read your word lists");
  await shared.page.locator(".cm-content").press("Control+End");
  await shared.page.keyboard.press("Enter");
  await shared.page.reload();
  await shared.see(".banner", "cannot read your word lists");
  assert.equal(await shared.page.getByLabel("Name of the puzzle").inputValue(), "mine 2");
  assert.doesNotMatch(await shared.page.locator("main").innerText(), /cats/);
  await shared.click("Let It Read Them");
  await shared.hint("cats");
  await owner.page.reload();
  await owner.see(".cm-line", "DO");

  const playing = await owner.openTab(fragmentOf("play", "mine", text));
  await playing.see(".notices .error", "cannot be played");
});

void test("a link that is too large or cut short is refused", async (context) => {
  const studio = await visit(context, { fragment: fragmentOf("edit", "big", "A".repeat(200 * 2 ** 20)) });
  await studio.see(".notices .error", "more than 1 MiB");
  const cut = await studio.openTab(fragmentOf("edit", "cut", "pers/latg/sine/ters").slice(0, -8));
  await cut.see(".notices .error", "This link is damaged");
  await cut.see(".task", "Make a Puzzle");
});
