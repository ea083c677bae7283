import assert from "node:assert/strict";
import { test } from "node:test";

import { launch, type Page } from "puppeteer-core";

import { serveSite, which } from "./site";

const see = (page: Page, selector: string, text: string) =>
  page.waitForFunction(
    (selector, text) =>
      [...document.querySelectorAll(selector)].some((found) =>
        (found.getAttribute("data-hint") ?? found.textContent).includes(text),
      ),
    { polling: 50 },
    selector,
    text,
  );

async function click(page: Page, label: string) {
  const xpath = `//button[starts-with(., "${label}") and not(ancestor::*[@inert])]`;
  await page.locator(`::-p-xpath(${xpath})`).click();
}

void test("Firefox types, mends, cancels, reloads, shares and prints", async (context) => {
  const site = await serveSite();
  const browser = await launch({
    browser: "firefox",
    executablePath: which("firefox"),
    defaultViewport: { width: 1280, height: 760 },
  });
  context.after(() => (site.stop(), browser.close()));
  const page = await browser.newPage();
  await page.goto(`${site.address}#text`);
  await see(page, ".hint", "pts");
  await page.click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type("[board]\nP E R S\nL A T G\nS I N E\nT E R S", { delay: 15 });
  await see(page, ".hint", "4073 pts");
  await click(page, "Improve");
  await click(page, "Cancel");
  await page.waitForSelector(".search", { hidden: true });
  await page.focus(".cm-content");
  await page.keyboard.type("\nwords = pastry ", { delay: 15 });
  await page.keyboard.press("ArrowLeft");
  await page.locator(".actions:not([inert]) .quickfix").click();
  await see(page, ".cm-line", "Y");
  await page.reload();
  await see(page, ".preview .word", "pastry");

  await click(page, "Share");
  const link = await page
    .locator('[aria-label="Link to edit"]')
    .map((box) => (box as HTMLInputElement).value)
    .wait();
  const visitor = await (await browser.createBrowserContext()).newPage();
  await visitor.goto(link);
  await see(visitor, ".preview .word", "pastry");

  await visitor.click(".puzzle > header a");
  await visitor.locator(".task.make").click();
  await visitor.waitForSelector(".words textarea:focus");
  await visitor.keyboard.type("otter, seal, walrus");
  await visitor.locator("input[type=number]").fill("25");
  await see(visitor, ".sheet", "Page 1 of 25");
  // Play shows the same sheets when it is printed, and opens no dialog that a test could not close.
  await click(visitor, "Play");
  const sheets = await visitor.waitForFunction(
    () => document.querySelector("iframe")?.contentDocument?.querySelectorAll(".sheet").length,
    { polling: 50 },
  );
  assert.equal(await sheets.jsonValue(), 25);
});
