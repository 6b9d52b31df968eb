// The service worker: the site works offline after one visit, and a new release replaces the old whole.

/** @type {{ version: string, files: string[] }} */
// @ts-expect-error: defined when the site is built
const release = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the site may share an origin.
const { scope } = worker.registration;
const prefix = `perceptronlab ${scope} `;
const cacheName = prefix + release.version;
const page = `${scope}index.html`;
/** How many milliseconds a slow network gets before the kept page is shown. */
const patience = 1500;

async function install() {
  const response = await fetch(page, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(release.version)) throw new Error("The page is from another release.");
  const cache = await caches.open(cacheName);
  // These are named by their content, so the copy that the page has just fetched will do.
  await cache.addAll(release.files.map((file) => new Request(file, { cache: "force-cache" })));
  await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * The network comes first for the page, so that a new release shows on the next visit.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const timely = await Promise.race([fresh.catch(() => {}), new Promise((late) => setTimeout(late, patience))]);
  if (timely && timely.status < 400) return timely;
  return (await caches.match(page, { cacheName })) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (address === scope || address === page) {
    event.respondWith(newestPage(request));
  } else if (release.files.includes(address.slice(scope.length))) {
    event.respondWith(caches.match(address, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
