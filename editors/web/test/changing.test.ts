import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { visit } from "./chromium";
import { gridOf } from "./pdf";

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

async function printed(studio: Awaited<ReturnType<typeof visit>>) {
  const sheets = await studio.print("Print");
  return { grids: sheets.map(gridOf), sheets };
}

void test("on a phone, a class set is made, reloaded, corrected and printed again without the text", async (context) => {
  const studio = await visit(context, { ...PHONE, fragment: "" });
  const { page, see } = studio;
  const words = page.getByLabel("Words to hide");
  await studio.follow("Make a Puzzle");
  await words.pressSequentially("Week 1\nlibary\nschool\npencil\n\nWeek 2\notter\nwhale\nwalrus");
  await page.getByLabel("Title").fill("Spellings");
  await page.getByLabel("Copies").fill("25");
  const first = await printed(studio);
  assert.equal(new Set(first.grids).size, 50);

  await page.reload();
  await see(".totals", "6 words · 2 lists × 25 copies = 50 sheets");
  assert.equal(await page.getByLabel("Title").inputValue(), "Spellings");
  await studio.screenshot("phone-reloaded");
  await studio.click("Change libary to library");
  await see(".reading .word:not(.doubtful)", "library");
  await words.fill((await words.inputValue()).replace("pencil", "pencil\nteacher"));
  const second = await printed(studio);
  assert.ok(second.sheets.slice(0, 25).every((sheet) => /library.*teacher/s.test(sheet) && !/libary/i.test(sheet)));
  assert.deepEqual(second.grids.slice(25), first.grids.slice(25));

  // On its way to 26, the number of copies is 2.
  await page.getByLabel("Copies").fill("2");
  await see(".totals", "= 4 sheets");
  await page.getByLabel("Copies").fill("0");
  await see(".status.error", "from 1 to 200");
  const refusal = await page.locator(".status").boundingBox();
  assert.ok(refusal!.y > 0 && refusal!.y + refusal!.height < PHONE.viewport.height);
  await studio.screenshot("phone-refusal");
  await page.getByLabel("Copies").fill("26");
  const third = await printed(studio);
  assert.ok(third.grids.length === 52 && second.grids.every((grid) => third.grids.includes(grid)));
  assert.equal(await page.locator(".cm-editor").count(), 0);

  await studio.click("Share");
  await page.getByLabel("Board", { exact: true }).selectOption("Week 2 (3)");
  await page.getByAltText("The link as a QR code").evaluate((image: HTMLImageElement) => image.decode());
  const link = await page.getByLabel("Link to play").inputValue();
  assert.ok(link.length < 500, link);
  await studio.screenshot("phone-share");
  const pupil = await visit(context, { ...PHONE, fragment: new URL(link).hash });
  assert.deepEqual(
    await pupil.page.frameLocator("iframe").locator(".sheet .grid").first().textContent(),
    first.grids[27],
  );
});

void test("the form and the text are views of one puzzle, and Back and Forward go between the screens", async (context) => {
  const text = readFileSync("../../tests/saved/new-puzzle.boggle", "utf8");
  const stored = JSON.stringify(JSON.stringify({ text, isFromLink: false, changed: 1 }));
  const studio = await visit(context, {
    fragment: "",
    script: `localStorage["boggle-studio/1/puzzle/Old"] ??= ${stored}`,
  });
  const { page, see } = studio;
  await studio.follow(/^Old/);
  await see(".totals", "4 words · 4 clues · 2 lists × 2 copies");
  assert.equal((await studio.download("Download")).text, text);
  await studio.click("Text");
  await page.locator(".cm-line", { hasText: "title =" }).click();
  await page.keyboard.type(" for May");
  await page.goBack();
  await see(".totals", "4 words");
  assert.match(await studio.sheet(), /Spellings for May/);
  await page.getByLabel("Title").fill("June");
  await studio.click("Text");
  await see(".cm-line", "title = June");
  await studio.click("Undo");
  await see(".cm-line", "title = Spellings for May");
  await page.goBack();
  await page.goBack();
  await see(".shelves", "Old");
  await page.goForward();
  await page.locator(".puzzle").waitFor();
  await studio.home();
  await studio.follow(/^Old/);
  await see(".cm-line", "title = Spellings for May");

  await studio.paste("CA\nTS");
  await studio.click("Form");
  await see(".only-text", "can only be changed as text");
});

void test("the first screen and the form work before the server has come", async (context) => {
  const studio = await visit(context, { fragment: "", serviceWorkers: "block" });
  const { page } = studio;
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/server.wasm", (route) => held.then(() => route.continue()));
  await page.reload();
  await studio.follow("Make a Puzzle");
  await page.getByLabel("Words to hide").fill("otter\nwhale");
  const sizes = [...studio.site.sent].filter(([file]) => !/server\.wasm|worker\.js/.test(file)).map(([, size]) => size);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 150_000);
  release();
  assert.match(await studio.sheet(), /otter whale/);
});

void test("what the form refused outlasts a reload, and leaving the puzzle drops it", async (context) => {
  const studio = await visit(context, { ...PHONE, fragment: "#make" });
  const { page, see } = studio;
  const words = page.getByLabel("Words to hide");
  await page.getByLabel("Copies").fill("0");
  await page.getByLabel("Words to a puzzle").fill("2");
  await words.fill("otter\nwhale\nwalrus\nseal");
  await see(".status.error", "from 1 to 200");
  await page.reload();
  await see(".status.error", "from 1 to 200");
  await page.getByLabel("Copies").fill("3");
  await see(".sheet:not(.stale)", "Page 1 of 6");

  // Now there is a text, which the refused change has not reached.
  await page.getByLabel("Copies").fill("0");
  await words.fill("otter\nnarwhal");
  await see(".status.error", "from 1 to 200");
  await page.reload();
  await see(".status.error", "from 1 to 200");
  assert.equal(await words.inputValue(), "otter\nnarwhal");
  await studio.home();
  await studio.follow(/Otter/);
  await see(".sheet:not(.stale)", "Page 1 of 6");
  assert.match(await words.inputValue(), /walrus/);
});
