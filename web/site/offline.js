// The service worker. The build puts VERSION and FILES before this.
//
// One version's files are stored together and used together, so a page never mixes two releases.
const FAMILY = `tacta ${registration.scope} `;
const CACHE = FAMILY + VERSION;

addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  const tidy = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    }
    await clients.claim();
  };
  event.waitUntil(tidy());
});

addEventListener("fetch", (event) => {
  // Many hosts redirect index.html to its folder, and a page cannot be a stored redirection.
  const address = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const stored = caches.match(address, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
