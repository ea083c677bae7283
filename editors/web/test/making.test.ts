import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./chromium";

// A browser without a screen has no print dialog.
const script = "print = () => (document.body.dataset.printed = 'yes')";
const WORDS = "because friend school people water house night little every could".split(" ");

void test("ten spelling words become 25 worksheets and a key", async (context) => {
  const studio = await visit(context, { script });
  const { page } = studio;
  await studio.click("Start with My Words");
  await page.keyboard.type(WORDS.join("\n"));
  await page.getByLabel("Title").fill("Week #3 <b>");
  await page.getByLabel("Size").selectOption("12x12");
  await page.getByLabel("Difficulty").selectOption("easy");
  await page.getByLabel("Copies").fill("25");
  await page.keyboard.press("Enter");
  await studio.hint("10 words");
  assert.equal(await page.getByLabel("Name of the puzzle").inputValue(), "Week #3 <b>");
  await studio.screenshot("class-set");

  const paper = page.frameLocator("iframe");
  await studio.click("Print Worksheets");
  await paper.locator("body[data-printed]").waitFor();
  assert.equal(new Set(await paper.locator(".sheet .grid").allTextContents()).size, 25);
  assert.equal(await paper.locator(".sheet .letters text").count(), 25 * 144);
  assert.match((await paper.locator(".sheet").first().textContent()) ?? "", /Week #3 <b>[^]*right or down/);
  await studio.screenshot("worksheets");
  await studio.click("Back to the Studio");
  await studio.click("Print Answers");
  await paper.locator("body[data-printed]").waitFor();
  assert.equal(await paper.locator(".answer").count(), 250);
  await studio.click("Back to the Studio");

  const saved = await studio.download("Save as Web Page");
  const copy = await page.context().newPage();
  await copy.setContent(saved.text);
  assert.equal((await copy.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length, 25);
});

void test("the form reads a spreadsheet, says what is wrong, and can be cancelled", async (context) => {
  const studio = await visit(context);
  const { page, see } = studio;
  await studio.click("New Puzzle");
  await studio.choose("Open a Spreadsheet…", { "words.xlsx": "PK\x03\x04\0\0" });
  await see(".remarks .error", "words.xlsx cannot be read: it is damaged");
  const sheet = "\uFEFFword\tclue\r\nfrost\tOn the grass\r\nicicle\tOn the roof\r\nmittens\tOn the hands\r\n";
  await studio.choose("Open a Spreadsheet…", { "words.txt": Buffer.from(sheet, "utf16le") });
  await see(".remarks", "A sample,");
  await page.getByRole("radio", { name: "Strands" }).check();
  await see(".remarks .error", /letters/);
  await studio.screenshot("form-refusal");

  await page.getByRole("radio", { name: "Boggle" }).check();
  await page.getByLabel("Copies").fill("200");
  await studio.click("Make Puzzle");
  await page.locator(".new-puzzle progress[value]").waitFor();
  await studio.click("Cancel");
  await see(".remarks", "It was cancelled.");
  await page.getByLabel("Copies").fill("2");
  await studio.click("Make Puzzle");
  await see(".cm-line", "words = frost, icicle, mittens");

  await studio.click("Play");
  await page.frameLocator("iframe").getByRole("group", { name: "Board" }).first().waitFor();
  await page.keyboard.type("frost\n");
  await page.frameLocator("iframe").getByText("Found: frost").waitFor();
  await studio.screenshot("play");
});

void test("a spreadsheet of fifty lists becomes a book, and a puzzle a picture", async (context) => {
  const studio = await visit(context, { script, permissions: ["clipboard-read", "clipboard-write"] });
  const { page, see } = studio;
  const rows = Array.from({ length: 500 }, (_, at) => `${1 + Math.floor(at / 10)},${WORDS[at % 10]},Clue number ${at}`);
  await studio.click("New Puzzle");
  await studio.choose("Open a Spreadsheet…", { "term.csv": ["week,word,clue", ...rows].join("\n") });
  await see(".remarks", "The first of 50 lists");
  await page.getByLabel("Print as").selectOption("yes");
  await page.getByLabel(/^Paper/).selectOption("6x9");
  await page.getByText("More choices").click();
  await page.getByLabel("Shape").selectOption("heart");
  await page.getByLabel("Hidden message").fill("Well done");
  await see(".remarks", "The first of 50 lists");
  await studio.screenshot("form-book");
  await studio.click("Make Puzzle");
  await see(".preview h1", "Week 1");
  await studio.click("Print Worksheets");
  const book = page.frameLocator("iframe");
  await book.locator("body[data-printed]").waitFor();
  assert.equal(await book.locator(".sheet").count(), 50);
  assert.equal(await book.locator(".answer").count(), 500);
  await book.getByText("50. Week 50 (page 51)").waitFor();
  await studio.click("Back to the Studio");

  await studio.click("Copy Picture");
  await see(".pictures", "Copied.");
  const copied = `navigator.clipboard.read().then(([item]) => item.getType("image/png")).then(createImageBitmap).then((image) => image.width)`;
  assert.ok((await page.evaluate<number>(copied)) > 1500);
  assert.match((await studio.download("Save Picture (PNG)")).text, /^.PNG/);
  await page.getByLabel("Picture of").selectOption("Key");
  const key = await studio.download("Save Picture (SVG)");
  assert.equal(key.name, "week-1-key.svg");
  assert.match(key.text, /because: Clue number 0[^]*Message: Well done/);
  await studio.screenshot("pictures");
});
