// What the server says about the text under the pointer, or on request about that at the cursor.

import type { Extension } from "@codemirror/state";
import { activateHover, closeHoverTooltips, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import MarkdownIt from "markdown-it";
import type { Hover, InlayHint, MarkupContent, Position } from "vscode-languageserver-protocol";

import { positionAt, spanOf, type SyncedDocument } from "./document";

const markdown = new MarkdownIt({ html: false });
// The server escapes users' text. Should that ever fail, its own pictures are still the only links.
markdown.validateLink = (address) => address.startsWith("data:image/svg+xml;base64,");

/** In milliseconds. It is shorter than CodeMirror's own, so that no tooltip for the text is closed in a hint's place. */
const PAUSE = 250;

function showAt(view: EditorView, offset: number): void {
  activateHover(view, offset, 1, { until: (change) => change.docChanged || !!change.selection });
}

export function explain(view: EditorView): boolean {
  showAt(view, view.state.selection.main.head);
  return true;
}

/** A hint is drawn by the character before it, and begins where that ends. */
function hintUnder({ target, clientX }: MouseEvent): Element | undefined {
  const [hint, text] = [(target as Element).closest(".hint"), new Range()];
  text.selectNodeContents(hint ?? document.body);
  return hint && clientX > text.getBoundingClientRect().right ? hint : undefined;
}

export function hover(document: SyncedDocument): Extension {
  let isOnHint = false;
  const ofHint = async (position: Position): Promise<Hover | undefined> => {
    const range = { start: position, end: position };
    const tooltip = (await document.ask<InlayHint[]>("textDocument/inlayHint", { range }))?.find(
      (hint) => hint.position.line === position.line,
    )?.tooltip;
    return tooltip ? { contents: tooltip, range } : undefined;
  };
  const tooltips = hoverTooltip(
    async (view, offset) => {
      const position = positionAt(view.state.doc, offset);
      const found =
        (isOnHint && (await ofHint(position))) ||
        (await document.ask<Hover | null>("textDocument/hover", { position }));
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
  // CodeMirror itself sees the pointer only over text.
  let timer: number | undefined;
  const point = (view: EditorView, hint: Element | undefined): void => {
    if (isOnHint !== Boolean(hint)) {
      isOnHint = !isOnHint;
      clearTimeout(timer);
      const show = (own: Element): void => showAt(view, view.posAtDOM(own, own.childNodes.length));
      timer = window.setTimeout(
        () => (hint ? show(hint) : view.dom.querySelector(".explanation:hover") || close(view)),
        PAUSE,
      );
    }
  };
  return [
    tooltips,
    EditorView.domEventObservers({
      mousemove: (event, view) => point(view, hintUnder(event)),
      mouseleave: (_, view) => point(view, undefined),
      keydown: () => void (isOnHint = false),
    }),
    keymap.of([
      { key: "F1", run: explain },
      { key: "Escape", run: close },
    ]),
  ];
}
