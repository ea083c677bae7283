// Reads a PDF back with Poppler.

import { execFileSync } from "node:child_process";

/** The text of each page. */
export function pagesOf(pdf: Uint8Array): string[] {
  return execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
}

/** The letters of the grids on a page. */
export const gridOf = (page: string): string => (page.match(/^[A-Z ]{5,}$/gm) ?? []).join("").replaceAll(" ", "");
