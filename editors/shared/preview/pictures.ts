// Copy Picture and Save Picture. The server draws it, and a PNG is that drawing in pixels.

import type { PictureAnswer } from "./messages";

export interface PictureOwner {
  /** Asks `boggle/picture`. Nothing comes back if the text has changed meanwhile. */
  draw(board: number, answers: boolean): Promise<PictureAnswer | null | undefined>;
  save(name: string, bytes: Uint8Array<ArrayBuffer>): void;
}

/** Sharp enough to print. */
const PNG_SCALE = 3;
/** Browsers refuse a larger canvas. */
const MOST_PIXELS = 16_000_000;

export function pictureTools(
  owner: PictureOwner,
  shown: () => { index: number; heading: string } | undefined,
): HTMLElement {
  const which = element(
    "select",
    { "aria-label": "Picture of" },
    element("option", {}, "Puzzle"),
    element("option", {}, "Key"),
  );
  const status = element("span", { role: "status" });
  async function svg(): Promise<string> {
    const answer = await owner.draw(shown()?.index ?? 0, which.value === "Key");
    if (!answer || "refusal" in answer) {
      throw new Error(answer?.refusal ?? "the text has just changed");
    }
    return answer.svg;
  }
  async function save(ending: string, content: Blob): Promise<void> {
    const words = `${shown()?.heading} ${which.value}`.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
    owner.save(`${words.join("-")}.${ending}`, new Uint8Array(await content.arrayBuffer()));
  }
  async function copy(): Promise<void> {
    // Safari lets a page write to the clipboard only during the click, so it gets a promise.
    const picture = svg().then(toPng);
    await Promise.all([picture, navigator.clipboard.write([new ClipboardItem({ "image/png": picture })])]);
    status.textContent = "Copied.";
  }
  const tool = (label: string, act: () => Promise<void>): HTMLElement =>
    button(label, () => {
      status.textContent = "";
      act().catch((error: Error) => (status.textContent = `There is no picture: ${error.message}.`));
    });
  return element(
    "div",
    { class: "pictures", hidden: "" },
    which,
    tool("Copy Picture", copy),
    tool("Save Picture (PNG)", async () => save("png", await toPng(await svg()))),
    tool("Save Picture (SVG)", async () => save("svg", new Blob([await svg()]))),
    status,
  );
}

async function toPng(svg: string): Promise<Blob> {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
