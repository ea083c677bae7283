import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import type { Page } from "playwright-core";

import { visit } from "./chromium";

const PROGRAM = process.env.BOGGLE_SERVER ?? "../../target/debug/boggle-lsp";
const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
/** A browser without a screen has no lock for it, and nobody hears it. */
const script = `
  const count = (name) => (document.documentElement.dataset[name] = Number(document.documentElement.dataset[name] ?? 0) + 1);
  Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (count("locks"), { release: () => count("releases") }) } });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { count("tones"); start.call(this, when); };`;

const tap = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).first().tap();

/** Upright, sideways and in the dark, with nothing wider than the screen. */
async function lookAt(studio: Awaited<ReturnType<typeof visit>>, name: string) {
  const { page } = studio;
  const { width, height } = PHONE.viewport;
  for (const [view, size, colorScheme] of [
    ["sideways", { width: height, height: width }, "light"],
    ["dark", { width: 320, height: 568 }, "dark"],
    ["upright", PHONE.viewport, "light"],
  ] as const) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    const board = (await page.locator(".board").boundingBox())!;
    assert.ok(board.x >= 0 && board.x + board.width <= size.width && board.y + board.height <= size.height, view);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), size.width, view);
    await studio.screenshot(`${name}-${view}`);
  }
}

void test("three players play two rounds at the table, with a dispute", async (context) => {
  const studio = await visit(context, { fragment: "", script, ...PHONE });
  const { page, see } = studio;
  await page.clock.install();
  await page.getByRole("link", { name: "Play at the Table" }).tap();
  await see(".clock", "3:00");
  await lookAt(studio, "table-ready");
  await page.getByLabel("Size").selectOption("5 × 5");
  await page.locator(".board .tile").nth(24).waitFor();

  // The rest needs a board that is known.
  const text =
    "# A game at the table\nrules = boggle\nlevel = common\nskip = rude\ntimer = 3:00\n[dictionary]\ninclude = english\n[board]\nPERS/LATG/SINE/TERS\n";
  await page.goto(`${studio.site.address}#name=Game&table=${deflateSync(text).toString("base64url")}`);
  await page.locator(".board .tile").nth(16).waitFor({ state: "detached" });
  assert.equal(await page.locator(".board .letters").isVisible(), false);
  await tap(page, "Start");
  await page.locator("html[data-locks]").waitFor();
  await lookAt(studio, "table-running");
  await tap(page, "Other Phones");
  await page.getByAltText("The link as a QR code").waitFor();
  await studio.screenshot("table-code");
  const other = await studio.openTab(new URL(await page.getByLabel("Link to play").inputValue()).hash);
  await other.see("[data-stage=running] .letters", /P\s*E\s*R\s*S/);
  await other.page.close();
  await tap(page, "Close");

  await page.clock.fastForward("01:01");
  await tap(page, "Pause");
  await page.locator("html[data-releases]").waitFor();
  const left = await page.locator(".clock").textContent();
  assert.match(left!, /^1:\d\d$/);
  await page.waitForURL(/left=/);
  await page.clock.fastForward("05:00");
  await page.reload();
  await see("[data-stage=paused] .clock", left!);
  await tap(page, "Go On");
  await page.clock.fastForward("02:00");
  await page.locator("html[data-tones='3'] [data-stage=over]").waitFor();

  await page.getByLabel("Add a player").tap();
  await page.keyboard.type("Ann\nBob\nZoë\nann\n");
  await see(".scoring .error", "Ann is playing already.");
  await page.getByLabel("Add a player").fill("");
  const box = page.getByLabel("A word");
  const has = (...totals: string[]) => see(".standings", new RegExp(`^${totals.join("")}$`));
  await box.tap();
  await page.keyboard.type("plates\nstrange\nrain\n");
  await has("Ann 9", "Bob 0", "Zoë 0");
  await tap(page, "Bob 0");
  await page.keyboard.type("rai");
  await page.locator(".board-words button", { hasText: /^plates$/ }).waitFor({ state: "detached" });
  await tap(page, "rain");
  await has("Ann 8", "Bob 0", "Zoë 0");
  await page.keyboard.type("pastel\n");
  await see(".verdict.error", "pastel is not on the board, where it gets no further than PASTE.");
  await lookAt(studio, "table-scoring");
  await box.fill("");
  await tap(page, "Zoë 0");
  await page.keyboard.type("elsa\n");
  await see(".verdict", "elsa is on the board, but not in the word list.");
  assert.equal(await page.locator(".arrows polygon").count(), 3);
  await studio.screenshot("table-dispute");
  await tap(page, "Count It Anyway");
  await has("Ann 8", "Zoë 1", "Bob 0");
  await see(".missed", /Everyone missed \d+ words.*plastering/);

  await tap(page, "Next Round");
  await see("[data-stage=ready] h1", "Round 2");
  await tap(page, "Start");
  await tap(page, "Pause");
  await tap(page, "End the Round");
  await tap(page, "Bob 0");
  const [word, points] = (await page.locator(".missed button").first().textContent())!.split(" ");
  await tap(page, word!);
  await see(".standings", `Bob ${points}`);
  await page.reload();
  await see("[data-stage=over] .standings", `Bob ${points}`);
  await see(".standings", "Ann 8");
  await studio.home();
  const saved = await studio.download(/^Download Game/);
  assert.match(
    saved.text,
    new RegExp(`words Ann = plates, strange, rain\\n[^]*words Zoë = elsa\\n[^]*words Bob = ${word}\\n`),
  );
});

void test("a Ruzzle board with four marks is solved, and the game is remembered", async (context) => {
  const studio = await visit(context, { fragment: "", ...PHONE });
  const { page, see } = studio;
  await page.getByRole("link", { name: "Solve a Board" }).tap();
  await page.keyboard.type("perslatgsineters");
  await see(".best", /replastering\s*11 points · 1 of \d+ words/);
  assert.equal(await page.locator(".arrows polygon").count(), 11);
  await page.getByLabel("Game").selectOption("Ruzzle");
  await tap(page, "Clear");
  await page.keyboard.type("o");
  await tap(page, "DW");
  await page.keyboard.type("sx");
  await page.keyboard.press("Backspace");
  await lookAt(studio, "solver-typing");
  await page.keyboard.type("esshemayartnns");
  for (const [place, mark] of [
    ["row 1, column 2", "TL"],
    ["row 2, column 4", "DL"],
    ["row 3, column 4", "TW"],
  ]) {
    await tap(page, new RegExp(place!));
    await tap(page, mark!);
  }
  const rows = "O:DW S:TL E S/S H E M:DL/A Y A R:TW/T N N S";
  const [, ...best] = execFileSync(PROGRAM, ["solve", "--words", "-"], {
    input: `rules = ruzzle\nskip = rude\n${rows.replaceAll("/", "\n")}`,
    encoding: "utf8",
  }).split("\n");
  const shows = (at: number) => see(".best", new RegExp(`^${best[at]!.trim().replace(" ", "")} points · ${at + 1} of`));
  await shows(0);
  await lookAt(studio, "solver");
  await tap(page, "Next");
  await shows(1);
  await page.reload();
  await shows(0);
  await tap(page, /row 4, column 4/);
  await tap(page, "Hole");
  await page.waitForURL(/N\+N\+\.$/);
  await studio.home();
  await page.getByRole("link", { name: "Solve a Board" }).tap();
  assert.equal(await page.getByLabel("Game").inputValue(), "ruzzle");
  await page.getByLabel("Game").selectOption("SpellCast");
  await page.locator(".board .tile").nth(24).waitFor();
  await page.getByLabel("Language").selectOption("Deutsch");
  await see(".best", "letter values of this game are not known");
});

void test("the preview sets a mark and draws arrows, and a hint's hover leads with its board", async (context) => {
  const studio = await visit(context);
  const { page, see } = studio;
  await studio.paste("rules = ruzzle\nPERS\nLATG\nSINE\nTERS\n");
  await studio.hint("words");
  const hint = (await page.locator(".hint").first().boundingBox())!;
  await page.mouse.move(hint.x + hint.width - 20, hint.y + hint.height / 2);
  await see(".explanation", /^12 letters +57 pts +replastering/);
  await studio.screenshot("hint-hover");
  await page.locator(".preview .word").first().click();
  await page.locator(".preview .arrows polygon").nth(5).waitFor();
  await studio.screenshot("preview-arrows");
  await studio.click(/row 1, column 2/);
  await studio.click("TW");
  await see(".cm-line", /P\s+E:TW\s+R/);
  await studio.click(/row 4, column 4/);
  await see(".preview h2", "row 4, column 4");
  await studio.screenshot("preview-marks");
  await studio.click("Hole");
  await see(".cm-line", /T\s+E\s+R\s+\./);
});
