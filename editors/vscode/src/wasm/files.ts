// Reads word lists for the WebAssembly server, from any file system that VS Code has, and watches them.

import * as vscode from "vscode";

import type { Fetched, Need } from "../../../shared/server/messages";

const { fs } = vscode.workspace;

export class Files implements vscode.Disposable {
  /** By folder. */
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly home: vscode.Uri | undefined,
    private readonly onChange: () => void,
  ) {}

  async fetch({ uri, name, mostBytes }: Need): Promise<Fetched> {
    const document = vscode.Uri.parse(uri);
    const folder = document.scheme === "untitled" ? vscode.workspace.workspaceFolders?.[0]?.uri : parentOf(document);
    if (folder === undefined) {
      return { refusal: "this document is not saved and has no workspace folder; save it first" };
    } else if (/^(~|[a-z]:|[\\/]{2}|\\)/i.test(name)) {
      return { refusal: "the built-in server cannot follow this kind of path; put the list beside the document" };
    }
    const file = vscode.Uri.joinPath(name.startsWith("/") ? folder.with({ path: "/" }) : folder, name);
    if (name.endsWith("/")) {
      this.watch(file, file);
      const names = (await fs.readDirectory(file)).map(([own, type]) =>
        type & vscode.FileType.Directory ? `${own}/` : own,
      );
      return { bytes: new TextEncoder().encode(names.sort().join("\n")) };
    }
    this.watch(parentOf(file), file);
    const found = await fs.stat(file).then(undefined, () => undefined);
    if (found === undefined) {
      return {};
    } else if (!(found.type & vscode.FileType.File)) {
      return { refusal: "it is not a regular file" };
    } else if (found.size > mostBytes) {
      return { refusal: `it is larger than ${mostBytes / 2 ** 20} MiB, which is the limit` };
    }
    // The folders in the home folder hold all that a person has, and no one project.
    const holdsHome = asFolder(this.home)?.startsWith(asFolder(folder) ?? "") ?? false;
    const isOutside = (holdsHome && parentOf(file).path !== folder.path) || (await isLinked(file, folder));
    return { bytes: await fs.readFile(file), isOutside };
  }

  dispose(): void {
    this.watchers.forEach((watcher) => void watcher.dispose());
  }

  private watch(folder: vscode.Uri, asked: vscode.Uri): void {
    this.asked.add(asked.toString().replace(/\/$/, ""));
    if (!this.watchers.has(folder.toString())) {
      const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, "*"));
      const tell = (...changed: vscode.Uri[]): void =>
        void (changed.some((uri) => this.asked.has(uri.toString())) && this.onChange());
      watcher.onDidChange((uri) => tell(uri));
      watcher.onDidCreate((uri) => tell(uri, parentOf(uri)));
      watcher.onDidDelete((uri) => tell(uri, parentOf(uri)));
      this.watchers.set(folder.toString(), watcher);
    }
  }
}

const parentOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(uri, "..");

const asFolder = (uri: vscode.Uri | undefined): string | undefined => uri?.path.toLowerCase().replace(/\/?$/, "/");

async function isLinked(file: vscode.Uri, folder: vscode.Uri): Promise<boolean> {
  for (let part = file; part.path.length > folder.path.length; part = parentOf(part)) {
    if ((await fs.stat(part)).type & vscode.FileType.SymbolicLink) {
      return true;
    }
  }
  return false;
}
