// Keeps the preview on the board at the cursor.

import { type Answer, Follower } from "../../shared/preview/follower";
import type { FromPage } from "../../shared/preview/messages";
import { PreviewView } from "../../shared/preview/view";
import { download } from "./dialogs";
import { offsetAt, type SyncedDocument } from "./editor/document";
import { latestOnly } from "./latest";

/** In milliseconds. A board's words take longer to draw than its hint, which goes first. */
const PAUSE = 40;

export function preview(document: SyncedDocument): HTMLElement {
  const follower = new Follower(({ start }) =>
    document.view.dispatch({ selection: { anchor: offsetAt(document.text, start) } }),
  );
  const nextSignal = latestOnly();
  const receive = (message: FromPage): void => {
    if (message.kind === "tile") {
      follower.choose(message.cell);
      void refresh();
    } else if (document.apply(message.version, message.edits)) {
      document.view.focus();
    }
  };
  const view = new PreviewView(receive, {
    draw: (order) => document.ask("boggle/picture", order),
    save: download,
  });
  async function refresh(): Promise<void> {
    const signal = nextSignal();
    view.receive({ kind: "waiting" });
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    const request = (tile?: number): Promise<Answer | undefined> =>
      document.ask("boggle/preview", { position: document.cursor, tile }, signal);
    const message = signal.aborted ? undefined : await follower.ask(document.uri, document.cursor, request);
    if (message && !signal.aborted) {
      view.receive(message);
    }
  }
  document.watch((update) => void ((!update || update.docChanged || update.selectionSet) && refresh()));
  return view.element;
}
