import * as vscode from "vscode";

import type { FetchFile } from "../../shared/server/messages";

export const ownFiles =
  (extension: vscode.Uri): FetchFile =>
  (name) =>
    vscode.workspace.fs.readFile(vscode.Uri.joinPath(extension, "dist", name));
