// "Boggle: New Puzzle": asks for a game and any words to hide, and opens what the server generates.

import * as vscode from "vscode";

import { runServer, type Server } from "./server";

const GAMES = [
  { label: "Boggle", description: "4×4", rules: "boggle" },
  { label: "Big Boggle", description: "5×5", rules: "big" },
  { label: "Super Big Boggle", description: "6×6", rules: "super-big" },
  { label: "Word Hunt", description: "4×4", rules: "word-hunt" },
];

export async function newPuzzle(server: Server): Promise<void> {
  const game = await vscode.window.showQuickPick(GAMES, { title: "New Puzzle", placeHolder: "Which game?" });
  const prompt = "Words to hide, with commas between them. Leave it empty to roll the dice.";
  const words = game && (await vscode.window.showInputBox({ title: "New Puzzle", prompt }));
  if (game === undefined || words === undefined) {
    return;
  }
  const abort = new AbortController();
  const options = { location: vscode.ProgressLocation.Notification, title: "Making a puzzle", cancellable: true };
  try {
    const content = await vscode.window.withProgress(options, (_, cancellation) => {
      cancellation.onCancellationRequested(() => abort.abort());
      return runServer(server, ["generate", `--rules=${game.rules}`, `--contains=${words}`], abort.signal);
    });
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "boggle", content }));
  } catch (error) {
    if (!abort.signal.aborted) {
      const { stderr, message } = error as Error & { stderr?: string };
      void vscode.window.showErrorMessage(`No puzzle was made: ${stderr?.replace(/^error: /, "") || message}`);
    }
  }
}
