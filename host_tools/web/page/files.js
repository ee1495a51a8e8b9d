// Fetches this build's files, and has them kept for use offline.
const BUILD = new URL('.', import.meta.url).href;

export async function unpack(name) {
  const response = await fetch(`${BUILD}${name}.pack`);
  if (!response.ok) throw new Error(`${name}.pack gave error ${response.status}.`);
  const packed = await response.blob();
  const whole = await new Response(packed.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
  // Without a cache the game still plays, while there is a network.
  globalThis.caches?.open(BUILD).then((cache) => cache.put(response.url, new Response(packed))).catch(() => {});
  return new Uint8Array(whole);
}

export async function keepOffline() {
  try {
    const worker = await navigator.serviceWorker.register('worker.js');
    // Left to itself, a browser may put off looking for a new build's worker. Offline, there is none to find.
    if (worker.active) worker.update().catch(() => {});
  } catch {
    console.info('Spit will not work offline: that takes HTTPS or localhost, and storage.');
  }
}
