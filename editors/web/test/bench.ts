// The studio's figures. It needs `npm run build`, `cargo build --release` and chromium on PATH.
// `BOGGLE_EARLIER_SITE` may name the `dist` folder of an earlier release to compare.

import { chromium } from "playwright-core";

import { nativeServer, wasmServer } from "./servers";
import { serveSite, which } from "./site";

const PROGRAM = process.env.BOGGLE_SERVER ?? "../../target/release/boggle-lsp";
const FRAME = 1000 / 60;
const BOARDS = 50_000;
const LETTERS = "aaaaaabbccdddeeeeeeeeeeeffgghhhhhiiiiiijkllllmmnnnnnnoooooooppqrrrrrsssssstttttttttuuuvvwwwxyyyz";
/** From each key to the first change of a hint. */
const WATCH = `times = [];
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  label = () => document.querySelector(".hint").dataset.hint;
  shown = label();
  new MutationObserver(() => {
    if (label() !== shown) times.push(performance.now() - pressed);
    shown = label();
  }).observe(document.querySelector(".cm-content"), { attributes: true, childList: true, subtree: true });`;

async function inTheBrowser() {
  const [site, browser] = [await serveSite(), await chromium.launch({ executablePath: which("chromium") })];
  const page = await browser.newPage({ serviceWorkers: "block" });
  const network = await page.context().newCDPSession(page);
  await network.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 2e5,
    uploadThroughput: 2e5,
  });
  const started = performance.now();
  const report = (what: string, files: RegExp) => {
    const bytes = [...site.sent].filter(([file]) => files.test(file)).reduce((sum, [, size]) => sum + size, 0);
    console.log(
      `${what}: ${(bytes / 1e3).toFixed(0)} kB with gzip, ${((performance.now() - started) / 1e3).toFixed(1)} s at 1.6 Mbit/s`,
    );
  };
  await page.goto(site.address);
  await page.locator(".task.solve").waitFor();
  report("the first screen", /(?<!\.wasm)$/);
  await page.getByText("Write as Text").click();
  await page.locator('.hint[data-hint*="pts"]').first().waitFor();
  report("the first score", /./);
  await page.locator(".cm-line").nth(5).click();
  await page.evaluate(WATCH);
  for (const letter of "AEIOUSTRNL".repeat(6)) {
    await page.keyboard.press("Shift+ArrowLeft");
    await page.waitForTimeout(100);
    await page.keyboard.press(letter, { delay: 150 });
  }
  const times = (await page.evaluate<number[]>("times")).sort((a, b) => a - b);
  const frames = (share: number) => (times[Math.floor(times.length * share)]! / FRAME).toFixed(2);
  console.log(`from a key to its hint, in frames of 1/60 s: median ${frames(0.5)}, nine in ten within ${frames(0.9)}`);
  await browser.close();
  site.stop();
}

/** From pasting a blank board until its score is shown, until Fill is offered, and from pressing that until it is full. */
async function filling(name: string, folder?: string) {
  const [site, browser] = [await serveSite(folder), await chromium.launch({ executablePath: which("chromium") })];
  const runs: number[][] = [];
  while (runs.length < 5) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    /** The time at which some part first has the text, or with `isGone` none has. */
    const until = async (selector: string, text: string, isGone = false) => {
      const time = await page.waitForFunction(
        (own) =>
          [...document.querySelectorAll(own.selector)].some((part) => part.outerHTML.includes(own.text)) !==
            own.isGone && performance.now(),
        { selector, text, isGone },
      );
      return Number(await time.jsonValue());
    };
    await page.goto(`${site.address}#text`);
    await until(".hint", "pts");
    await page.locator(".cm-content").focus();
    await page.keyboard.press("Control+a");
    await page.waitForTimeout(1000);
    const waiting = Promise.all([until(".hint", "absentmindedness"), until(".actions:not([inert]) button", "Fill")]);
    const pasted = await until("body", "");
    await page.keyboard.insertText("????\n????\n????\n????");
    const [scored, offered] = await waiting;
    const pressed = await until("body", "");
    await page.getByRole("button", { name: "Fill the" }).click();
    const filled = await until(".cm-line", "?", true);
    runs.push([scored - pasted, offered - pasted, filled - pressed]);
    await page.close();
  }
  const median = (at: number) => (runs.map((run) => run[at]!).sort((a, b) => a - b)[2]! / 1e3).toFixed(2);
  console.log(
    `a 4×4 of ?, ${name}: scored in ${median(0)} s, Fill offered in ${median(1)} s, filled in ${median(2)} s`,
  );
  await browser.close();
  site.stop();
}

async function inBulk() {
  let state = 1;
  const letter = () => LETTERS[(state = (state * 48271) % 2147483647) % LETTERS.length];
  const row = () => Array.from({ length: 4 }, letter).join("");
  const servers = [
    await nativeServer(PROGRAM, { BOGGLE_LSP_KERNEL: "portable", RAYON_NUM_THREADS: "1" }),
    await wasmServer(),
  ];
  const best = [Infinity, Infinity];
  for (let round = 0; round < 5; round++) {
    const text = Array.from({ length: BOARDS }, () => Array.from({ length: 4 }, row).join("/")).join("\n");
    const textDocument = { uri: `file:///bulk-${round}.boggle` };
    const range = { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } };
    for (const [index, server] of servers.entries()) {
      const started = performance.now();
      const diagnostics = server.open(textDocument.uri, text);
      await server.request("textDocument/inlayHint", { textDocument, range });
      best[index] = Math.min(best[index]!, performance.now() - started);
      await diagnostics;
    }
  }
  servers.forEach((server) => server.stop());
  console.log(`${BOARDS} random boards: ${(best[0]! / best[1]!).toFixed(2)} of the native portable kernel's speed`);
}

async function main() {
  await filling("now");
  if (process.env.BOGGLE_EARLIER_SITE) {
    await filling("earlier", process.env.BOGGLE_EARLIER_SITE);
  }
  await inTheBrowser();
  await inBulk();
}

void main();
