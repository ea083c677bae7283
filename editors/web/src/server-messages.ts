// Shows what the server has to say apart from the text: messages, reports and the progress of a search.

import type { ShowMessageParams } from "vscode-languageserver-protocol";

import type { Step } from "../../shared/new-puzzle/messages";
import type { Client } from "./client";
import { notices, notify, showPanel } from "./dialogs";

export interface Progress {
  token: string | number;
  value: Step & { kind: string; title?: string; message?: string; cancellable?: boolean };
}

export function showServerMessages(client: Client): void {
  client.on("window/showMessage", ({ type, message }: ShowMessageParams) =>
    notify(message, type === 1 ? "error" : "note"),
  );
  client.on("boggle/report", ({ text }: { text: string }) => {
    showPanel("All the words", "report", element("pre", { tabindex: "0" }, text));
  });
  const searches = new Map<Progress["token"], { notice: HTMLElement; label: HTMLElement; bar: HTMLProgressElement }>();
  client.on("$/progress", ({ token, value }: Progress) => {
    // Other work shows its progress where it is awaited.
    if (value.kind === "begin" && value.cancellable) {
      const [label, bar] = [element("p"), element("progress", { max: "100" })];
      const cancel = button("Cancel", () => client.notify("window/workDoneProgress/cancel", { token }));
      const notice = notices.appendChild(element("div", { class: "search" }, element("label", {}, label, bar), cancel));
      searches.set(token, { notice, label, bar });
    }
    const search = searches.get(token);
    if (search && value.kind === "end") {
      search.notice.remove();
      searches.delete(token);
    } else if (search) {
      search.label.textContent = [value.title, value.message].filter(Boolean).join(": ");
      search.bar.value = Math.max(search.bar.value, value.percentage ?? 0);
    }
  });
}
