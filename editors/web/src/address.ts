// The part of the address after # says which screen is shown, so Back, Forward and a reload all work.

export type Tab = "form" | "text";

/** `puzzle=NAME`, `make`, `text`, `roll`, `game=NAME`, `solve` or a shared link, and perhaps `tab`. The first screen has none. */
export const address = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const linkOf = (fields: Record<string, string>): string => `#${new URLSearchParams(fields).toString()}`;

/** It names the same thing whichever tab is open. */
export function withoutTab(fields: URLSearchParams): string {
  return new URLSearchParams([...fields].filter(([name]) => name !== "tab")).toString();
}

export function go(fields: Record<string, string>): void {
  history.pushState(null, "", linkOf(fields));
  dispatchEvent(new PopStateEvent("popstate"));
}
