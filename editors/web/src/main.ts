// Puts the studio together, and shows the screen that the address names.

import type { Platform } from "../../shared/server/messages";
import { webThreads } from "../../shared/server/web-thread";
import { speak } from "../../shared/speech";
import { address, go, linkOf, withoutTab } from "./address";
import { Banner } from "./banner";
import { Client } from "./client";
import { complain, notices, notify } from "./dialogs";
import example from "./example.boggle";
import { latestOnly } from "./latest";
import { fetchFile, keepForOffline } from "./own-files";
import { showPage } from "./pages";
import { unnamed } from "./screens/form-tab";
import { home } from "./screens/home";
import { PuzzleScreen } from "./screens/puzzle";
import { Shelves } from "./screens/shelves";
import { SolverScreen } from "./screens/solver/screen";
import { TableScreen } from "./screens/table/screen";
import { showServerMessages } from "./server-messages";
import { pageForAVisitor } from "./share";
import { Current } from "./storage/current";
import { readLink } from "./storage/link";
import { Lists } from "./storage/lists";
import { Puzzles } from "./storage/puzzles";

await speak(navigator.languages, fetchFile);
document.documentElement.lang = SPEECH.locale;

/** The document that was last refused a list. */
let refused = "";
/** The address, without its tab, of the puzzle that is on the screen. */
let shown: string | undefined;
const puzzles = new Puzzles();
const lists = new Lists(
  () => client.notify("workspace/didChangeWatchedFiles", { changes: [] }),
  (uri) => ((refused = uri), showState()),
);
const platform = loadServer();
const client = new Client(platform);
const current = new Current(puzzles);
const banner = new Banner(puzzles);
const shelves = new Shelves(puzzles, lists);
const screens = {
  home: home(shelves.element),
  puzzle: new PuzzleScreen(client, current),
  table: new TableScreen(client, current),
  solver: new SolverScreen(client),
  waiting: element("main", { class: "waiting", role: "status" }, say("Getting the puzzle ready…")),
};
const nextSignal = latestOnly();

async function loadServer(): Promise<Platform> {
  try {
    const module = await WebAssembly.compile(await (await fetch("server.wasm", { priority: "low" })).arrayBuffer());
    return { module, startThread: webThreads("worker.js"), fetch: (need) => lists.fetch(need), fetchFile };
  } catch (error) {
    notify(say("The studio could not load its solver. Reload the page to try again."), "error");
    throw error;
  }
}

function showState(note?: string): void {
  const isOpen = screens.puzzle.element.isConnected;
  document.title = isOpen ? `${current.name} · Boggle Studio` : "Boggle Studio";
  banner.update(current, refused.startsWith(current.folder));
  banner.element.hidden ||= !isOpen && puzzles.unsaved.size === 0;
  // Once a puzzle is kept, a reload has to bring that back, and not the link or the task that it came from.
  const own = new URLSearchParams({ puzzle: current.name });
  if (isOpen && shown !== undefined && current.isKept && shown !== own.toString()) {
    history.replaceState(null, "", linkOf({ puzzle: current.name, tab: address().get("tab") ?? "" }));
    shown = own.toString();
  }
  if (note) {
    notify(note);
  }
}

function showScreen(screen: HTMLElement): void {
  if (!screen.isConnected) {
    document.body.replaceChildren(banner.element, screen, notices);
    scrollTo(0, 0);
  }
  showState();
}

async function showHome(): Promise<void> {
  shown = undefined;
  showScreen(screens.home);
  await shelves.draw();
}

/** The game alone, with nothing kept. */
async function play(text: string, signal: AbortSignal): Promise<void> {
  showScreen(screens.waiting);
  const page = await pageForAVisitor(client, text);
  if ("refusal" in page) {
    throw new Error(say("The shared puzzle cannot be played: {}.", page.refusal));
  } else if (!signal.aborted) {
    showPage(page.html, say("Make Your Own Puzzle"), () => go({}));
  }
}

async function sitDown(fields: URLSearchParams, signal: AbortSignal): Promise<void> {
  showScreen(screens.waiting);
  if (fields.has("roll")) {
    await screens.table.newGame();
  }
  await screens.table.show(fields);
  if (!signal.aborted) {
    showScreen(screens.table.element);
    await screens.table.keepAddress();
  }
}

async function followAddress(): Promise<void> {
  const [signal, fields] = [nextSignal(), address()];
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  const [tab] = (["form", "text"] as const).filter((own) => own === fields.get("tab"));
  if (fields.has("solve")) {
    shown = undefined;
    showScreen(screens.solver.element);
    return screens.solver.show(fields.get("solve") ?? "");
  } else if (withoutTab(fields) !== shown) {
    shown = undefined;
    const [shared, name] = [await readLink(location.hash), fields.get("puzzle") ?? fields.get("game")];
    if (signal.aborted) {
      return;
    } else if (shared?.purpose === "play") {
      return play(shared.text, signal);
    } else if (fields.has("roll")) {
      return sitDown(fields, signal);
    } else if (shared) {
      current.show(shared.name, shared.text, true);
    } else if (fields.has("make") || fields.has("text")) {
      current.show(fields.has("make") ? unnamed() : say("My board"), fields.has("make") ? "" : example, false);
    } else if (name === null) {
      return showHome();
    } else if (!current.open(name)) {
      throw new Error(say("This browser has no puzzle called {}. It may have been renamed or deleted.", name));
    }
    if (fields.has("game") || shared?.purpose === "table") {
      return sitDown(fields, signal);
    }
    shown = withoutTab(fields);
  }
  showScreen(screens.puzzle.element);
  await screens.puzzle.show(tab ?? (fields.has("make") ? "form" : fields.has("text") ? "text" : undefined));
}

const follow = (): void => void followAddress().catch((error) => showHome().then(() => complain(error)));

current.watch(showState);
showServerMessages(client);
addEventListener("popstate", follow);
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) {
    event.preventDefault();
    void shelves.take([...event.dataTransfer.files]);
  }
});
// A language's words may have been wanted while the network was down.
addEventListener("online", () => client.notify("workspace/didChangeWatchedFiles", { changes: [] }));
follow();
keepForOffline(`words-${SPEECH.locale}.txt`);
// Where a browser has no service workers, the studio needs the network to start, and nothing else changes.
void platform.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => undefined);
