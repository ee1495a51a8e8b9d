// Keeps one build for use offline. The page adds the art that it has fetched to the same cache.
const { scope } = self.registration;
const CACHE = `${scope}$BUILD/`;
const CORE = '$CORE'.split(' ').map((name) => CACHE + name);
const PATIENCE_MS = 3000;

self.addEventListener('install', (event) => {
  const top = ['./', 'manifest.json'].map((name) => new Request(name, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([...top, ...CORE])));
  self.skipWaiting();
});

self.addEventListener('activate', (event) => event.waitUntil(dropEarlierBuilds()));

self.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(newestPage(address));
  } else if (address.startsWith(CACHE) || address === `${scope}manifest.json`) {
    event.respondWith(kept(address).then((response) => response ?? fetch(event.request)));
  }
});

function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

async function newestPage(address) {
  const page = await kept(scope);
  const signal = page && AbortSignal.timeout(PATIENCE_MS);
  const fetched = await fetch(address, { cache: 'no-cache', redirect: 'manual', signal }).catch(() => null);
  return fetched?.ok ? fetched : (page ?? fetched ?? Response.error());
}

async function dropEarlierBuilds() {
  const ours = (name) => name.startsWith(scope) && /^spit-\w+\/$/.test(name.slice(scope.length));
  const earlier = (await caches.keys()).filter((name) => ours(name) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
