// Makes links to a puzzle, and gets the page for other people's.

import type { DocumentLink } from "vscode-languageserver-protocol";

import type { PageAnswer } from "../../shared/page";
import type { Client } from "./client";
import { complain, download, notify, showPanel } from "./dialogs";
import { Mirror } from "./mirror";
import { pageOf } from "./pages";
import { linkTo } from "./storage/link";
import { FROM_A_LINK } from "./storage/lists";

interface OneBoard {
  text: string;
  names: string[];
}

/** Many chat programs cut a longer message short. */
const MOST_CHARACTERS = 2000;

export async function showSharing(client: Client, mirror: Mirror, name: string): Promise<void> {
  const { text } = mirror.base;
  const forPupils = element("div", { class: "pupils" });
  const boardAt = (board: number): Promise<OneBoard | null> => mirror.ask("boggle/oneBoard", { board });
  const names = (await boardAt(0))?.names ?? [];
  const hasLists = (await mirror.ask<DocumentLink[]>("textDocument/documentLink")).length > 0;
  const choice = element(
    "select",
    { "aria-label": say("Board") },
    ...[...names, say("All {} boards", names.length)].map((label) => element("option", {}, label)),
  );
  choice.hidden = names.length < 2;
  const showLink = async (): Promise<void> => {
    const board = choice.selectedIndex;
    const own = (await boardAt(board))?.text ?? text;
    const page = hasLists ? undefined : await pageForAVisitor(client, own);
    const whyNot = !page
      ? say("A link does not carry your word lists. Use Save as Web Page, which needs nothing else.")
      : "refusal" in page && say("There is no page yet: {}.", page.refusal);
    const content = whyNot
      ? [element("p", { class: "error" }, whyNot)]
      : await withCode(await linkTo("play", name, own));
    if (board === choice.selectedIndex) {
      forPupils.replaceChildren(...content);
    }
  };
  choice.addEventListener("input", () => (forPupils.replaceChildren(), void showLink().catch(complain)));
  const savePage = async (): Promise<void> => {
    const html = await pageOf(mirror, { view: "game", allDays: false }, notify);
    if (html !== undefined) {
      download(`${name}.html`, html);
    }
  };
  const toEdit = await linkTo("edit", name, text).then(
    (link) => box(say("Link to edit"), link),
    (error: Error) => element("p", { class: "error" }, error.message),
  );
  await showLink().catch((error: Error) => forPupils.append(element("p", { class: "error" }, error.message)));
  showPanel(
    say("Share"),
    "share",
    section(say("For pupils"), say("It opens the game, and shows no answers."), choice, forPupils),
    section(say("For a colleague"), say("It opens a copy to change, with the answers."), toEdit),
    section(
      say("As a file"),
      say("The whole game in one page, for your own site."),
      button(say("Save as Web Page"), () => void savePage().catch(complain)),
    ),
    element("p", {}, say("The whole puzzle is in the link, so nothing is uploaded.")),
  );
}

const section = (title: string, about: string, ...content: HTMLElement[]): HTMLElement =>
  element("section", {}, element("h2", {}, title), element("p", {}, about), ...content);

function box(label: string, link: string): HTMLElement {
  const input = element("input", { readonly: "", value: link, "aria-label": label });
  const copy = button(say("Copy"), () => {
    input.select();
    void navigator.clipboard?.writeText(link).then(() => (copy.textContent = say("Copied")));
  });
  return element("div", { class: "row" }, input, copy);
}

export async function withCode(link: string): Promise<HTMLElement[]> {
  if (link.length > MOST_CHARACTERS) {
    const warning = say(
      "With {} characters, it is too long for a QR code or a chat message. Send it by email.",
      link.length,
    );
    return [box(say("Link to play"), link), element("p", {}, warning)];
  }
  const { renderSVG } = await import("uqr");
  const src = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
  return [box(say("Link to play"), link), element("img", { src, alt: say("The link as a QR code"), class: "code" })];
}

let visits = 0;

/** The text never enters the editor, where the answers would show. */
export async function pageForAVisitor(client: Client, text: string): Promise<PageAnswer<{ html: string }>> {
  const mirror = new Mirror(client, { text, folder: `${FROM_A_LINK}visit-${++visits}/` });
  return mirror.ask<PageAnswer<{ html: string }>>("boggle/page").finally(() => mirror.close());
}
