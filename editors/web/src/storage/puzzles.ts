// The puzzles that this browser keeps. `docs/studio.md` describes the format, which later releases have to read.

const PREFIX = "boggle-studio/1/puzzle/";

export interface Kept {
  text: string;
  /** Somebody else wrote it, so it may not read this browser's lists. */
  isFromLink: boolean;
  /** In milliseconds since 1970. */
  changed: number;
}

export class Puzzles {
  /** Those that the browser would not take, which last until the page is closed. */
  readonly unsaved = new Map<string, Kept>();
  /** Why the last of them was refused. */
  refusal = "";

  /** The latest comes first. */
  names(): string[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    const times = new Map([...stored, ...this.unsaved.keys()].map((name) => [name, this.get(name)?.changed ?? 0]));
    return [...times].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  }

  get(name: string): Kept | undefined {
    return this.unsaved.get(name) ?? attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? "") as Kept);
  }

  /** Returns whether the browser took it. */
  put(name: string, text: string, isFromLink: boolean, changed = Date.now()): boolean {
    const kept = { text, isFromLink, changed };
    askToPersist();
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(kept));
      this.unsaved.delete(name);
      return true;
    } catch (error) {
      this.unsaved.set(name, kept);
      this.refusal = whyNotKept(error);
      return false;
    }
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    attempt(() => localStorage.removeItem(PREFIX + name));
  }

  /** The name, or the name with a number if a puzzle has it. */
  freeName(wanted: string): string {
    const taken = new Set(this.names());
    let name = wanted;
    for (let number = 2; taken.has(name); number++) {
      name = `${wanted} ${number}`;
    }
    return name;
  }
}

let hasAsked = false;

/** Otherwise a browser may clear the storage when it is short of room, and Safari after a week without a visit. */
export function askToPersist(): void {
  if (!hasAsked) {
    hasAsked = true;
    void attempt(() => navigator.storage.persist().catch(() => false));
  }
}

export function whyNotKept(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? say("this browser's storage is full") : say("this browser does not let the studio store anything");
}

/** A browser may forbid even a look at its storage. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
