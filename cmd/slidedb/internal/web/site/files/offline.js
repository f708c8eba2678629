// The service worker, which keeps the site for use offline. A new release takes over once every
// tab of the old one is closed, so that a page never mixes the files of two.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Sites in other folders of the host share its caches.
const family = `slidedb ${service.registration.scope} `;
const current = family + release.hash;

/** Some hosts redirect index.html to its folder. @param {string} url */
function keyOf(url) {
  return new URL(url, location.href).pathname.replace(/index\.html$/, "");
}

service.addEventListener("install", (event) => {
  const requests = release.files.map((name) => new Request(keyOf(name), { cache: "no-cache" }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(requests)));
});

service.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(family) && name !== current;
  const tidied = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(tidied.then(() => service.clients.claim()));
});

service.addEventListener("fetch", (event) => {
  const kept = caches.match(keyOf(event.request.url), { cacheName: current, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
