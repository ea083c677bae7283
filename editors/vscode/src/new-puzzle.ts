// "Boggle: New Puzzle": asks for a game, any words to hide and a number of boards, and opens what the server generates.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

import type { LanguageClient } from "vscode-languageclient/node";

import { plain } from "./plain-text";

const GAMES = [
  { label: "Boggle", description: "4×4", rules: "boggle" },
  { label: "Big Boggle", description: "5×5", rules: "big" },
  { label: "Super Big Boggle", description: "6×6", rules: "super-big" },
  { label: "Word Hunt", description: "4×4", rules: "word-hunt" },
  { label: "Word search", description: "straight lines", rules: "word-search" },
  { label: "Strands", description: "8×6, with every tile used once", rules: "strands" },
];
const MOST_BOARDS = 200;
const STRANDS_LETTERS = 48;
const ADVICE: Record<string, string> = {
  "word-search": "A phrase such as sea lion is one word.",
  strands: `With the spangram, which comes next, they need ${STRANDS_LETTERS} letters.`,
};

interface Words {
  contains: string;
  spangram?: string;
}

type Reply = ({ text: string } | { refusal: string }) & { notes: string[] };

export async function newPuzzle(client: LanguageClient): Promise<void> {
  const game = await vscode.window.showQuickPick(GAMES, { title: "New Puzzle", placeHolder: "Which game?" });
  if (game === undefined) {
    return;
  }
  let words = await askForWords(game.rules, { contains: "" });
  const count = words === undefined ? undefined : await askForCount();
  while (words !== undefined && count !== undefined) {
    const reply = await generate(client, game.rules, words, count);
    if (reply === undefined) {
      return;
    } else if ("text" in reply) {
      reply.notes.forEach((note) => void vscode.window.showInformationMessage(plain(`Note that ${note}.`)));
      return openUnsaved(nameFor(words.contains, game.rules), reply.text);
    }
    words = await askForWords(game.rules, words, [reply.refusal, ...reply.notes].join("; "));
  }
}

/** After a failure the boxes come back with the reason, and with what was typed. */
async function askForWords(rules: string, typed: Words, failure?: string): Promise<Words | undefined> {
  const ask = (prompt: string, value = ""): Thenable<string | undefined> =>
    vscode.window.showInputBox({
      title: failure ? "New Puzzle: no puzzle was made" : "New Puzzle",
      prompt,
      value,
      valueSelection: [value.length, value.length],
      ignoreFocusOut: true,
    });
  const request = `Words to hide, with commas between them. ${ADVICE[rules] ?? "Leave it empty to roll the dice."}`;
  const contains = await ask(failure ? `Please change the words: ${plain(failure)}.` : request, typed.contains);
  if (contains === undefined || rules !== "strands") {
    return contains === undefined ? undefined : { contains };
  }
  const left = STRANDS_LETTERS - (contains.match(/\p{L}/gu)?.length ?? 0);
  const room = left > 0 ? `The other words leave ${left} letters for it.` : "The other words leave no letters for it.";
  const spangram = await ask(
    `The spangram, which names the theme and reaches across the board. ${room}`,
    typed.spangram,
  );
  return spangram === undefined ? undefined : { contains, spangram };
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

/** The server's reply, unless the user cancels. */
async function generate(
  client: LanguageClient,
  rules: string,
  words: Words,
  count: number,
): Promise<Reply | undefined> {
  const options = { location: vscode.ProgressLocation.Notification, title: "Making a puzzle", cancellable: true };
  const params = { rules, words: words.contains, spangram: words.spangram, count };
  return vscode.window.withProgress(options, async (_, cancellation) => {
    try {
      return await client.sendRequest<Reply>("boggle/newPuzzle", params, cancellation);
    } catch (error) {
      if (cancellation.isCancellationRequested) {
        return undefined;
      }
      throw error;
    }
  });
}

/** `winter-snow` after the first words, or `big-puzzle` after the game. */
function nameFor(words: string, rules: string): string {
  const first = words
    .toLowerCase()
    .match(/[\p{L}\p{M}]{1,20}/gu)
    ?.slice(0, 2) ?? [rules];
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
