// The PDF in a server's answer. The WebAssembly server gives only the layout, which is drawn here.

import { asPdf, initSync } from "pdf-wasm";

import type { FetchFile } from "./server/messages";

export type PdfAnswer = { pdf: string } | { layout: string; fonts: string[]; ownFont: string | null };

const decode = (base64: string): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

let isLoaded = false;

/** Nothing if the writer or a font cannot be fetched. It throws a text if the writer fails. */
export async function pdfOf(answer: PdfAnswer, fetchFile: FetchFile): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if ("pdf" in answer) {
    return decode(answer.pdf);
  }
  const names = answer.fonts.flatMap((family) => [`${family}-regular.ttf`, `${family}-bold.ttf`]);
  const load = async (): Promise<void> => {
    initSync({ module: await WebAssembly.compile(new Uint8Array(await fetchFile("pdf.wasm"))) });
    isLoaded = true;
  };
  const [builtIn] = await Promise.all([Promise.all(names.map(fetchFile)), isLoaded || load()]).catch(() => []);
  if (!builtIn) {
    return undefined;
  }
  const own = answer.ownFont === null ? undefined : decode(answer.ownFont);
  const fonts = [...(own ? [own, own] : []), ...builtIn];
  const files = await new Blob(fonts.map((font) => new Uint8Array(font))).arrayBuffer();
  return asPdf(
    answer.layout,
    new Uint8Array(files),
    Uint32Array.from(fonts, (font) => font.length),
  );
}
