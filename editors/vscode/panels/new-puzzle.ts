import type { FromForm, ToForm } from "../src/panel-messages";
import { type FormOwner, NewPuzzleForm } from "./form";

const editor = acquireVsCodeApi<FromForm>();
let requests = 0;
const owner: FormOwner = {
  make(order, signal, onStep) {
    const id = ++requests;
    editor.postMessage({ kind: "make", id, order });
    signal.addEventListener("abort", () => editor.postMessage({ kind: "cancel" }));
    return new Promise((resolve) => {
      addEventListener(
        "message",
        ({ data }: MessageEvent<ToForm>) =>
          "id" in data && data.id === id && ("step" in data ? onStep(data.step) : resolve(data.reply)),
        { signal },
      );
    });
  },
  open: (order, text, notes) => editor.postMessage({ kind: "open", order, text, notes }),
  close: () => editor.postMessage({ kind: "close" }),
};

addEventListener("message", ({ data }: MessageEvent<ToForm>) => {
  if ("start" in data) {
    Object.assign(SPEECH, data.speech);
    const form = new NewPuzzleForm(owner);
    document.body.append(form.element);
    form.start(data.start ?? undefined);
  }
});
editor.postMessage({ kind: "ready" });
