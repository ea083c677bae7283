import type { View } from "../../shared/page";
import type { PictureAnswer } from "../../shared/preview/messages";
import type { PictureOwner } from "../../shared/preview/pictures";
import { PreviewView } from "../../shared/preview/view";
import type { FromPreview, ToPreview } from "../src/panel-messages";

const editor = acquireVsCodeApi<FromPreview>();
const page = (label: string, view: View): HTMLElement =>
  button(label, () => editor.postMessage({ kind: "page", view }), { class: "main" });
const tools = [page("Play", "game"), page("Print Worksheets", "worksheets"), page("Print Answers", "answers")];
const waiting: ((answer: PictureAnswer | null) => void)[] = [];
const pictures: PictureOwner = {
  draw(order) {
    editor.postMessage({ kind: "draw", order });
    return new Promise((resolve) => waiting.push(resolve));
  },
  save: (name, bytes) => editor.postMessage({ kind: "save", name, bytes }),
};
const view = new PreviewView((message) => editor.postMessage(message), pictures, tools);

addEventListener("message", ({ data }: MessageEvent<ToPreview>) =>
  data.kind === "drawn" ? waiting.shift()?.(data.answer) : view.receive(data),
);
document.body.append(view.element);
editor.postMessage({ kind: "ready" });
