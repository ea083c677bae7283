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
  await page.getByLabel("Directions").selectOption("E S");
  await page.getByLabel("Copies").fill("25");
  await page.keyboard.press("Enter");
  await studio.hint("10 words");
  assert.equal(await page.getByLabel("Name of the puzzle").inputValue(), "Week #3 <b>");
  await studio.screenshot("class-set");

  const paper = page.frameLocator("iframe");
  await studio.click("Print Worksheets");
  await paper.locator("body[data-printed]").waitFor();
  assert.equal(new Set(await paper.locator(".sheet .board").allTextContents()).size, 25);
  assert.equal(await paper.locator(".sheet .tile").count(), 25 * 144);
  assert.match(await paper.locator(".sheet").first().innerText(), /Week #3 <b>[^]*right or down/);
  await studio.screenshot("worksheets");
  await studio.click("Back to the Studio");
  await studio.click("Print Answers");
  await paper.locator("body[data-printed]").waitFor();
  assert.equal(await paper.locator(".answer path").count(), 250);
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
  await see(".remarks .error", "words.xlsx is not text in UTF-8");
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
