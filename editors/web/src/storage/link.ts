// A link that carries a puzzle in its fragment. `docs/studio.md` describes the format, which later releases have to read.

import { fromBase64, toBase64 } from "./base64";

const MOST_BYTES = 2 ** 20;
/** A browser unpacks a whole piece at once, and this much cannot grow far past the limit. */
const PIECE = 1024;

export type Purpose = "edit" | "play" | "table";

export async function linkTo(purpose: Purpose, name: string, text: string): Promise<string> {
  const plain = new Blob([text]);
  if (plain.size > MOST_BYTES) {
    throw new Error(
      say(
        "This puzzle has more than {} MiB of text, which is the limit for a link. Download it, and send the file.",
        MOST_BYTES / 2 ** 20,
      ),
    );
  }
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const data = (await toBase64(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${new URLSearchParams({ name, [purpose]: data }).toString()}`, location.href).href;
}

/** Resolves to nothing for an address that carries no puzzle. */
export async function readLink(
  fragment: string,
): Promise<{ purpose: Purpose; name: string; text: string } | undefined> {
  const fields = new URLSearchParams(fragment.slice(1));
  const purpose = (["edit", "play", "table"] as const).find((purpose) => fields.has(purpose));
  if (purpose === undefined) {
    return undefined;
  }
  const text = await unpack(fields.get(purpose) ?? "").catch(() => {
    throw new Error(say("This link is damaged, and may have been cut short. Ask for it again."));
  });
  if (text === undefined) {
    throw new Error(
      say(
        "This link was not opened, since it unpacks to more than {} MiB of text, which is the limit for a link.",
        MOST_BYTES / 2 ** 20,
      ),
    );
  }
  return { purpose, name: fields.get("name")?.trim().slice(0, 100) || say("Shared puzzle"), text };
}

async function unpack(data: string): Promise<string | undefined> {
  const packed = fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (stream) => (at < packed.length ? stream.enqueue(packed.slice(at, (at += PIECE))) : stream.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { value } = await reader.read();
    if (value === undefined) {
      return new Blob(parts).text();
    }
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}
