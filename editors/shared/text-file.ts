// Reads a file that the user chose. A byte-order mark names its encoding, which is otherwise UTF-8.

export function checkSize(file: File, mostBytes: number): void {
  if (file.size > mostBytes) {
    throw new Error(say("{} is larger than {} MiB, which is the limit.", file.name, mostBytes / 2 ** 20));
  }
}

/** `advice` is for a file in another encoding. */
export async function readText(file: File, mostBytes: number, advice: string): Promise<string> {
  checkSize(file, mostBytes);
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(say("{} could not be read.", file.name)));
    reader.readAsText(file);
  });
  const text = reader.result as string;
  if (text.includes("\0") || text.includes("\uFFFD")) {
    throw new Error(`${say("{} is not text in UTF-8.", file.name)} ${advice}`);
  }
  return text;
}
