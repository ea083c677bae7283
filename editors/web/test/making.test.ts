import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { visit } from "./chromium";

// A browser without a screen has no print dialog.
const script = "print = () => (document.body.dataset.printed = 'yes')";
const WORDS = "because friend school people water house night little every could".split(" ");

void test("ten spelling words become 25 worksheets and a key", async (context) => {
  const studio = await visit(context, { script, fragment: "" });
  const { page } = studio;
  await studio.follow("Make a Puzzle");
  await page.locator(".words textarea:focus").waitFor();
  await page.keyboard.type(WORDS.join("\n"));
  await page.getByLabel("Title").fill("Week #3 <b>");
  await page.getByLabel("Size").selectOption("12x12");
  await page.getByLabel("Difficulty").selectOption("easy");
  await page.getByLabel("Copies").fill("25");
  await studio.see(".totals", "10 words · 1 list × 25 copies = 25 sheets");
  await studio.see(".sheet", "Page 1 of 25");
  assert.equal(await page.getByLabel("Name of the puzzle").inputValue(), "Week #3 <b>");
  await studio.screenshot("class-set");

  const paper = page.frameLocator("iframe");
  await studio.click("Print");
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

  await studio.click("Share");
  const saved = await studio.download("Save as Web Page");
  const copy = await page.context().newPage();
  await copy.setContent(saved.text);
  assert.equal((await copy.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length, 25);
});

void test("the form shows how it read a list, and takes a workbook", async (context) => {
  const studio = await visit(context, { fragment: "#make" });
  const { page, see } = studio;
  await page.getByLabel("Words to hide").fill("dog,perro\ncat,gato");
  await see(".status.error", "may be a word with its clue");
  await studio.screenshot("form-doubt");
  await page.getByLabel("Column 2").selectOption("Words");
  await page.getByLabel("Column 1").selectOption("Clues");
  await see(".totals", "2 words and 2 clues");
  assert.match(await studio.sheet(), /1\. dog \(5\) 2\. cat \(4\)/);

  assert.ok(![...studio.site.sent.keys()].some((file) => file.includes("workbook")));
  await studio.choose("Open a Spreadsheet…", { "words.xlsx": "PK\x03\x04\0\0" });
  await see(".status.error", "words.xlsx cannot be read: it is damaged");
  await studio.choose("Open a Spreadsheet…", { "words.csv": Buffer.from("caf\xe9", "latin1") });
  await see(".status.error", "Open the workbook itself");
  for (const name of ["term.xlsx", "term.ods"]) {
    await studio.choose("Open a Spreadsheet…", { [name]: readFileSync(`../../tests/workbooks/${name}`) });
    await see(".totals", "3 words and 3 clues · 2 lists × 1 copy = 2 sheets");
    await see(".reading .notes", '"1620" (line 10) of the list is left out');
    await studio.screenshot("form-workbook");
    await page.getByLabel("Words to hide").fill(WORDS.join(", "));
    await page.getByLabel("Words to a puzzle").fill("4");
    await see(".totals", "3 lists × 1 copy");
  }

  const sheet = "\uFEFFword\tclue\r\nfrost\tOn the grass\r\nicicle\tOn the roof\r\nmittens\t\r\n";
  await studio.choose("Open a Spreadsheet…", { "words.txt": Buffer.from(sheet, "utf16le") });
  await see(".reading .doubtful", "mittens no clue");
  await page.getByRole("radio", { name: "Boggle" }).check();
  await studio.click("Play");
  await page.frameLocator("iframe").getByRole("group", { name: "Board" }).first().waitFor();
  await page.keyboard.type("frost\n");
  await page.frameLocator("iframe").getByText("Found: frost").waitFor();
  await studio.screenshot("play");
});

void test("a spreadsheet of fifty lists becomes a book, and a puzzle a picture", async (context) => {
  const studio = await visit(context, {
    script,
    fragment: "#make",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page, see } = studio;
  const rows = Array.from({ length: 500 }, (_, at) => `${1 + Math.floor(at / 10)},${WORDS[at % 10]},Clue number ${at}`);
  await studio.choose("Open a Spreadsheet…", { "term.csv": ["week,word,clue", ...rows].join("\n") });
  await see(".totals", "50 lists");
  await page.getByLabel("Print as").selectOption("yes");
  await page.getByLabel(/^Paper/).selectOption("6x9");
  await page.getByText("More choices").click();
  await page.getByLabel("Shape").selectOption("heart");
  await page.getByLabel("Hidden message").fill("Well done");
  await studio.sheet();
  await studio.screenshot("form-book");
  await studio.click("Print");
  const book = page.frameLocator("iframe");
  await book.locator("body[data-printed]").waitFor();
  assert.equal(await book.locator(".sheet").count(), 50);
  assert.equal(await book.locator(".answer").count(), 500);
  await book.getByText("50. Week 50 (page 51)").waitFor();
  await studio.click("Back to the Studio");

  await studio.click("Text");
  await see(".preview h1", "Week 1");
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
