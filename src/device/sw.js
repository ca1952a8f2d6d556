import { cacheNames, clientsClaim } from 'workbox-core';
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  getCacheKeyForURL,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

const FILES = self.__WB_MANIFEST;

precacheAndRoute(FILES);
cleanupOutdatedCaches();
registerRoute(new NavigationRoute(createHandlerBoundToURL('index.html')));
clientsClaim();

/** A browser can empty the cache under a live worker, and Workbox fills it only on install. True once it is whole. */
async function refill() {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = FILES.filter(({ url }) => !held.has(getCacheKeyForURL(url)));
  if (!missing.length) return true;
  // A server that has moved on to a later release no longer has this one's files.
  await self.registration.update();
  if (self.registration.installing || self.registration.waiting) return false;
  await Promise.all(
    missing.map(async ({ url }) => {
      const response = await fetch(url, { cache: 'reload' });
      if (!response.ok) throw new Error(`${url} is not there.`);
      // Some hosts redirect index.html, and a page cannot be opened from a redirected response.
      await cache.put(getCacheKeyForURL(url), new Response(response.body, response));
    }),
  );
  return true;
}

addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type === 'CHECK_CACHE')
    event.waitUntil(
      refill()
        .catch(() => false)
        .then((isWhole) => event.source.postMessage({ type: 'CACHE_CHECKED', isWhole })),
    );
});
