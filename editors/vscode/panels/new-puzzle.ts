import type { FromForm, ToForm } from "../src/panel-messages";
import { NewPuzzleForm } from "./form";

const editor = acquireVsCodeApi<FromForm>();
let requests = 0;
const form = new NewPuzzleForm({
  make(order, signal) {
    const id = ++requests;
    editor.postMessage({ kind: "make", id, order });
    signal.addEventListener("abort", () => editor.postMessage({ kind: "cancel" }));
    return new Promise((resolve) => {
      addEventListener(
        "message",
        ({ data }: MessageEvent<ToForm>) => "id" in data && data.id === id && resolve(data.reply),
        { signal },
      );
    });
  },
  open: (order, text, notes) => editor.postMessage({ kind: "open", order, text, notes }),
  close: () => editor.postMessage({ kind: "close" }),
});

document.body.append(form.element);
addEventListener("message", ({ data }: MessageEvent<ToForm>) => "start" in data && form.start(data.start ?? undefined));
editor.postMessage({ kind: "ready" });
