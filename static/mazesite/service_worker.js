// Shows a clear page when the site cannot be reached. It keeps only that page, as a stranger sees it,
// and that page's own files, so it has no player's page and no script to serve.

/** tsc checks against a window's types, which have no service worker. @type {any} */
const worker = self;

const CACHE = worker.location.href;
const OFFLINE = "/offline/";
const FILES = ["site.css", "forms.css", "icon.svg"].map((name) => new URL(name, CACHE).href);

async function keepOfflinePage() {
  const headers = { "Accept-Language": new URL(CACHE).searchParams.get("language") ?? "en" };
  const page = new Request(OFFLINE, { credentials: "omit", cache: "no-store", headers });
  await (await caches.open(CACHE)).addAll([page, ...FILES]);
  await worker.skipWaiting();
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} address */
async function kept(address) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
}

worker.addEventListener("install", (/** @type {any} */ event) =>
  event.waitUntil(keepOfflinePage()),
);
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (FILES.includes(url)) event.respondWith(fetch(event.request).catch(() => kept(url)));
  else if (mode === "navigate" && !new URL(url).pathname.startsWith("/api/")) {
    event.respondWith(fetch(event.request).catch(() => kept(OFFLINE)));
  }
});
