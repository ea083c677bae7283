// Play, Print and Save: gets a page from the server, and shows it over the studio or hands it over as a file.

import { makePage, type Page, type PageAnswer, type View } from "../../shared/page";
import { ask, showDialog } from "./dialogs";
import type { Mirror } from "./mirror";
import { fetchFile } from "./own-files";

/** When there is no page, the user has been told why. */
export async function pageOf(
  mirror: Mirror,
  options: { view: View; allDays: boolean },
  note: (message: string) => void,
): Promise<Page | undefined> {
  const request = (params: object): Promise<PageAnswer | null> => mirror.ask("boggle/page", params);
  return makePage({ request, refuse: ask, note, fetchFile }, options);
}

/** `leave` has to change the address, which closes it. `back` is the label of the button for that. */
export function showPage(html: string, back: string, leave: () => void, notes: string[] = []): void {
  const frame = element("iframe", { src: "frame.html", title: say("The puzzle's page") });
  const write = (): void => {
    frame.contentDocument?.open();
    frame.contentDocument?.write(html);
    frame.contentDocument?.close();
    frame.contentWindow?.focus();
  };
  frame.addEventListener("load", write, { once: true });
  const header = element("header", {}, button(back, leave), ...notes.map((note) => element("p", {}, note)));
  showDialog(say("Page"), "page", header, frame).addEventListener(
    "cancel",
    (event) => (event.preventDefault(), leave()),
  );
}
