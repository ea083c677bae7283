/** For a notification or a prompt, which would show `[text](address)` as a link. */
export function plain(text: string): string {
  return text.replaceAll("](", "] (");
}
