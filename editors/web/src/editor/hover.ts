// What the server says about the text under the pointer, or on request about that at the cursor.

import type { Extension } from "@codemirror/state";
import { activateHover, closeHoverTooltips, type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import MarkdownIt from "markdown-it";
import type { Hover, MarkupContent } from "vscode-languageserver-protocol";

import { positionAt, spanOf, type SyncedDocument } from "./document";

const markdown = new MarkdownIt({ html: false });
// The server escapes users' text. Should that ever fail, its own pictures are still the only links.
markdown.validateLink = (address) => address.startsWith("data:image/svg+xml;base64,");

export function explain(view: EditorView): boolean {
  activateHover(view, view.state.selection.main.head, 1, {
    until: (change) => change.docChanged || !!change.selection,
  });
  return true;
}

export function hover(document: SyncedDocument): Extension {
  const tooltips = hoverTooltip(
    async (view, offset) => {
      const found = await document.ask<Hover | null>("textDocument/hover", {
        position: positionAt(view.state.doc, offset),
      });
      if (!found?.range) {
        return null;
      }
      const { from, to } = spanOf(view.state.doc, found.range);
      const dom = element("div", { class: "explanation", role: "tooltip" });
      dom.innerHTML = markdown.render((found.contents as MarkupContent).value);
      const line = view.state.doc.lineAt(offset);
      return { pos: Math.max(from, line.from), end: Math.min(to, line.to), create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
  const close = (view: EditorView): boolean => (view.dispatch({ effects: closeHoverTooltips }), false);
  return [
    tooltips,
    keymap.of([
      { key: "F1", run: explain },
      { key: "Escape", run: close },
    ]),
  ];
}
