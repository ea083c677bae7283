// Keeps the site's files for use offline. A newer build takes over once all its tabs have been closed,
// so a page never gets files of two builds.

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. */
declare const BUILD: { hash: string; files: string[] };

const PREFIX = `boggle-studio ${self.registration.scope} `;
const NAME = PREFIX + BUILD.hash;

self.addEventListener("install", (event) => {
  const requests = ["./", ...BUILD.files].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(NAME).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  const isOld = (name: string): boolean => name.startsWith(PREFIX) && name !== NAME;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: NAME, ignoreSearch: true });
  // Some hosts redirect `frame.html` to `frame`, and a browser will not show a kept reply that says so.
  event.respondWith(kept.then((reply) => (reply ? new Response(reply.body, reply) : fetch(event.request))));
});

export {};
