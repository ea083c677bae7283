import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./chromium";

const PETS = "[dictionary]\ninclude = lists/pets.txt\n[board]\nC A\nT S";

void test("a puzzle outlasts a reload, a second tab, and the loss of the network", async (context) => {
  const first = await visit(context);
  await first.paste("CA\nTS");
  await first.page.getByLabel("Name of the puzzle").fill("Cats");
  await first.page.keyboard.press("Enter");
  const second = await first.openTab("#puzzle=Cats");
  await second.see(".cm-line", "CA");
  await second.paste("DO\nGS");
  await first.hint(/dogs|gods/i);
  await first.page.locator(".cm-content").press("Control+End");
  await first.page.keyboard.type("\n\nEA\nTS");
  await second.see(".cm-line", "EA");

  await first.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  // Another app on the same origin may do this.
  await first.page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))");
  await first.page.reload();
  while (!(await first.page.evaluate(() => caches.match("server.wasm").then(Boolean)))) {
    await first.page.waitForTimeout(50);
  }
  first.site.stop();
  await first.page.reload();
  await first.hint(/dogs|gods/i);
  assert.deepEqual(await first.download("Download"), { name: "Cats.boggle", text: "DO\nGS\n\nEA\nTS" });
  await first.click("Play");
  await first.page.frameLocator("iframe").getByRole("group", { name: "Board" }).first().waitFor();
});

void test("what the first format stored still opens", async (context) => {
  const script = `localStorage.setItem("boggle-studio/1/puzzle/Old", '{"text":"pers/latg/sine/ters","isFromLink":false,"changed":1}')`;
  await (await visit(context, { script, fragment: "#puzzle=Old" })).hint("4073 pts");
});

void test("files are opened and dropped, and include finds a list or a dictionary by name", async (context) => {
  const studio = await visit(context);
  const { page, see } = studio;
  await studio.home();
  await studio.choose("Open Files…", { "pets.boggle": PETS });
  await page.locator(".cm-line", { hasText: "pets.txt" }).getByText("pets.txt").click();
  await see(".strip .error", "the studio has no list of that name");
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["cat\n"], "pets.txt"));
    dragged.items.add(new File(["CA/TS"], "pets.boggle"));
    return dragged;
  });
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await see(".cm-line", "CA/TS");
  await studio.home();
  await see(".shelves", "pets 2");
  await studio.screenshot("my-puzzles");
  await studio.follow(/^pets(?! 2|\.)/);
  await studio.hint("1 pt · cat · 1 word");

  await studio.home();
  await studio.choose("Open Files…", { "en.aff": "SFX S Y 1\nSFX S 0 s .\n", "en.dic": "1\ncat/S\n" });
  await see(".notices", "en.dic is added");
  await page.reload();
  await studio.click("Write as Text");
  await studio.paste("[board]\nC A\nT S\n[dictionary]\n");
  await page.keyboard.type("include = en.a", { delay: 30 });
  await page.getByRole("option", { name: "en.aff" }).click();
  await studio.hint("2 pts · cats · 2 words");
});

void test("full or forbidden storage is said plainly, and the text can still be had", async (context) => {
  const fill =
    "for (let size = 1 << 22, n = 0; size; n++) try { localStorage[n] = 'x'.repeat(size) } catch { size >>= 1 }";
  const forbid = ["localStorage", "sessionStorage", "indexedDB"]
    .map(
      (name) => `Object.defineProperty(window, "${name}", { get() { throw new DOMException("", "SecurityError") } });`,
    )
    .join("");
  for (const [script, cause] of [
    [fill, "storage is full"],
    [forbid, "does not let the studio store anything"],
  ] as const) {
    const studio = await visit(context, { script });
    await studio.paste("CA\nTS");
    await studio.see(".banner", cause);
    await studio.hint("pts");
    assert.equal((await studio.download("Download It")).text, "CA\nTS");
  }
});

void test("the first screen follows another tab's renaming", async (context) => {
  const first = await visit(context);
  await first.paste("CA\nTS");
  await first.home();
  const second = await first.openTab("#puzzle=My+board");
  await second.page.getByLabel("Name of the puzzle").fill("Cats");
  await second.page.keyboard.press("Enter");
  assert.deepEqual(await first.download("Download Cats"), { name: "Cats.boggle", text: "CA\nTS" });
  await first.page.getByLabel("Download My board").waitFor({ state: "detached" });
});

void test("a result that arrives while a name is being typed leaves the name alone", async (context) => {
  const studio = await visit(context);
  await studio.paste("[board]\nA B C D E\nF G H I J\nK L M N O\nP R S T U\nV W X Y Z");
  await studio.click(/^Improve/);
  await studio.page.getByLabel("Name of the puzzle").fill("Rich");
  await studio.page.locator(".cm-line", { hasText: "V W X Y Z" }).waitFor({ state: "detached" });
  await studio.page.keyboard.type(" board\n");
  assert.equal((await studio.download("Download")).name, "Rich board.boggle");
});

void test("a picture draws on a hidden list only with leave", async (context) => {
  const studio = await visit(context);
  await studio.home();
  await studio.choose("Open Files…", { "w.txt": "cats\n" });
  await studio.click("Write as Text");
  await studio.paste("bank = words\n[dictionary]\ninclude = ~/.secret/w.txt\n[board]\n??/??");
  await studio.see(".preview:not(.waiting) .word", "cats");
  await studio.click("Save Picture (SVG)");
  await studio.see(".pictures", "it could reveal the words of");
  assert.match((await studio.download("Use Them")).text, />cats</);
});

void test("Download All restores every puzzle and list in another browser, and replaces none", async (context) => {
  const script = "navigator.storage.persist = async () => (sessionStorage.asked = true)";
  const first = await visit(context, { fragment: "", script });
  await first.choose("Open Files…", { "pets.txt": Buffer.from("\uFEFFcat\n", "utf16le"), "pets.boggle": PETS });
  await first.hint("1 pt · cat");
  assert.ok(await first.page.evaluate("sessionStorage.asked"));
  await first.home();
  const backup = await first.download("Download All");

  const second = await visit(context, { fragment: "" });
  await second.choose("Open Files…", { "pets.boggle": "DO\nGS" });
  await second.home();
  await second.choose("Open Files…", { "cut.json": backup.text.slice(0, -9) });
  await second.see(".notices .error", "Nothing was restored");
  for (const restored of ["1 puzzle, 1 list", "0 puzzles, 0 lists"]) {
    await second.choose("Open Files…", { [backup.name]: backup.text });
    await second.see(".notices", `Restored what this browser lacked: ${restored}`);
  }
  assert.equal((await second.download("Download pets")).text, "DO\nGS");
  await second.follow(/^pets 2/);
  await second.hint("1 pt · cat");
  const session = await second.page.context().newCDPSession(second.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});
