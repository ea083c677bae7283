// One file with every puzzle and list. `docs/studio.md` describes the format, which later releases have to read.

import { fromBase64, toBase64 } from "./base64";
import type { Lists } from "./lists";
import type { Kept, Puzzles } from "./puzzles";

const START = '{"boggle-studio":1,';

interface Backup {
  puzzles: (Kept & { name: string })[];
  lists: { name: string; base64: string }[];
}

export async function backUp(puzzles: Puzzles, lists: Lists): Promise<string> {
  const list = async (name: string): Promise<object> => ({
    name,
    base64: await toBase64((await lists.bytesOf(name)) ?? ""),
  });
  return JSON.stringify({
    "boggle-studio": 1,
    puzzles: puzzles.names().map((name) => ({ name, ...puzzles.get(name) })),
    lists: await Promise.all((await lists.names()).map(list)),
  });
}

export const isBackup = async (file: File): Promise<boolean> =>
  (await file.slice(0, 100).text()).replace(/\s/g, "").startsWith(START);

/** Adds the puzzles, and returns how many were new, with the lists. No puzzle is replaced. */
export async function restore(file: File, puzzles: Puzzles): Promise<{ added: number; lists: File[] }> {
  let all: Backup["puzzles"];
  let lists: File[];
  try {
    const backup = JSON.parse(await file.text()) as Backup;
    all = backup.puzzles;
    if (all.some(({ name, text }) => typeof name !== "string" || typeof text !== "string")) {
      throw new TypeError();
    }
    lists = backup.lists.map(({ name, base64 }) => new File([fromBase64(base64)], name));
  } catch {
    throw new Error(say("{} is damaged, and may have been cut short. Nothing was restored.", file.name));
  }
  const isThere = ({ name, text }: Backup["puzzles"][number]): boolean =>
    puzzles.names().some((own) => own.startsWith(name) && puzzles.get(own)?.text === text);
  const lacking = all.filter((own) => !isThere(own));
  lacking.forEach(({ name, text, isFromLink, changed }) =>
    puzzles.put(puzzles.freeName(name), text, isFromLink, changed),
  );
  return { added: lacking.length, lists };
}
