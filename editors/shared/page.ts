// Gets a published page from the server, and asks the user before it lifts a refusal.

export type View = "game" | "worksheets" | "answers";
export type PageAnswer = { html: string; warnings: string[] } | { refusal: string; rude: boolean; outside: boolean };

export interface Publisher {
  request(options: object): Promise<PageAnswer | null>;
  /** Shows the message, and resolves to whether the user took the choice. */
  refuse(message: string, choice: string | undefined): PromiseLike<boolean>;
  note(message: string): void;
}

export const PAGE_COMMANDS = new Map<string, View>([
  ["boggle.play", "game"],
  ["boggle.printWorksheets", "worksheets"],
  ["boggle.printAnswers", "answers"],
]);

/** When there is no page, the user has been told why. */
export async function makePage(
  publisher: Publisher,
  options: { view: View; allDays: boolean },
): Promise<string | undefined> {
  const answer = await publisher.request(options);
  if (answer === null) {
    return undefined;
  } else if ("html" in answer) {
    answer.warnings.forEach((note) => publisher.note(`Note that ${note}.`));
    return answer.html;
  }
  const choice = answer.rude ? "Publish Anyway" : answer.outside ? "Use Them" : undefined;
  const allowed = answer.rude ? { allowRude: true } : { allowOutsideLists: true };
  const isAllowed = await publisher.refuse(`There is no page yet: ${answer.refusal}.`, choice);
  return isAllowed ? makePage(publisher, { ...options, ...allowed }) : undefined;
}
