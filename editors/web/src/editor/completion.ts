// The server's suggestions. Enter ends a line unless one has been chosen with the arrows, and Tab takes the first.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  snippet,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { CompletionItem, CompletionList, TextEdit } from "vscode-languageserver-protocol";

import { positionAt, spanOf, type SyncedDocument } from "./document";

const SNIPPET = 2;

export function completion(document: SyncedDocument): Extension {
  const suggest = async ({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> => {
    if (!explicit && !/[\p{L}[=/,:]/u.test(state.sliceDoc(pos - 1, pos))) {
      return null;
    }
    const list = await document.ask<CompletionList | null>("textDocument/completion", {
      position: positionAt(state.doc, pos),
    });
    const first = list?.items[0]?.textEdit as TextEdit | undefined;
    return list && first ? { ...spanOf(state.doc, first.range), options: list.items.map(optionOf) } : null;
  };
  return [
    autocompletion({ override: [suggest], selectOnOpen: false, icons: false }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view)),
      },
    ]),
  ];
}

function optionOf({ label, filterText, detail, sortText, textEdit, insertTextFormat }: CompletionItem): Completion {
  const text = textEdit?.newText ?? label;
  // CodeMirror wants braces round every stop, and visits them in the order of their numbers.
  const template = text.replace(/\$0|\$\{0(?=:)/g, (stop) => (stop === "$0" ? "${99}" : "${99"));
  const apply = insertTextFormat === SNIPPET ? snippet(template) : text;
  return { label: filterText ?? label, displayLabel: label, detail, sortText, apply };
}
