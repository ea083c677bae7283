// What the extension and its panels tell each other, beyond what the studio also needs.

import type { Filled, Order, Reply, Step } from "../../shared/new-puzzle/messages";
import type { View } from "../../shared/page";
import type { FromPage, PictureAnswer, PictureOrder, ToPage } from "../../shared/preview/messages";

export type FromPreview =
  | FromPage
  | { kind: "ready" }
  | { kind: "page"; view: View }
  | { kind: "draw"; order: PictureOrder }
  | { kind: "save"; name: string; bytes: Uint8Array };

export type ToPreview = ToPage | { kind: "drawn"; answer: PictureAnswer | null };

/** A `make` takes the place of any that is under way. */
export type FromForm =
  | { kind: "make"; id: number; order: Order }
  | { kind: "ready" }
  | { kind: "cancel" }
  | { kind: "open"; order: Order; text: string; notes: string[] }
  | { kind: "close" };

/** It starts with the fields of the puzzle to change, if there is one. */
export type ToForm =
  | { id: number; reply: Reply }
  | { id: number; step: Step }
  | { start: Extract<Filled, { fields: unknown }> | null; speech: typeof SPEECH };
