// Reads a file that the user chose. A byte-order mark names its encoding, which is otherwise UTF-8.

export async function readText(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes) {
    throw new Error(`${file.name} is larger than ${mostBytes / 2 ** 20} MiB, which is the limit.`);
  }
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });
  const text = reader.result as string;
  if (text.includes("\0") || text.includes("\uFFFD")) {
    throw new Error(
      `${file.name} is not text in UTF-8. Copy its words and paste them here, or save it as "CSV UTF-8".`,
    );
  }
  return text;
}
