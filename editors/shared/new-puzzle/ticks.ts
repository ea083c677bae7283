// A field whose value is one or more of a few choices, with commas between them.

export class Ticks {
  readonly element: HTMLElement;
  private readonly boxes: HTMLInputElement[] = [];

  constructor(label: string, choices: Record<string, string>, advice: string) {
    const rows = Object.entries(choices).map(([value, text]) => {
      const box = element("input", { type: "checkbox", value });
      // The last tick stays, since nothing can be made without one.
      box.addEventListener("click", (event) => this.value === "" && event.preventDefault());
      this.boxes.push(box);
      return element("label", {}, box, text);
    });
    const parts = [element("legend", {}, label), ...rows, element("small", {}, advice)];
    this.element = element("fieldset", { class: "ticks" }, ...parts);
  }

  get value(): string {
    return this.boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(",");
  }

  set value(value: string) {
    this.boxes.forEach((box) => (box.checked = value.split(",").includes(box.value)));
  }
}
