// What someone sees of the extension before opening a puzzle.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import type { Locator } from "playwright-core";

import { pageText } from "../scripts/page";
import { extensionTarget } from "../scripts/targets";
import { inEditor } from "./code-server";

/** Rejects if the picture is missing or is not allowed. */
const decode = (picture: Locator) => picture.evaluate((image: HTMLImageElement) => image.decode());

void test("each system gets the name that VS Code has for it", () => {
  assert.equal(extensionTarget("armv7-unknown-linux-gnueabihf"), "linux-armhf");
  assert.equal(extensionTarget("x86_64-alpine-linux-musl"), "alpine-x64");
  assert.equal(extensionTarget("aarch64-unknown-linux-musl"), "alpine-arm64");
  assert.throws(() => extensionTarget("x86_64-unknown-freebsd"), /no package for x86_64-unknown-freebsd/);
});

void test("the page has its pictures from the commit on GitHub, and else none that would be broken", () => {
  const readme = readFileSync("README.md", "utf8");
  const onGitHub = { GITHUB_SERVER_URL: "https://example.com", GITHUB_REPOSITORY: "a/b", GITHUB_SHA: "c" };
  const files = [...pageText(readme, onGitHub).matchAll(/\(https:\/\/example\.com\/a\/b\/raw\/c\/(.+)\)/g)];
  assert.equal(files.filter(([, file]) => existsSync(`../../${file}`)).length, 4);
  assert.doesNotMatch(pageText(readme, {}), /!\[/);
});

void test("the extension has a page with an icon, and a walkthrough with pictures", async (context) => {
  await inEditor(context, [{ "a.boggle": "CAT\n" }], async (editor) => {
    const { page, see } = editor;
    await editor.open("a.boggle");
    await see(".view-line", "1 pt");
    await editor.screenshot("file-icon");
    await page.keyboard.press("Control+Shift+x");
    await page.locator(".extension-list-item", { hasText: "Boggle" }).first().click();
    await decode(page.locator(".extension-editor img.icon[src*='extension.png']"));
    await page.frameLocator("iframe.webview").frameLocator("#active-frame").getByText("Scores as you type").waitFor();
    await editor.screenshot("extension-page");

    // In a narrow window, a walkthrough has no room for its pictures.
    await page.setViewportSize({ width: 1500, height: 850 });
    await editor.command("Welcome: Open Walkthrough");
    await page.locator(".quick-input-list .monaco-list-row", { hasText: "Get Started with Boggle" }).click();
    await decode(page.locator(".getting-started-media img[srcset*='vscode.png']"));
    await editor.screenshot("walkthrough");
    await page.locator(".getting-started-step .monaco-button", { hasText: "New Puzzle" }).click();
    await see(".tab.active", "New Puzzle");
  });
});
