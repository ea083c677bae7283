import type { View } from "../../shared/page";
import type { ToPage } from "../../shared/preview/messages";
import { PreviewView } from "../../shared/preview/view";
import type { FromPreview } from "../src/panel-messages";

const editor = acquireVsCodeApi<FromPreview>();
const page = (label: string, view: View): HTMLElement =>
  button(label, () => editor.postMessage({ kind: "page", view }), { class: "main" });
const tools = [page("Play", "game"), page("Print Worksheets", "worksheets"), page("Print Answers", "answers")];
const view = new PreviewView((message) => editor.postMessage(message), tools);

addEventListener("message", (event: MessageEvent<ToPage>) => view.receive(event.data));
document.body.append(view.element);
editor.postMessage({ kind: "ready" });
