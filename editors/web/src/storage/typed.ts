// What the form says and the text does not have, such as a list that was refused. It is kept only across a reload.

import type { Order } from "../../../shared/new-puzzle/messages";
import { attempt } from "./puzzles";

const KEY = "boggle-studio/1/typed";

export interface Typed {
  /** The text that the order was to change. */
  text: string;
  order: Order;
}

/** Returns what the tab's last page left. */
export function keepAcrossReload(typed: () => Typed | undefined): Typed | undefined {
  // A phone may close a hidden page with no further word.
  for (const event of ["pagehide", "visibilitychange"]) {
    addEventListener(event, () => attempt(() => sessionStorage.setItem(KEY, JSON.stringify(typed() ?? null))));
  }
  return attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Typed | null) ?? undefined;
}
