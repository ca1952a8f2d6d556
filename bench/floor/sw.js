self.addEventListener('install', (event) => event.waitUntil(caches.open('floor').then((cache) => cache.add('./'))));
self.addEventListener('fetch', (event) => event.respondWith(caches.match('./')));
