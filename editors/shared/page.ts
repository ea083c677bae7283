// Gets a published page from the server, and asks the user before it lifts a refusal.

import { type PdfAnswer, pdfOf } from "./pdf";
import type { FetchFile } from "./server/messages";
import { sentence } from "./speech";

export type View = "game" | "worksheets" | "answers";
export type PageAnswer<Made = { html: string } | PdfAnswer> =
  (Made & { warnings: string[] }) | { refusal: string; rude: boolean; outside: boolean };
/** HTML, or the bytes of a PDF. */
export type Page = string | Uint8Array<ArrayBuffer>;

export interface Publisher {
  request(options: object): Promise<PageAnswer | null>;
  /** Shows the message, and resolves to whether the user took the choice. */
  refuse(message: string, choice: string | undefined): PromiseLike<boolean>;
  note(message: string): void;
  fetchFile: FetchFile;
}

export const PAGE_COMMANDS = new Map<string, View>([
  ["boggle.play", "game"],
  ["boggle.printWorksheets", "worksheets"],
  ["boggle.printAnswers", "answers"],
]);

/** What is meant for paper is a PDF, unless a note says why not. When there is no page, the user has been told why. */
export async function makePage(
  publisher: Publisher,
  options: { view: View; allDays: boolean; pdf?: boolean },
): Promise<Page | undefined> {
  const answer = await publisher.request({ pdf: true, locale: SPEECH.locale, ...options });
  if (answer === null) {
    return undefined;
  } else if ("warnings" in answer) {
    let page: Page | undefined;
    let cause = say("the PDF writer could not be fetched. Go online once to get it");
    try {
      page = "html" in answer ? answer.html : await pdfOf(answer, publisher.fetchFile);
    } catch (fault) {
      cause = String(fault);
    }
    if (page === undefined) {
      publisher.note(sentence(say("this is a page to print and no PDF, since {}", cause)));
      return makePage(publisher, { ...options, pdf: false });
    }
    answer.warnings.forEach((note) => publisher.note(sentence(note)));
    return page;
  }
  const choice = answer.rude ? say("Publish Anyway") : answer.outside ? say("Use Them") : undefined;
  const allowed = answer.rude ? { allowRude: true } : { allowOutsideLists: true };
  const isAllowed = await publisher.refuse(say("There is no page yet: {}.", answer.refusal), choice);
  return isAllowed ? makePage(publisher, { ...options, ...allowed }) : undefined;
}
