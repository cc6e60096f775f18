// The service worker: it keeps one whole build of the site, so that the page opens with no network.

/** `cargo xtask web` fills these in. A new version is what makes a browser fetch the site again. */
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;
declare const self: ServiceWorkerGlobalScope;

// Copies of the site under other paths share the origin's caches.
const PREFIX = `beepcade ${self.registration.scope} `;
const CACHE = PREFIX + SITE_VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async (file: string): Promise<void> => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
    // A copy, since some hosts redirect `index.html` to its folder, and a redirected answer may not open a page.
    await cache.put(file, new Response(response.body, response));
  };
  await Promise.all(SITE_FILES.map(keep));
  await self.skipWaiting();
}

async function dropOlderBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(url, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
