// Opens a panel with one of the scripts of the folder `panels`.

import * as vscode from "vscode";

export function openPanel(
  extension: vscode.Uri,
  name: "preview" | "new-puzzle",
  title: string,
  place: { viewColumn: vscode.ViewColumn; preserveFocus: boolean },
): vscode.WebviewPanel {
  const folder = vscode.Uri.joinPath(extension, "dist");
  // What was typed into the form has to outlast a look at another tab.
  const options = { enableScripts: true, localResourceRoots: [folder], retainContextWhenHidden: name === "new-puzzle" };
  const panel = vscode.window.createWebviewPanel(`boggle.${name}`, title, place, options);
  const { webview } = panel;
  const address = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, "panels", file)).toString();
  webview.html = `<!doctype html>
<html lang="${name === "preview" ? "en" : SPEECH.locale}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src ${webview.cspSource} 'wasm-unsafe-eval'; connect-src ${webview.cspSource}">
<title>${title}</title>
<link rel="stylesheet" href="${address("style.css")}">
<body data-workbook="${address("../workbook.wasm")}">${["say", "element", "board", name].map((script) => `<script src="${address(`${script}.js`)}"></script>`).join("")}</body>
</html>`;
  return panel;
}
