// What the screens of the table and the solver share: a bar, remembered choices, and a new text from the server.

import { languages, options, ownLanguage } from "../../../shared/new-puzzle/choices";
import type { Made, Reply } from "../../../shared/new-puzzle/messages";
import { sentence } from "../../../shared/speech";
import type { Client } from "../client";
import { attempt } from "../storage/puzzles";

export function homeLink(): HTMLElement {
  const icon = element("img", { src: "icon.svg", alt: "" });
  return element("a", { href: "#", class: "to-home", "aria-label": say("Boggle Studio's first screen") }, icon);
}

/** A menu whose choice the browser keeps under `name`. */
export function keptMenu(
  name: string,
  label: string,
  choices: Record<string, string>,
  usual: string,
): HTMLSelectElement {
  const [key, menu] = [`boggle-studio/1/${name}`, element("select", { "aria-label": label }, ...options(choices))];
  const kept = attempt(() => localStorage.getItem(key));
  menu.value = typeof kept === "string" && kept in choices ? kept : usual;
  menu.addEventListener("change", () => attempt(() => localStorage.setItem(key, menu.value)));
  return menu;
}

export const languageMenu = (name: string): HTMLSelectElement =>
  keptMenu(name, say("Language"), languages(), ownLanguage());

/** A rolled board, and its text cut into the settings and the board's own section. */
export async function roll(
  client: Client,
  rules: string,
  settings: Record<string, string>,
): Promise<Made & { head: string; section: string }> {
  const reply = await client.request<Reply>("boggle/newPuzzle", { rules, settings, locale: SPEECH.locale });
  if ("refusal" in reply) {
    throw new Error(sentence(reply.refusal));
  }
  // The first line names the seed, which says nothing of the boards that follow.
  const at = reply.text.indexOf("\n[board");
  return { ...reply, head: reply.text.slice(reply.text.indexOf("\n") + 1, at), section: reply.text.slice(at) };
}

/** A tap on it leaves a phone's keyboard open. */
export function keepingKeyboard(made: HTMLElement): HTMLElement {
  made.addEventListener("pointerdown", (event) => event.preventDefault());
  return made;
}
