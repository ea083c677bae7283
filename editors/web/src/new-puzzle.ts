// Shows the New Puzzle form in a dialog.

import { NewPuzzleForm } from "../../shared/new-puzzle/form";
import { nameFor } from "../../shared/new-puzzle/messages";
import type { Client } from "./client";
import { say, showDialog } from "./dialogs";
import type { Progress } from "./server-messages";
import type { Current } from "./storage/current";

const TOKEN = "new puzzle";

/** Returns the function that shows it. */
export function newPuzzle(client: Client, current: Current): () => void {
  let dialog: HTMLDialogElement | undefined;
  let report: ((percentage: number) => void) | undefined;
  client.on(
    "$/progress",
    ({ token, value }: Progress) => token === TOKEN && value.percentage && report?.(value.percentage),
  );
  const form = new NewPuzzleForm({
    make(order, signal, onProgress) {
      report = onProgress;
      return client.request("boggle/newPuzzle", { ...order, workDoneToken: TOKEN }, signal);
    },
    open(order, text, notes) {
      dialog?.close();
      current.add(order.settings.title.trim() || nameFor(order), text);
      const prints = order.settings.book ? "the whole book" : "a sheet for each board, and Print Answers gives the key";
      say(`Your puzzle is ready. Print Worksheets gives ${prints}.`);
      notes.forEach((note) => say(`Note that ${note}.`));
    },
    close: () => dialog?.close(),
  });
  return () => {
    dialog = showDialog("New Puzzle", "form", form.element);
    dialog.addEventListener("close", () => form.stop());
    form.start();
  };
}
