// Copy Picture and Save Picture. The server draws it, and a PNG is that drawing in pixels.

import type { PictureAnswer, PictureOrder } from "./messages";

export interface PictureOwner {
  /** Asks `boggle/picture`. Nothing comes back if the text has changed meanwhile. */
  draw(order: PictureOrder): Promise<PictureAnswer | null | undefined>;
  save(name: string, bytes: Uint8Array<ArrayBuffer>): void;
}

/** Sharp enough to print. */
const PNG_SCALE = 3;
/** Browsers refuse a larger canvas. */
const MOST_PIXELS = 16_000_000;

class Refusal extends Error {
  constructor(
    message: string,
    readonly needsLists: boolean,
  ) {
    super(message);
  }
}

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
  async function svg(allowOutsideLists: boolean): Promise<string> {
    const answer = await owner.draw({ board: shown()?.index ?? 0, answers: which.value === "Key", allowOutsideLists });
    if (!answer || "refusal" in answer) {
      throw new Refusal(answer?.refusal ?? "the text has just changed", answer?.outside ?? false);
    }
    return answer.svg;
  }
  async function save(ending: string, content: Blob): Promise<void> {
    const words = `${shown()?.heading} ${which.value}`.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
    owner.save(`${words.join("-")}.${ending}`, new Uint8Array(await content.arrayBuffer()));
  }
  async function copy(isAllowed: boolean): Promise<void> {
    // Safari lets a page write to the clipboard only during the click, so it gets a promise.
    const picture = svg(isAllowed).then(toPng);
    await Promise.all([picture, navigator.clipboard.write([new ClipboardItem({ "image/png": picture })])]);
    status.textContent = "Copied.";
  }
  /** Leave to use the lists holds for one picture, and only while the same board is shown. */
  const tool = (label: string, act: (isAllowed: boolean) => Promise<void>, allowedFor?: unknown): HTMLElement =>
    button(label, () => {
      status.textContent = "";
      const board = shown();
      act(allowedFor === board).catch((error: Error) => {
        const choice = error instanceof Refusal && error.needsLists ? [" ", tool("Use Them", act, board)] : [];
        status.replaceChildren(`There is no picture: ${error.message}.`, ...choice);
      });
    });
  return element(
    "div",
    { class: "pictures", hidden: "" },
    which,
    tool("Copy Picture", copy),
    tool("Save Picture (PNG)", async (isAllowed) => save("png", await toPng(await svg(isAllowed)))),
    tool("Save Picture (SVG)", async (isAllowed) => save("svg", new Blob([await svg(isAllowed)]))),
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
