// Puts the studio together.

import type { View } from "../../shared/page";
import type { Platform } from "../../shared/server/messages";
import { webThreads } from "../../shared/server/web-thread";
import { Banner } from "./banner";
import { Client } from "./client";
import { complain, download, notices, say } from "./dialogs";
import { Editor } from "./editor/editor";
import example from "./example.boggle";
import { MyPuzzles } from "./my-puzzles";
import { newPuzzle } from "./new-puzzle";
import { pageOf, showPage } from "./pages";
import { preview } from "./preview";
import { showServerMessages } from "./server-messages";
import { playShared, showLinks } from "./share";
import { Current } from "./storage/current";
import { readLink } from "./storage/link";
import { Lists } from "./storage/lists";
import { Puzzles } from "./storage/puzzles";

/** The document that was last refused a list. */
let refused = "";
/** The document whose name is in the box. */
let named = "";
const puzzles = new Puzzles();
const lists = new Lists(
  () => client.notify("workspace/didChangeWatchedFiles", { changes: [] }),
  (uri) => ((refused = uri), showState()),
);
const platform = loadServer();
const client = new Client(platform);
const name = element("input", { class: "name", "aria-label": "Name of the puzzle", maxlength: "100" });
const editor = new Editor(client, name, (message) => say(message, "error"));
const current = new Current(editor, puzzles, showState);
const startPuzzle = newPuzzle(client, current);
const banner = new Banner(puzzles, startPuzzle);
const myPuzzles = new MyPuzzles(current, puzzles, lists, say, resume);

async function loadServer(): Promise<Platform> {
  try {
    const module = await WebAssembly.compile(await (await fetch("server.wasm")).arrayBuffer());
    return { module, startThread: webThreads("worker.js"), fetch: (need) => lists.fetch(need) };
  } catch (error) {
    const advice = location.protocol === "file:" ? "It has to be on a web server." : "Reload the page to try again.";
    say(`The studio could not load its solver. ${advice}`, "error");
    throw error;
  }
}

function showState(note?: string): void {
  // A name that is being typed is left alone, unless another puzzle has been opened under it.
  if (document.activeElement !== name || named !== editor.document.uri) {
    [name.value, named] = [current.name, editor.document.uri];
  }
  document.title = `${current.name} · Boggle Studio`;
  banner.update(current, refused === editor.document.uri);
  if (note) {
    say(note);
  }
}

function resume(): void {
  if (!current.resume()) {
    current.show("Example", example, false);
  }
}

async function openPage(view: View): Promise<void> {
  const notes: string[] = [];
  const html = await pageOf(client, editor.document.uri, { view, allDays: true }, (note) => notes.push(note));
  if (html !== undefined) {
    showPage(html, "Back to the Studio", notes);
  }
}

async function savePage(): Promise<void> {
  const html = await pageOf(client, editor.document.uri, { view: "game", allDays: false }, say);
  if (html !== undefined) {
    download(`${current.name}.html`, html);
  }
}

async function followLink(): Promise<void> {
  const shared = await readLink(location.hash);
  if (shared?.purpose === "edit") {
    current.show(shared.name, shared.text, true);
  } else if (shared) {
    document.body.classList.add("visiting");
    await playShared(client, shared.text).finally(() => document.body.classList.remove("visiting"));
    history.replaceState(null, "", location.pathname + location.search);
  }
}

const action = (label: string, act: () => Promise<void>): HTMLElement =>
  button(label, () => void act().catch(complain));
const bar = element(
  "header",
  { class: "bar" },
  element("h1", {}, element("img", { src: "icon.svg", alt: "" }), "Boggle Studio"),
  element(
    "div",
    {},
    button("New Puzzle", startPuzzle, { class: "main" }),
    action("My Puzzles", () => myPuzzles.show()),
  ),
  element(
    "div",
    { class: "outputs" },
    action("Play", () => openPage("game")),
    action("Print Worksheets", () => openPage("worksheets")),
    action("Print Answers", () => openPage("answers")),
    action("Share", () => showLinks(editor.document, current)),
    action("Save as Web Page", savePage),
    button("Download", () => download(`${current.name}.boggle`, current.text), { title: "Download the .boggle file" }),
  ),
);
document.body.append(bar, banner.element, element("main", {}, editor.element, preview(editor.document)), notices);
showServerMessages(client);
name.addEventListener("change", () => {
  current.rename(name.value.trim());
  name.value = current.name;
});
addEventListener("hashchange", () => void followLink().catch(complain));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) {
    event.preventDefault();
    void myPuzzles.take([...event.dataTransfer.files]);
  }
});
// Resuming clears the address, which a visitor may want to reload.
const address = location.href;
resume();
history.replaceState(null, "", address);
followLink().catch(complain);
// Where a browser has no service workers, the studio needs the network to start, and nothing else changes.
void platform.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => undefined);
