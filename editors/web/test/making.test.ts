import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";

import { visit } from "./chromium";
import { gridOf, pagesOf } from "./pdf";

// A browser without a screen has no print dialog.
const script = "print = () => (document.body.dataset.printed = 'yes')";
const PROGRAM = process.env.BOGGLE_SERVER ?? "../../target/debug/boggle-lsp";
const WORDS = "because friend school people water house night little every could".split(" ");

void test("ten spelling words become 25 worksheets and a key", async (context) => {
  const studio = await visit(context, { fragment: "" });
  const { page } = studio;
  await studio.follow("Make a Puzzle");
  await page.locator(".words textarea:focus").waitFor();
  await page.keyboard.type(WORDS.join("\n"));
  await page.getByLabel("Title").fill("Week #3 <b>");
  await page.getByLabel("Size").selectOption("12x12");
  await page.getByLabel("Easy").check();
  await page.getByLabel("Medium").uncheck();
  await page.getByLabel("Copies").fill("25");
  await studio.see(".totals", "10 words · 1 list × 25 copies = 25 sheets");
  await studio.see(".sheet", "Page 1 of 25");
  assert.equal(await page.getByLabel("Name of the puzzle").inputValue(), "Week #3 <b>");
  await studio.screenshot("class-set");

  const sheets = await studio.print("Print");
  assert.equal(new Set(sheets.map(gridOf)).size, 25);
  assert.equal(sheets.map(gridOf).join("").length, 25 * 144);
  assert.match(sheets[0]!, /Week #3 <b>[^]*right or down/);
  await studio.screenshot("worksheets");
  assert.equal((await studio.print("Print Answers")).map(gridOf).join(""), sheets.map(gridOf).join(""));

  await studio.click("Share");
  const saved = await studio.download("Save as Web Page");
  const copy = await page.context().newPage();
  await copy.setContent(saved.text);
  assert.equal((await copy.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length, 25);
});

void test("the form shows the boards as they come", async (context) => {
  const studio = await visit(context, { fragment: "#make" });
  const { page, see } = studio;
  await page.getByRole("radio", { name: "Strands" }).check();
  await page.getByLabel("Copies").fill("200");
  // So many letters alike are slow to lay out, which leaves time to watch.
  await page.getByLabel("Spangram").fill("illmanage");
  await page.getByLabel("Words to hide").fill("negotiate, finagle, contrive, engineer, finesse");
  const first = await page.locator(".coming:visible").getAttribute("src");
  await page.waitForFunction((old) => document.querySelector(".coming")?.getAttribute("src") !== old, first);
  await see(".status.busy", /Making the boards… \d\d?%/);
  await studio.screenshot("coming");
  await page.setViewportSize({ width: 390, height: 800 });
  await studio.screenshot("coming-phone");
  await page.getByLabel("Copies").fill("2");
  await see(".sheet:not(.stale)", "Page 1 of 2");
  assert.equal(await page.locator(".sheet img:visible").count(), 1);
});

void test("the form shows how it read a list, and takes a workbook", async (context) => {
  const studio = await visit(context, { fragment: "#make" });
  const { page, see } = studio;
  await page.getByLabel("Words to hide").fill("dog,perro\ncat,gato");
  await see(".status.error", "may be a word with its clue");
  await studio.screenshot("form-doubt");
  await page.getByLabel("Column 2").selectOption("Words");
  await page.getByLabel("Column 1").selectOption("Clues");
  await see(".totals", "2 words · 2 clues");
  assert.match(await studio.sheet(), /1\. dog \(5\) _+ 2\. cat \(4\)/);

  assert.ok(![...studio.site.sent.keys()].some((file) => file.includes("workbook")));
  await studio.choose("Open a Spreadsheet…", { "words.xlsx": "PK\x03\x04\0\0" });
  await see(".status.error", "words.xlsx cannot be read: it is damaged");
  await studio.choose("Open a Spreadsheet…", { "words.csv": Buffer.from("caf\xe9", "latin1") });
  await see(".status.error", "Open the workbook itself");
  for (const name of ["term.xlsx", "term.ods"]) {
    await studio.choose("Open a Spreadsheet…", { [name]: readFileSync(`../../tests/workbooks/${name}`) });
    await see(".totals", "3 words · 3 clues · 2 lists × 1 copy = 2 sheets");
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
  const book = await studio.print("Print");
  const last = book.findIndex((text) => text.startsWith("50. Week 50\n"));
  assert.ok(book.at(-1)!.includes(`50. Week 50 (page ${last + 1})`), book.at(-1));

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

void test("a class pack is ticked on a phone, and its PDF is that of the command line", async (context) => {
  const studio = await visit(context, { fragment: "", viewport: { width: 390, height: 760 } });
  const { page, see } = studio;
  await studio.follow("Make a Puzzle");
  await page.getByLabel("Words to hide").fill("otter,A river mammal\nwhale,The largest animal\nbadger,It has stripes");
  await page.getByLabel("Medium").click();
  assert.ok(await page.getByLabel("Medium").isChecked());
  await page.getByLabel("Easy").check();
  await page.getByLabel("Hard").check();
  await page.getByText("More choices").click();
  await page.getByLabel("Font").selectOption("school");
  await page.getByLabel(/^Letters/).selectOption("yes");
  await see(".totals", "× 3 levels = 3 sheets");
  const first = await studio.print("Print");
  assert.deepEqual(
    first.map((text) => /•+(?=\s*1\s*$)/.exec(text)?.[0]),
    ["•", "••", "•••"],
  );

  await page.reload();
  await see(".totals", "× 3 levels");
  await studio.sheet();
  await studio.screenshot("class-pack");
  const { text } = await studio.download("Download");
  const file = `${mkdtempSync(`${tmpdir()}/pack-`)}/pack.pdf`;
  context.after(() => rmSync(dirname(file), { recursive: true }));
  execFileSync(PROGRAM, ["publish", "-", "-o", file], { input: text });
  const [own] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+p")]);
  const pdf = Buffer.concat(await (await own.createReadStream()).toArray());
  assert.deepEqual(pagesOf(pdf), first);
  const drawn = (input: Buffer) => execFileSync("pdftoppm", ["-gray", "-r", "50", "-"], { input });
  assert.ok(drawn(pdf).length > 500_000 && drawn(pdf).equals(drawn(readFileSync(file))));
});

void test("letters that no font has are printed through the page", async (context) => {
  const studio = await visit(context, { script, fragment: "" });
  await studio.follow("Make a Puzzle");
  await studio.page.getByLabel("Words to hide").fill("שלום\nילדה\nחתול");
  await studio.click("Print");
  await studio.page.frameLocator("iframe").locator("body[data-printed]").waitFor();
  await studio.see("dialog header", "no font has");
});
