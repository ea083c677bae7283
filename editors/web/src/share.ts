// Makes links to a puzzle, and opens other people's.

import type { DocumentLink } from "vscode-languageserver-protocol";

import type { PageAnswer } from "../../shared/page";
import type { Client } from "./client";
import { showPanel } from "./dialogs";
import type { SyncedDocument } from "./editor/document";
import { showPage } from "./pages";
import type { Current } from "./storage/current";
import { linkTo, type Purpose } from "./storage/link";
import { FROM_A_LINK } from "./storage/lists";

export async function showLinks(document: SyncedDocument, { name, text }: Current): Promise<void> {
  const row = async (purpose: Purpose, label: string, about: string): Promise<HTMLElement> => {
    const box = element("input", { readonly: "", value: await linkTo(purpose, name, text), "aria-label": label });
    const copy = button("Copy", () => {
      box.select();
      void navigator.clipboard?.writeText(box.value).then(() => (copy.textContent = "Copied"));
    });
    return element(
      "section",
      {},
      element("h2", {}, label),
      element("p", {}, about),
      element("div", { class: "row" }, box, copy),
    );
  };
  const toEdit = await row("edit", "Link to edit", "It opens a copy of the text, with the answers.");
  const lists = await document.ask<DocumentLink[]>("textDocument/documentLink", {});
  const page = await pageForAVisitor(document.client, text);
  const whyNot = lists?.length
    ? "A link does not carry your word lists. Use Save as Web Page, which needs nothing else."
    : "refusal" in page && `There is no page yet: ${page.refusal}.`;
  const toPlay = whyNot
    ? element("section", {}, element("h2", {}, "Link to play"), element("p", { class: "error" }, whyNot))
    : await row("play", "Link to play", "It opens the game, and shows no answers.");
  showPanel(
    "Share",
    "share",
    toPlay,
    toEdit,
    element("p", {}, "The whole puzzle is in the link, so nothing is uploaded."),
  );
}

/** Resolves when the player leaves the game. */
export async function playShared(client: Client, text: string): Promise<void> {
  const page = await pageForAVisitor(client, text);
  if ("refusal" in page) {
    throw new Error(`The shared puzzle cannot be played: ${page.refusal}.`);
  }
  const dialog = showPage(page.html, "Make Your Own Puzzle", []);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
}

let visits = 0;

/** The text never enters the editor, where the answers would show. */
async function pageForAVisitor(client: Client, text: string): Promise<PageAnswer> {
  const textDocument = { uri: `${FROM_A_LINK}visit-${++visits}/puzzle.boggle`, languageId: "boggle", version: 0, text };
  client.notify("textDocument/didOpen", { textDocument });
  const uri = { textDocument: { uri: textDocument.uri } };
  return client.request<PageAnswer>("boggle/page", uri).finally(() => client.notify("textDocument/didClose", uri));
}
