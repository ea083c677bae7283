// The site's own files, some of which are only fetched when they are needed.

export async function fetchFile(name: string): Promise<Uint8Array> {
  const reply = await fetch(name);
  if (!reply.ok) {
    throw new Error(`${name} is missing.`);
  }
  keepForOffline(name);
  return new Uint8Array(await reply.arrayBuffer());
}

/** On a first visit the service worker comes too late to see the request. */
export function keepForOffline(name: string): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(name));
}
