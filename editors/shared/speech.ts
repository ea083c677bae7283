// Chooses the language that the screens speak.

import type { FetchFile } from "./server/messages";

/** Those that have phrases and built-in words. */
export const LANGUAGES = ["en", "es", "fr", "de", "it", "nl", "pt"];

/** Takes the first of the `wanted` languages that there is. Where its phrases cannot be fetched, all stays English. */
export async function speak(wanted: readonly string[], fetchFile: FetchFile): Promise<void> {
  const locale = wanted.map((tag) => tag.toLowerCase().split("-")[0] ?? "").find((code) => LANGUAGES.includes(code));
  const file =
    locale && locale !== "en" && (await fetchFile(`phrases-${locale}.json`).then(undefined, () => undefined));
  if (file) {
    [SPEECH.locale, SPEECH.phrases] = [locale, JSON.parse(new TextDecoder().decode(file)) as Record<string, string>];
  }
}

/** A server's message as a sentence of its own. */
export const sentence = (text: string): string => `${capitalised(text)}.`;

export const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
