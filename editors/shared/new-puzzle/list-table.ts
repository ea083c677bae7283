// Shows how the list of words was read, with a menu for each column's role.

import { sentence } from "../speech";
import type { ReadWord, Reply, Table } from "./messages";

type Respell = (word: string, suggestion: string) => void;

export class ListTable {
  readonly element = element("div", { class: "reading", hidden: "" });
  /** What the user chose, as in `group,word,clue`, or nothing. */
  roles = "";
  private readonly head = element("tr");
  private readonly body = element("tbody");
  private readonly totals = element("p", { class: "totals" });
  private readonly notes = element("ul", { class: "notes" });
  private readonly rows = element(
    "div",
    { class: "rows", tabindex: "0", role: "region", "aria-label": say("The list as it was read") },
    element("table", {}, element("thead", {}, this.head), this.body),
  );
  private menus: HTMLSelectElement[] = [];

  /** `respell` is for when the user takes a suggestion. */
  constructor(private readonly respell: Respell) {
    this.element.append(this.rows, this.totals, this.notes);
    // It runs before the form hears of the change.
    this.head.addEventListener("input", () => (this.roles = this.menus.map(({ value }) => value || "-").join(",")));
  }

  /** Whether the user's roles were for a list of another shape, and are now forgotten. */
  forgetsRoles({ table }: Reply): boolean {
    const isOther = this.roles !== "" && this.roles.split(",").length !== table?.columns.length;
    this.roles = isOther ? "" : this.roles;
    return isOther;
  }

  /** The totals are out of date until the next `show`. They keep their room, so that the form does not jump. */
  hideTotals(): void {
    this.totals.style.visibility = "hidden";
  }

  show({ table, notes, lists = 0 }: Partial<Reply>, copies: number, levels: number): void {
    this.rows.hidden = !table || (table.rows.length === 0 && this.roles === "");
    this.element.hidden = this.rows.hidden && !notes?.length;
    this.notes.replaceChildren(...(notes ?? []).map((note) => element("li", {}, sentence(note))));
    this.totals.textContent = table && lists > 0 && !this.rows.hidden ? totals(table, lists, copies, levels) : "";
    this.totals.style.visibility = "";
    if (table) {
      this.showMenus(table.columns);
      this.body.replaceChildren(...rowsOf(table, this.respell));
    }
  }

  /** A menu that stays keeps the keyboard's focus. */
  private showMenus(columns: Table["columns"]): void {
    if (this.menus.length !== columns.length) {
      const choices = (): HTMLElement[] => [
        element("option", { value: "", hidden: "" }, say("Choose…")),
        ...Object.entries({ word: say("Words"), clue: say("Clues"), group: say("Groups"), "-": say("Not used") }).map(
          ([value, label]) => element("option", { value }, label),
        ),
      ];
      this.menus = columns.map((_, at) => element("select", { "aria-label": say("Column {}", at + 1) }, ...choices()));
      this.head.replaceChildren(...this.menus.map((menu) => element("th", {}, menu, element("small"))));
    }
    this.menus.forEach((menu, at) => {
      menu.value = columns[at]?.role ?? "";
      menu.setAttribute("aria-invalid", String(menu.value === ""));
      menu.nextElementSibling?.replaceChildren(columns[at]?.heading ?? "");
    });
  }
}

function totals({ words, clues }: Table, lists: number, copies: number, levels: number): string {
  const read = [say("{} word|{} words", words), clues > 0 && say("{} clue|{} clues", clues)];
  const factors = [
    say("{} list|{} lists", lists),
    say("{} copy|{} copies", copies),
    levels > 1 && say("{} levels", levels),
  ];
  const sheets = say("{} sheet|{} sheets", lists * copies * levels);
  return [...read, `${factors.filter(Boolean).join(" × ")} = ${sheets}`].filter(Boolean).join(" · ");
}

function rowsOf({ columns, rows }: Table, respell: Respell): HTMLElement[] {
  const has = (role: string): boolean => columns.some((column) => column.role === role);
  // One sheet of a workbook may have more columns than the first.
  const width = Math.max(1, columns.length, ...rows.flatMap(({ words }) => words.map(({ column }) => column + 1)));
  const roles = Array.from({ length: width }, (_, at) => columns[at]?.role);
  const made: HTMLElement[] = [];
  let words: HTMLElement | undefined;
  rows.forEach((row, number) => {
    if (row.group !== (rows[number - 1]?.group ?? "") && !has("group")) {
      made.push(element("tr", {}, element("th", { colspan: String(roles.length), scope: "rowgroup" }, row.group)));
      words = undefined;
    }
    const cell = (role: string | null | undefined, at: number): HTMLElement => {
      const own = row.words.filter(({ column }) => column === at).map((word) => chip(word, !has("clue"), respell));
      const clue = role === "clue" && !row.cells[at] && !roles.slice(0, at).includes("clue") ? row.words[0]?.clue : "";
      const content = role !== null && own.length > 0 ? own : [row.cells[at] || clue || ""];
      return element("td", { class: role === "-" && own.length === 0 ? "unused" : "" }, ...content);
    };
    const cells = roles.map(cell);
    // Plain words run on, so that a short list takes a line or two.
    if (words && roles.length === 1) {
      words.append(...(cells[0]?.childNodes ?? []));
    } else {
      made.push(element("tr", {}, ...cells));
      words = cells[0];
    }
  });
  return made;
}

function chip(
  { word, clue, leftOut, lacksClue, suggestion }: ReadWord,
  withClue: boolean,
  respell: Respell,
): HTMLElement {
  const remark = leftOut ? say("left out") : lacksClue ? say("no clue") : "";
  return element(
    "span",
    { class: remark || suggestion ? "word doubtful" : "word" },
    element(leftOut ? "s" : "b", {}, word),
    withClue && clue ? `: ${clue}` : "",
    remark && element("small", {}, ` ${remark}`),
    suggestion
      ? button(`${suggestion}?`, () => respell(word, suggestion), {
          "aria-label": say("Change {} to {}", word, suggestion),
        })
      : "",
  );
}
