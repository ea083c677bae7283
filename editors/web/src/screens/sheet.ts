// The open puzzle's pages as they will print, one at a time.

import type { Mirror } from "../mirror";
import { fetchFile } from "../own-files";
import { toBase64 } from "../storage/base64";

type Answer = { svg: string; sheets: number; fonts: string[] } | { refusal: string };

const styles = new Map<string, string>();

/** A picture takes no font from outside itself. Every device has one that is near enough to the usual font. */
async function withFont(svg: string, family = "sans"): Promise<string> {
  const face = async (weight: string, name: string): Promise<string> => {
    const data = await toBase64(new Uint8Array(await fetchFile(`${family}-${name}.ttf`)));
    return `@font-face{font-family:own;font-weight:${weight};src:url(data:font/ttf;base64,${data})}`;
  };
  if (family !== "sans" && !styles.has(family)) {
    await Promise.all([face("400", "regular"), face("700", "bold")]).then(
      (faces) => styles.set(family, `<style>${faces.join("")}svg{font-family:own,sans-serif}</style>`),
      () => undefined,
    );
  }
  return svg.replace(/<\/svg>\s*$/, `${styles.get(family) ?? ""}</svg>`);
}

export class Sheet {
  readonly element: HTMLElement;
  private readonly picture = element("img", { alt: say("The page as it will print") });
  private readonly coming = element("img", { class: "coming", alt: say("Making the boards…"), hidden: "" });
  private readonly blank = element("p");
  private readonly place = element("span", { role: "status" });
  private readonly view = element(
    "select",
    { "aria-label": say("Pages to show") },
    element("option", { value: "worksheets" }, say("Sheets")),
    element("option", { value: "answers" }, say("Answers")),
  );
  private readonly earlier = button("‹", () => void this.show(this.number - 1), { "aria-label": say("Earlier page") });
  private readonly later = button("›", () => void this.show(this.number + 1), { "aria-label": say("Later page") });
  private readonly pager = element("nav", {}, this.view, this.earlier, this.place, this.later);
  private number = 0;
  private asked = 0;

  constructor(private readonly mirror: Mirror) {
    this.element = element(
      "section",
      { class: "sheet" },
      element("div", { class: "leaf" }, this.picture, this.coming, this.blank),
      this.pager,
    );
    this.view.addEventListener("input", () => void this.show(0));
  }

  /** Resolves to why there is no page, if there is none. */
  async show(wanted = this.number): Promise<string | undefined> {
    const asked = ++this.asked;
    const answer = await this.mirror.ask<Answer | null>("boggle/page", { view: this.view.value, sheet: wanted });
    const svg = answer && "svg" in answer ? await withFont(answer.svg, answer.fonts[0]) : "";
    if (!answer || asked !== this.asked) {
      return undefined;
    } else if ("refusal" in answer) {
      this.clear("");
      return answer.refusal;
    }
    this.number = Math.min(wanted, answer.sheets - 1);
    this.picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    this.place.textContent = say("Page {} of {}", this.number + 1, answer.sheets);
    [this.earlier.disabled, this.later.disabled] = [this.number === 0, this.number + 1 === answer.sheets];
    this.showOnly(this.picture);
    this.element.classList.remove("stale");
    return undefined;
  }

  /** The page is about to change. */
  fade(): void {
    this.asked++;
    this.element.classList.add("stale");
    this.coming.hidden = true;
  }

  clear(message: string): void {
    this.asked++;
    this.blank.textContent = message;
    this.showOnly(this.blank);
  }

  /** One of the boards that are being made, until their pages are ready. */
  showComing(svg: string): void {
    this.coming.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    this.showOnly(this.coming);
  }

  private showOnly(shown: HTMLElement): void {
    [this.picture, this.coming, this.blank].forEach((part) => (part.hidden = part !== shown));
    this.pager.hidden = this.picture.hidden;
  }
}
