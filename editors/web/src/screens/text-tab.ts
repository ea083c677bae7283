// The text with its preview. It is fetched only when somebody opens it, since it is most of the studio's script.

import { difference } from "../../../shared/difference";
import type { Client } from "../client";
import { notify } from "../dialogs";
import { Editor } from "../editor/editor";
import { preview } from "../preview";
import type { Current } from "../storage/current";

export class TextTab {
  readonly element: HTMLElement;
  private readonly editor: Editor;
  /** The open puzzle's text as the editor last took or gave it. */
  private shown = "";
  private isTakingIn = false;

  constructor(
    client: Client,
    private readonly current: Current,
  ) {
    const { document } = (this.editor = new Editor(client, (message) => notify(message, "error")));
    this.element = element("div", { class: "text-tab" }, this.editor.element, preview(document));
    document.watch(
      (update) => update?.docChanged && !this.isTakingIn && current.keep((this.shown = document.text.toString())),
    );
  }

  /** A change from the form or from another tab is one step of undo. */
  show(): void {
    const [{ document }, { folder, text }] = [this.editor, this.current];
    if (!document.uri.startsWith(folder)) {
      this.editor.open(`${folder}puzzle.boggle`, text);
    } else if (text !== this.shown) {
      this.isTakingIn = true;
      document.change(difference(document.text.toString(), text.replace(/\r\n?/g, "\n")));
      document.finishTyping();
      this.isTakingIn = false;
    }
    this.shown = text;
  }
}
