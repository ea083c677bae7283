// The word lists and dictionaries that the user has added. A puzzle finds one by the last part of its path.

import { createStore, del, get, keys, set } from "idb-keyval";

import type { Fetched, Need } from "../../../shared/server/messages";
import { checkSize } from "../../../shared/text-file";
import { askToPersist, whyNotKept } from "./puzzles";

export const OWN = "studio:/own/";
export const FROM_A_LINK = "studio:/link/";
export const MOST_BYTES = 64 * 2 ** 20;

export class Lists {
  private readonly store = createStore("boggle-studio-lists", "files");
  /** Those that the browser would not take, which last until the page is closed. */
  private readonly unsaved = new Map<string, ArrayBuffer>();
  private readonly otherTabs = new BroadcastChannel("boggle-studio-lists");

  constructor(
    private readonly onChange: () => void,
    private readonly onRefusal: (uri: string) => void,
  ) {
    this.otherTabs.onmessage = onChange;
  }

  async names(): Promise<string[]> {
    const stored = await orNothing(() => keys<string>(this.store));
    return [...new Set([...(stored ?? []), ...this.unsaved.keys()])].sort();
  }

  async bytesOf(name: string): Promise<ArrayBuffer | undefined> {
    return this.unsaved.get(name) ?? orNothing(() => get<ArrayBuffer>(name, this.store));
  }

  async add(file: File): Promise<void> {
    checkSize(file, MOST_BYTES);
    const [name, bytes] = [file.name.normalize(), await file.arrayBuffer()];
    askToPersist();
    try {
      await set(name, bytes, this.store);
      this.unsaved.delete(name);
    } catch (error) {
      this.unsaved.set(name, bytes);
      throw new Error(say("{} lasts only until you close this page, since {}.", name, whyNotKept(error)));
    } finally {
      this.announce();
    }
  }

  async remove(name: string): Promise<void> {
    this.unsaved.delete(name);
    await orNothing(() => del(name, this.store));
    this.announce();
  }

  async fetch(need: Need): Promise<Fetched> {
    const name = need.name.split(/[\\/]/).at(-1)?.normalize() ?? "";
    if (!need.uri.startsWith(OWN)) {
      // The server also looks for a list with the name of a built-in one, which most people have not got.
      if (await this.bytesOf(name)) {
        this.onRefusal(need.uri);
      }
      return { refusal: say("a puzzle from a link cannot read your lists") };
    } else if (name === "") {
      return { bytes: new TextEncoder().encode((await this.names()).join("\n")) };
    }
    const bytes = await this.bytesOf(name);
    if (bytes === undefined) {
      return { refusal: say("the studio has no list of that name; add the file with Open Files on the first screen") };
    }
    return { bytes: new Uint8Array(bytes) };
  }

  private announce(): void {
    this.otherTabs.postMessage(null);
    this.onChange();
  }
}

async function orNothing<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
