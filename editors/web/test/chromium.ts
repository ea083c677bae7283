// Opens the studio in Chromium, in a fresh profile for each visitor.

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";

import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

import { pagesOf } from "./pdf";
import { serveSite, which } from "./site";

const launch = () =>
  chromium.launch({
    executablePath: which("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
let running: ReturnType<typeof launch> | undefined;
after(async () => (await running)?.close());

/** The test fails if the page throws or asks another host for anything. */
export async function visit(
  test: TestContext,
  { fragment = "#text", script = "", ...options }: BrowserContextOptions & { fragment?: string; script?: string } = {},
) {
  const site = await serveSite();
  const profile = await (
    await (running ??= launch())
  ).newContext({ viewport: { width: 1280, height: 760 }, ...options });
  const faults: string[] = [];
  profile.on("weberror", (fault) => faults.push(fault.error().message));
  profile.on(
    "request",
    (request) =>
      /^(data|blob):/.test(request.url()) || request.url().startsWith(site.address) || faults.push(request.url()),
  );
  profile.setDefaultTimeout(30_000);
  await profile.addInitScript(`if (location.protocol === "http:" || self !== top) { ${script} }`);
  const openTab = async (hash = "#text") => {
    const page = await profile.newPage();
    await page.goto(site.address + hash);
    return studioIn(page);
  };
  const studio = await openTab(fragment);
  test.after(async () => {
    await studio.screenshot(`last-${test.name.replace(/\W+/g, "-").slice(0, 40)}`);
    await profile.close();
    site.stop();
    assert.deepEqual(
      faults.filter((fault) => fault !== "ended by the test"),
      [],
    );
  });
  return { ...studio, openTab, site };
}

function studioIn(page: Page) {
  const see = (selector: string, text: string | RegExp) => page.locator(selector, { hasText: text }).first().waitFor();
  const click = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).first().click();
  return {
    page,
    see,
    click,
    follow: (name: string | RegExp) => page.getByRole("link", { name }).first().click(),
    async home() {
      await this.follow("first screen");
      await page.getByRole("button", { name: "Open Files…" }).waitFor();
    },
    /** Waits until the form's page is the one for what was typed, and gives the text of its picture. */
    async sheet() {
      const source = await page.locator(".sheet:not(.stale) img:visible").getAttribute("src");
      return decodeURIComponent(source!)
        .replace(/<[^>]*>/g, " ")
        .replace(/\s+/g, " ");
    },
    hint: (text: string | RegExp) =>
      page.waitForFunction(
        (wanted) =>
          [...document.querySelectorAll(".cm-editor:not(.stale-hints) .hint")].some((hint) => {
            const shown = getComputedStyle(hint, "::after").content;
            return typeof wanted === "string" ? shown.includes(wanted) : wanted.test(shown);
          }),
        text,
      ),
    /** The lines in view. */
    text: async () => (await page.locator(".cm-line").allTextContents()).join("\n"),
    async clear() {
      await page.locator(".cm-content").focus();
      await page.keyboard.press("Control+a");
      await page.keyboard.press("Backspace");
    },
    async paste(text: string) {
      await this.clear();
      await page.keyboard.insertText(text);
    },
    async choose(button: string, files: Record<string, string | Buffer>) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(button)]);
      await chooser.setFiles(
        Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
      );
    },
    async download(button: string | RegExp) {
      const [file] = await Promise.all([page.waitForEvent("download"), click(button)]);
      return { name: file.suggestedFilename(), text: (await (await file.createReadStream()).toArray()).join("") };
    },
    /** The text of each page of the PDF that the button gives. */
    async print(button: string) {
      const [file] = await Promise.all([page.waitForEvent("download"), click(button)]);
      assert.match(file.suggestedFilename(), /\.pdf$/);
      return pagesOf(Buffer.concat(await (await file.createReadStream()).toArray()));
    },
    async screenshot(name: string) {
      if (process.env.BOGGLE_SCREENSHOTS) {
        await page.waitForTimeout(600);
        await page.screenshot({ path: `${process.env.BOGGLE_SCREENSHOTS}/${name}.png`, fullPage: true });
      }
    },
  };
}
