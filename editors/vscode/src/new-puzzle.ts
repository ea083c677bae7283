// "Boggle: New Puzzle": asks for a game, any words to hide and a number of boards, and opens what the server generates.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

import { plain } from "./plain-text";
import { runServer, type Server } from "./server";

const GAMES = [
  { label: "Boggle", description: "4×4", rules: "boggle" },
  { label: "Big Boggle", description: "5×5", rules: "big" },
  { label: "Super Big Boggle", description: "6×6", rules: "super-big" },
  { label: "Word Hunt", description: "4×4", rules: "word-hunt" },
];
const MOST_BOARDS = 200;

export async function newPuzzle(server: Server): Promise<void> {
  const game = await vscode.window.showQuickPick(GAMES, { title: "New Puzzle", placeHolder: "Which game?" });
  if (game === undefined) {
    return;
  }
  let words = await askForWords("");
  const count = words === undefined ? undefined : await askForCount();
  while (words !== undefined && count !== undefined) {
    try {
      const content = await generate(server, game.rules, words, count);
      return content === undefined ? undefined : await openUnsaved(nameFor(words, game.rules), content);
    } catch (error) {
      const { stderr, message } = error as Error & { stderr?: string };
      words = await askForWords(words, stderr?.replace(/^error: /, "").trim() || message);
    }
  }
}

/** After a failure the box comes back with the reason, and with what was typed. */
async function askForWords(typed: string, failure?: string): Promise<string | undefined> {
  const request = "Words to hide, with commas between them. Leave it empty to roll the dice.";
  return vscode.window.showInputBox({
    title: failure ? "New Puzzle: no puzzle was made" : "New Puzzle",
    prompt: failure ? `Please change the words: ${plain(failure)}.` : request,
    value: typed,
    valueSelection: [typed.length, typed.length],
    ignoreFocusOut: true,
  });
}

async function askForCount(): Promise<number | undefined> {
  const isAllowed = (count: number): boolean => Number.isInteger(count) && count >= 1 && count <= MOST_BOARDS;
  const typed = await vscode.window.showInputBox({
    title: "New Puzzle",
    prompt: "How many boards? Each is different, and prints as a worksheet of its own.",
    value: "1",
    validateInput: (text) => (isAllowed(Number(text)) ? undefined : `Type a number from 1 to ${MOST_BOARDS}.`),
    ignoreFocusOut: true,
  });
  return typed === undefined ? undefined : Number(typed);
}

/** The document, unless the user cancels. */
async function generate(server: Server, rules: string, words: string, count: number): Promise<string | undefined> {
  const options = { location: vscode.ProgressLocation.Notification, title: "Making a puzzle", cancellable: true };
  return vscode.window.withProgress(options, async (_, cancellation) => {
    const abort = new AbortController();
    cancellation.onCancellationRequested(() => abort.abort());
    try {
      const settings = [`--rules=${rules}`, "--set=level=common", "--set=skip=rude", "--fit-min-length"];
      const amount = [`--count=${count}`, `--time=${10 + 2 * (count - 1)}`];
      return await runServer(server, ["generate", ...settings, ...amount, `--contains=${words}`], abort.signal);
    } catch (error) {
      if (abort.signal.aborted) {
        return undefined;
      }
      throw error;
    }
  });
}

/** `winter-snow` after the first words, or `big-puzzle` after the game. */
function nameFor(words: string, rules: string): string {
  const first = words.toLowerCase().match(/[\p{L}\p{M}]{1,20}/gu)?.slice(0, 2) ?? [rules];
  return (first.length > 1 ? first : [...first, "puzzle"]).join("-");
}

/** Opens the text under a name that no file has, and writes nothing until the user saves it. */
async function openUnsaved(name: string, content: string): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === "file")?.uri.fsPath ?? homedir();
  const isTaken = (file: string): boolean =>
    existsSync(file) || vscode.workspace.textDocuments.some(({ uri }) => uri.fsPath === vscode.Uri.file(file).fsPath);
  let file = path.join(folder, `${name}.boggle`);
  for (let number = 2; isTaken(file); number++) {
    file = path.join(folder, `${name}-${number}.boggle`);
  }
  const editor = await vscode.window.showTextDocument(vscode.Uri.file(file).with({ scheme: "untitled" }));
  await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), content));
}
