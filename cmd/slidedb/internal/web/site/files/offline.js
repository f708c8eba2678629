// The service worker, which keeps the site for use offline. A new release takes over once every
// tab of the old one is closed, so that a page never mixes the files of two.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Sites in other folders of the host share its caches.
const family = `slidedb ${service.registration.scope} `;
const current = family + release.hash;

/** A folder and its index.html are one page. @param {string} url */
function keyOf(url) {
  return new URL(url, location.href).pathname.replace(/index\.html$/, "");
}

/**
 * Fetches a file by its own name, since a host need not serve a folder.
 * @param {string} name
 */
async function keep(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) {
    throw new Error(`${name} has the status ${response.status}`);
  }
  // Some hosts redirect index.html to its folder. A browser opens no page from a response that was redirected, so it gets a copy.
  const cache = await caches.open(current);
  await cache.put(keyOf(name), new Response(response.body, response));
}

service.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(release.files.map(keep)));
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
