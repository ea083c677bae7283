import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { visit } from "./chromium";

const [HEADER, ...ROWS] = readFileSync("../../src/base/phrases.tsv", "utf8")
  .trimEnd()
  .split("\n")
  .map((row) => row.split("\t"));
const phrasesOf = (code: string) => (english: string) => ROWS.find(([own]) => own === english)![HEADER!.indexOf(code)]!;

const CLASSES = {
  "es-MX": "árbol, niño, pingüino, caballo, oso polar, jirafa, ratón, mariposa",
  "fr-FR": "école, cœur, garçon, forêt, coq, arc-en-ciel, hôpital, château",
  "de-AT": "Straße, Bär, Löwe, Kühe, Igel, Frühling, Apfel, Schule",
  "it-IT": "città, caffè, scuola, acqua, farfalla, perché, gatto, albero",
  "nl-BE": "ijsbeer, ruïne, konijn, school, fiets, vlinder, zeeën, appel",
  "pt-BR": "maçã, coração, árvore, avô, escola, leão, borboleta, pêssego",
};

for (const [locale, words] of Object.entries(CLASSES)) {
  void test(`a first visit in ${locale} makes a class set and a week of dailies, with a link`, async (context) => {
    const code = locale.slice(0, 2);
    const say = phrasesOf(code);
    const viewport = { width: 390, height: 800 };
    const studio = await visit(context, { fragment: "", locale, viewport });
    const { page, see } = studio;
    await see(".task", say("Make a Puzzle"));
    await studio.screenshot(`home-${code}`);
    await studio.follow(say("Make a Puzzle"));
    await page.getByLabel(say("Words to hide")).fill(`${words}, 1620`);
    await page.getByLabel(say("Copies, each different")).fill("3");
    await see(".notes", say("{} is not a letter").slice(3));
    assert.match(await studio.sheet(), new RegExp(say("Name")));
    await page.getByText(say("More choices")).click();
    await studio.screenshot(`form-${code}`);
    const shown = (await page.locator("body").innerText()).split("\n").map((line) => line.trim());
    const own = ROWS.map(([english]) => say(english!));
    const isEnglish = (line: string) => ROWS.some(([english]) => english === line) && !own.includes(line);
    assert.deepEqual(shown.filter(isEnglish), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    const sheets = await studio.print(say("Print"));
    assert.equal(sheets.length, 3);
    words.split(", ").forEach((word) => assert.ok(sheets[0]!.includes(word), word));

    await page.goto(`${studio.site.address}#`);
    await studio.follow(say("Make a Puzzle"));
    await page.getByRole("radio", { name: "Boggle" }).check();
    await page.getByLabel(say("Copies, each different")).fill("7");
    await page.getByLabel(say("One a day, from")).fill("2020-01-06");
    await see(".sheet:not(.stale)", say("Page {} of {}").replace("{}", "1").replace("{}", "7"));
    await studio.screenshot(`dailies-${code}`);
    await studio.click(say("Share"));
    const link = await page.getByLabel(say("Link to play")).inputValue();
    const fetched = [...studio.site.sent.keys()].filter((file) => /words-|phrases-/.test(file));
    assert.deepEqual(fetched.sort(), [`/some/folder/phrases-${code}.json`, `/some/folder/words-${code}.txt`]);

    // The pupil's browser is in English.
    const pupil = await visit(context, { fragment: "" });
    await pupil.page.goto(pupil.site.address + new URL(link).hash);
    await pupil.page
      .frameLocator("iframe")
      .getByRole("button", { name: say("Give up") })
      .waitFor();
  });
}

void test("a language is kept for offline use, and one that was never fetched says so", async (context) => {
  const say = phrasesOf("de");
  const studio = await visit(context, { fragment: "", locale: "de" });
  const { page, see } = studio;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const file of ["words-de.txt", "phrases-de.json"]) {
    while (!(await page.evaluate(async (name) => Boolean(await caches.match(name)), file))) {
      await page.waitForTimeout(50);
    }
  }
  studio.site.stop();
  await page.reload();
  await studio.follow(say("Make a Puzzle"));
  await page.getByRole("radio", { name: "Boggle" }).check();
  assert.match(await studio.sheet(), /Bilde Wörter/);
  await studio.click(say("Print"));
  await see("dialog.page header", "kein PDF: Das PDF-Modul konnte nicht geladen werden");
  await studio.screenshot("offline-print");
  await studio.click(say("Back to the Studio"));
  await page.getByLabel(say("Language")).selectOption("Italiano");
  await see(".status.error", say("these words have to be fetched once while you are online"));
  await studio.screenshot("offline-language");
});

void test("Turkish words get the fix of their language", async (context) => {
  const studio = await visit(context, { fragment: "#make" });
  await studio.page.getByLabel("Words to hide").fill("çiçek, kuş, ırmak");
  await studio.see(".notes", 'in Turkish it is "ÇİÇEK"');
  await studio.screenshot("turkish");
  await studio.click("Change the Language to Turkish");
  await studio.see("select", "Türkçe");
  await studio.page.locator(".notes li").waitFor({ state: "detached" });
  assert.match(await studio.sheet(), /İ/);
  assert.ok([...studio.site.sent.keys()].every((file) => !/words-|phrases-/.test(file)));
});
