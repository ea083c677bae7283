// The one change that turns a text into another. It takes whole lines, so it never parts a character or a line end.

export function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const [before, after] = [old.split(/(?<=\n)/), text.split(/(?<=\n)/)];
  let [from, to] = [0, old.length];
  let first = 0;
  for (; first < Math.min(before.length, after.length) && before[first] === after[first]; first++) {
    from += before[first]?.length ?? 0;
  }
  while (Math.min(before.length, after.length) > first && before.at(-1) === after.at(-1)) {
    to -= before.pop()?.length ?? 0;
    after.pop();
  }
  return { from, to, insert: after.slice(first).join("") };
}
