// Part of the service worker. A new release takes over at once, but a page that is still open loads its
// figures lazily, by the old release's file names. So those files are set aside before they are cleared.
const MOST_KEPT = 600;

async function keepOldScripts() {
  const kept = await caches.open('jury-room-old-scripts');
  const name = (await caches.keys()).find((key) => key.includes('precache') && key.endsWith(self.registration.scope));
  if (!name || !self.registration.active) return;
  const current = await caches.open(name);
  for (const request of await current.keys()) {
    if (request.url.includes('/_astro/')) await kept.put(request, await current.match(request));
  }
  for (const oldest of (await kept.keys()).slice(0, -MOST_KEPT)) await kept.delete(oldest);
}

self.addEventListener('install', (event) => event.waitUntil(keepOldScripts()));
