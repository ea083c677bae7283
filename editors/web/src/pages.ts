// Play, Print and Save: gets a page from the server, and shows it over the studio or hands it over as a file.

import { makePage, type PageAnswer, type View } from "../../shared/page";
import type { Client } from "./client";
import { ask, showDialog } from "./dialogs";

/** When there is no page, the user has been told why. */
export async function pageOf(
  client: Client,
  uri: string,
  options: { view: View; allDays: boolean },
  note: (message: string) => void,
): Promise<string | undefined> {
  const request = (params: object): Promise<PageAnswer | null> =>
    client.request("boggle/page", { textDocument: { uri }, ...params });
  return makePage({ request, refuse: ask, note }, options);
}

/** `back` is the label of the button that closes it. */
export function showPage(html: string, back: string, notes: string[]): HTMLDialogElement {
  const frame = element("iframe", { src: "frame.html", title: "The puzzle's page" });
  const write = (): void => {
    frame.contentDocument?.open();
    frame.contentDocument?.write(html);
    frame.contentDocument?.close();
    frame.contentWindow?.focus();
  };
  frame.addEventListener("load", write, { once: true });
  const header = element(
    "header",
    {},
    button(back, () => dialog.close()),
    ...notes.map((note) => element("p", {}, note)),
  );
  const dialog = showDialog("Page", "page", header, frame);
  return dialog;
}
