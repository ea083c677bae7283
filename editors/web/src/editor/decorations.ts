// What the server draws in the text: hints, colours and the tiles of the word at the cursor.

import { type Extension, findClusterBreak, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, type ViewUpdate } from "@codemirror/view";
import type { DocumentHighlight, InlayHint, SemanticTokens } from "vscode-languageserver-protocol";

import { offsetAt, rangeOf, spanOf, type SyncedDocument } from "./document";
import { latestOnly } from "../latest";

type Fetch = (signal: AbortSignal) => Promise<Range<Decoration>[] | undefined>;

/**
 * The style sheet draws it after the character before its place. An element of its own would be there for the browser
 * to move about when it replaces a selection, and CodeMirror would then read it as text.
 */
function hintAfter(text: Text, { label, position }: InlayHint): Range<Decoration>[] {
  const to = offsetAt(text, position);
  const line = text.lineAt(to);
  const from = line.from + findClusterBreak(line.text, to - line.from, false);
  const mark = Decoration.mark({ class: "hint", attributes: { "data-hint": label as string }, inclusiveEnd: true });
  return from < to ? [mark.range(from, to)] : [];
}

export function decorations(document: SyncedDocument): Extension {
  const inView = (): object => ({ range: rangeOf(document.text, document.view.viewport) });
  const hints: Fetch = async (signal) =>
    (await document.ask<InlayHint[]>("textDocument/inlayHint", inView(), signal))?.flatMap((hint) =>
      hintAfter(document.text, hint),
    );
  const colours: Fetch = async (signal) => {
    const tokens = await document.ask<SemanticTokens>("textDocument/semanticTokens/range", inView(), signal);
    return tokens && marksOf(document, tokens.data, await document.client.tokenTypes);
  };
  const highlights: Fetch = async (signal) => {
    const place = { position: document.cursor };
    const found = await document.ask<DocumentHighlight[]>("textDocument/documentHighlight", place, signal);
    const spans = found?.map(({ range }) => spanOf(document.text, range)).filter(({ from, to }) => from < to);
    return spans?.map(({ from, to }) => Decoration.mark({ class: "highlight" }).range(from, to));
  };
  return [
    layer(document, "hints", hints, (update) => update.viewportChanged),
    layer(document, "colours", colours, (update) => update.viewportChanged),
    layer(document, "highlights", highlights, (update) => update.selectionSet),
  ];
}

/** From a change until its answer, the editor has the class `stale-NAME`. */
function layer(
  document: SyncedDocument,
  name: string,
  fetch: Fetch,
  isDue: (update: ViewUpdate) => boolean,
): Extension {
  const replace = StateEffect.define<DecorationSet | undefined>();
  const field = StateField.define<{ set: DecorationSet; isStale: boolean }>({
    create: () => ({ set: Decoration.none, isStale: true }),
    update(value, { effects, changes }) {
      const effect = effects.find((effect) => effect.is(replace));
      if (effect?.value) {
        return { set: effect.value, isStale: false };
      }
      return changes.empty && !effect ? value : { set: value.set.map(changes), isStale: true };
    },
  });
  const nextSignal = latestOnly();
  const refresh = async (): Promise<void> => {
    const ranges = await fetch(nextSignal());
    if (ranges) {
      document.view.dispatch({ effects: replace.of(Decoration.set(ranges, true)) });
    }
  };
  document.watch((update) => {
    if (!update) {
      document.view.dispatch({ effects: replace.of(undefined) });
    }
    if (!update || update.docChanged || isDue(update)) {
      void refresh();
    }
  });
  return [
    field,
    // No underline or colour of the text may reach into a hint.
    (name === "hints" ? EditorView.outerDecorations : EditorView.decorations).from(field, ({ set }) => set),
    EditorView.editorAttributes.from(field, ({ isStale }) => ({ class: isStale ? `stale-${name}` : "" })),
  ];
}

/** Each token is five numbers: its line and column relative to the one before, its length, its type and one unused. */
function marksOf(document: SyncedDocument, data: number[], types: string[]): Range<Decoration>[] {
  const marks = [];
  const position = { line: 0, character: 0 };
  for (let at = 0; at < data.length; at += 5) {
    const [down = 0, right = 0, length = 0, type = 0] = data.slice(at, at + 4);
    position.line += down;
    position.character = down > 0 ? right : position.character + right;
    const from = offsetAt(document.text, position);
    marks.push(Decoration.mark({ class: `token-${types[type]}` }).range(from, from + length));
  }
  return marks;
}
