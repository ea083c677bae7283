// Underlines the server's diagnostics.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { PublishDiagnosticsParams } from "vscode-languageserver-protocol";

import { spanOf, type SyncedDocument } from "./document";

const SEVERITIES = ["error", "error", "warning", "info", "hint"] as const;

export function showProblems(document: SyncedDocument, onChange: () => void): void {
  document.client.on("textDocument/publishDiagnostics", ({ uri, version, diagnostics }: PublishDiagnosticsParams) => {
    if (uri !== document.uri || (version ?? document.version) !== document.version) {
      return;
    }
    const converted = diagnostics.map(({ range, severity, message, tags }): Diagnostic => ({
      ...spanOf(document.text, range),
      severity: SEVERITIES[severity ?? 0],
      message: message as string,
      markClass: tags?.length ? "unused" : undefined,
    }));
    document.view.dispatch(setDiagnostics(document.view.state, converted));
    onChange();
  });
}
