// Starts a real VS Code (code-server) with the packaged extension, and drives it in Chromium.

import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readdirSync, renameSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { after, type TestContext } from "node:test";

import { chromium } from "playwright-core";

const which = (program: string) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

const QUIET = {
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.fontSize": 15,
  "editor.hover.above": false,
  "files.autoSave": "off",
  "files.hotExit": "off",
  // It would add a source of code actions at some moment after the start.
  "git.enabled": false,
  // Likewise for lenses. With each new source VS Code drops all of them, and the text jumps.
  "merge-conflict.codeLens.enabled": false,
};

// Starting takes longer than most tests, so they share one code-server and each has a window and a folder.
let running: ReturnType<typeof startCodeServer> | undefined;
after(async () => (await running)?.stop());

export async function inEditor(
  context: TestContext,
  start: Parameters<typeof openWindow>,
  script: (editor: Awaited<ReturnType<typeof openWindow>>) => Promise<void>,
) {
  const editor = await openWindow(...start);
  try {
    await script(editor);
  } catch (error) {
    // A wait that ran out does not say what was there instead.
    const shown = await editor.page.locator(".view-line, .notification-toast").allTextContents();
    context.diagnostic(`The window showed ${JSON.stringify(shown)}`);
    throw error;
  } finally {
    await editor.screenshot(`last-${context.name.replace(/\W+/g, "-")}`);
    await editor.page.close();
  }
}

async function startCodeServer() {
  const home = mkdtempSync(path.join(tmpdir(), "boggle-vscode-"));
  // code-server needs its own Node first. No boggle-lsp is on this path, so the bundled one has to work.
  const program = which("code-server");
  const env = { HOME: home, PATH: `${path.dirname(program)}:/usr/bin:/bin`, EXTENSIONS_GALLERY: "{}" };
  const folders = ["--user-data-dir", `${home}/data`, "--extensions-dir", `${home}/extensions`];
  const extension = path.resolve(process.env.BOGGLE_VSIX ?? "boggle-lsp.vsix");
  execFileSync(program, [...folders, "--install-extension", extension], { env });
  const flags = ["--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  const server = spawn(program, [...folders, ...flags], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const host = await new Promise<string>((resolve, reject) => {
    server.on("exit", () => reject(new Error("code-server ended")));
    server.stdout.on("data", (line: Buffer) => {
      const address = /listening on http:\/\/([\d.:]+)/.exec(line.toString())?.[1];
      return address && resolve(address);
    });
  });
  const browser = await chromium.launchPersistentContext(`${home}/browser`, {
    executablePath: which("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
    viewport: { width: 1000, height: 680 },
  });
  async function stop() {
    await browser.close();
    process.kill(-server.pid!, "SIGKILL");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { home, host, browser, stop };
}

function write(file: string, text: string) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

async function openWindow(files: Record<string, string>, settings: object = {}) {
  const { home, host, browser } = await (running ??= startCodeServer());
  const folder = path.join(mkdtempSync(`${home}/test-`), "puzzles");
  const read = (name: string) => readFileSync(path.join(folder, name), "utf8");
  Object.entries(files).forEach(([name, text]) => write(path.join(folder, name), text));
  write(`${home}/data/User/settings.json`, JSON.stringify({ ...QUIET, ...settings }));
  // To a browser the server is a remote machine, and a path setting is read from there.
  write(`${home}/data/Machine/settings.json`, JSON.stringify(settings));
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);

  const see = (selector: string, text: string | RegExp) => page.locator(selector, { hasText: text }).first().waitFor();
  const reached = (stage: string) =>
    page.waitForFunction((name) => performance.getEntriesByName(name).length > 0, `code/${stage}`);
  const choose = async (shortcut: string, typed: string, row: string) => {
    await page.keyboard.press(shortcut);
    await page.locator(".quick-input-box input").pressSequentially(typed);
    await see(".quick-input-list .monaco-list-row.focused", row);
    await page.keyboard.press("Enter");
  };
  return {
    page,
    see,
    read,
    command: (title: string) => choose("F1", title, title),
    async goTo(line: number, column: number) {
      await choose("Control+g", `${line}:${column}`, `${line}`);
      // Until the box has closed, it takes the next key.
      await page.locator(".quick-input-widget").waitFor({ state: "hidden" });
      await page.locator(".editor-instance .monaco-editor.focused").waitFor();
    },
    /** The form, once it has the keyboard. */
    async newPuzzle(verb = "New") {
      await this.command(`Boggle: ${verb} Puzzle`);
      const form = page.frameLocator("iframe.webview").frameLocator("#active-frame");
      await form.locator("textarea:focus").waitFor();
      return { form, says: (text: string) => form.locator(".remarks", { hasText: text }).waitFor() };
    },
    write: (name: string, text: string) => write(path.join(folder, name), text),
    /** Until the test ends, as on a system that the package has no program for. */
    removeNativeServer(context: TestContext) {
      const extension = readdirSync(`${home}/extensions`).find((name) => name.startsWith("boggle-lsp"));
      const server = `${home}/extensions/${extension}/server`;
      renameSync(server, `${server}-away`);
      context.after(() => renameSync(`${server}-away`, server));
    },
    async openEmpty() {
      await page.goto(`http://${host}/?ew=true`);
      await see(".editor-group-watermark", "Show All Commands");
      // The extension's commands are listed only once the workbench has read its manifest.
      await reached("didLoadExtensions");
    },
    async open(name: string) {
      const payload = encodeURIComponent(JSON.stringify([["openFile", `vscode-remote://${host}${folder}/${name}`]]));
      await page.goto(`http://${host}/?folder=${folder}&payload=${payload}`);
      await see(".tab.active", name);
      // A click on the text would race with the lens, which moves the text when it arrives.
      await page.locator(".editor-instance .monaco-editor.focused").waitFor();
    },
    /** Once the window has started. Before that it may lack the extension's defaults, and it drops its hints and lenses. */
    async openFromExplorer(name: string) {
      await page.goto(`http://${host}/?folder=${folder}`);
      await reached("didLoadExtensions");
      await reached("didCreateWorkbenchContributions/4");
      await page.locator(".explorer-item", { hasText: name }).dblclick();
      await page.locator(".editor-instance .monaco-editor.focused").waitFor();
    },
    async codeAction(title: string, screenshot?: string) {
      // Each new source of code actions makes VS Code drop the request that is open, and it adds some late in its start.
      await reached("didCreateWorkbenchContributions/4");
      // 250 ms after the cursor moves VS Code asks for actions by itself, and drops any request still open.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400)));
      await page.keyboard.press("Control+.");
      const row = page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
      await row.waitFor();
      if (screenshot) {
        await this.screenshot(screenshot);
      }
      // The menu ignores the mouse until that has moved.
      await page.mouse.move(5, 300);
      await row.click();
    },
    /** Only before any edit, after which VS Code shows a lens without its command until a timer of its own ends. */
    clickLens: (title: string) => page.locator(".codelens-decoration a", { hasText: title }).first().click(),
    async save(name: string) {
      await page.locator(".tab.active.dirty").waitFor();
      await page.keyboard.press("Control+s");
      await page.locator(".tab.active:not(.dirty)").waitFor();
      return read(name);
    },
    async screenshot(name: string) {
      if (process.env.BOGGLE_SCREENSHOTS) {
        await page.waitForTimeout(700);
        await page.screenshot({ path: path.join(process.env.BOGGLE_SCREENSHOTS, `${name}.png`) });
      }
    },
  };
}
