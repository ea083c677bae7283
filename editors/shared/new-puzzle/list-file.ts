// The text of a list that the user chose: a text file as it is, or a workbook's cells.

import { asText, initSync } from "workbook-wasm";

import { checkSize, readText } from "../text-file";

/** The box of words would be slow with more. */
const MOST_TEXT = 2 ** 20;
const MOST_BYTES = 2 ** 26;

export async function readList(file: File): Promise<string> {
  if (!/\.(xlsx|xlsm|ods)$/i.test(file.name)) {
    return readText(
      file,
      MOST_TEXT,
      say("Open the workbook itself, as an .xlsx or .ods file, or paste its cells here."),
    );
  }
  checkSize(file, MOST_BYTES);
  try {
    const reply = await fetch(document.body.dataset.workbook ?? "workbook.wasm");
    initSync({ module: await WebAssembly.compile(await reply.arrayBuffer()) });
  } catch {
    throw new Error(say("The reader of workbooks could not be fetched. Go online once, or paste the cells here."));
  }
  let text: string;
  try {
    text = asText(file.name, new Uint8Array(await file.arrayBuffer()), MOST_BYTES);
  } catch (cause) {
    throw new Error(
      say("{} cannot be read: {}.", file.name, typeof cause === "string" ? cause : say("it is damaged")),
      { cause },
    );
  }
  checkSize(new File([text], say("The text of {}", file.name)), MOST_TEXT);
  return text;
}
