// Keeps the site's files for use offline. A newer build takes over once all its tabs have been closed,
// so a page never gets files of two builds.

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. `files` has the hash of each. Those that are `seldom` needed are kept only once they are used. */
declare const BUILD: { hash: string; files: Record<string, string>; seldom: string[] };

const PREFIX = `boggle-studio ${self.registration.scope} `;
const NAME = PREFIX + BUILD.hash;
const USUAL = ["./", ...Object.keys(BUILD.files).filter((file) => !BUILD.seldom.includes(file))];

/** Later on the site may have a newer build, whose files the hash keeps out. A host may add to a page, so those have none. */
async function keep(files: string[]): Promise<void> {
  const cache = await caches.open(NAME);
  const kept = await Promise.all(files.map((file) => cache.match(file)));
  const request = (file: string): Request =>
    new Request(file, { cache: "no-cache", integrity: file.endsWith(".html") ? "" : BUILD.files[file] });
  await cache.addAll(files.filter((_, at) => !kept[at]).map(request));
}

/** What an earlier build kept is still in use. */
async function install(): Promise<void> {
  const earlier = await Promise.all(BUILD.seldom.map((file) => caches.match(file)));
  await keep([...USUAL, ...BUILD.seldom.filter((_, at) => earlier[at])]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("message", (event) => event.waitUntil(keep(BUILD.seldom.filter((file) => file === event.data))));

self.addEventListener("activate", (event) => {
  const isOld = (name: string): boolean => name.startsWith(PREFIX) && name !== NAME;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  // Another app on the same origin may have cleared the cache.
  const seldom = BUILD.seldom.filter((file) => event.request.url === self.registration.scope + file);
  const mended = keep(event.request.mode === "navigate" ? USUAL : seldom).catch(() => undefined);
  event.waitUntil(mended);
  const kept = (seldom.length > 0 ? mended : Promise.resolve()).then(() =>
    caches.match(event.request, { cacheName: NAME, ignoreSearch: true }),
  );
  // Some hosts redirect `frame.html` to `frame`, and a browser will not show a kept reply that says so.
  event.respondWith(kept.then((reply) => (reply ? new Response(reply.body, reply) : fetch(event.request))));
});

export {};
