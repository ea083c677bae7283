// Dialogs and passing messages.

/** In milliseconds. */
const NOTE_TIME = 12_000;

export const notices = element("div", { class: "notices", role: "status" });

/** An error stays until it is dismissed. */
export function notify(message: string, kind: "note" | "error" = "note"): void {
  const dismiss = button("×", () => notice.remove(), { "aria-label": say("Dismiss") });
  const notice = notices.appendChild(element("div", { class: kind }, element("p", {}, message), dismiss));
  if (kind === "note") {
    setTimeout(() => notice.remove(), NOTE_TIME);
  }
}

export const complain = (error: unknown): void => notify((error as Error).message, "error");

/** Shows a dialog, which is removed when it closes. */
export function showDialog(label: string, kind: string, ...content: Node[]): HTMLDialogElement {
  const dialog = document.body.appendChild(element("dialog", { class: kind, "aria-label": label }, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}

/** A dialog with a heading and a Close button. */
export function showPanel(title: string, kind: string, ...content: Node[]): HTMLDialogElement {
  const header = element(
    "header",
    {},
    element("h1", {}, title),
    button(say("Close"), () => dialog.close()),
  );
  const dialog = showDialog(title, `panel ${kind}`, header, ...content);
  return dialog;
}

/** Resolves to whether the user took the choice. */
export function ask(message: string, choice?: string): Promise<boolean> {
  const decline = button(choice ? say("Cancel") : say("OK"), () => dialog.close());
  const accept = choice ? [button(choice, () => dialog.close("yes"), { class: "main" })] : [];
  const dialog = showDialog(
    say("Message"),
    "panel",
    element("p", {}, message),
    element("footer", {}, decline, ...accept),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
