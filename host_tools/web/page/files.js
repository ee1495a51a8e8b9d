// Fetches this build's packs, which packs.py made, and has the worker keep them for use offline.
import { rewrite } from './back_button.js';
import { XzReadableStream } from './xz.js';

const { build, home, folder, language, packs, get, lost, progress, LoadError } = globalThis.boot;
const texts = new Map(); // each pack's, kept for good, since the server may be gone when it is next wanted
let got = 0, total = 0;
let boards = [], wanted = [];

async function download(name, cache) {
  const file = `${name}.txt`, pieces = [];
  let length = 0;
  try {
    const reader = (await get(folder + file, cache)).body.getReader();
    for (let piece; (piece = (await reader.read().catch(() => Promise.reject(lost()))).value); ) {
      pieces.push(piece);
      length += piece.length;
      progress((got += piece.length), total);
    }
    if (length < packs[name]) throw new LoadError('damaged_file', { file });
    return await new Blob(pieces).text();
  } catch (error) {
    got -= length;
    throw error;
  }
}

// Downloads a pack, unless that has been done. A second try goes past the browser's own cache, which may hold a bad copy.
function textOf(name, cache) {
  if (!texts.has(name)) {
    total += packs[name];
    texts.set(name, download(name, cache).catch(() => download(name, 'reload')).catch((error) => {
      texts.delete(name);
      throw error;
    }));
  }
  return texts.get(name);
}

// The bytes of a text that has a character for each.
export function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

const decompress = (text) => new Response(new XzReadableStream(new Response(bytesOf(atob(text))).body)).arrayBuffer();

export async function unpack(name) {
  for (const cache of ['default', 'reload']) {
    const text = await textOf(name, cache);
    try {
      return await decompress(text);
    } catch (error) {
      if (error instanceof WebAssembly.CompileError || error instanceof RangeError) throw error; // no fault of the file's
      texts.delete(name);
    }
  }
  throw new LoadError('damaged_file', { file: `${name}.txt` });
}

// A board's art starts with the pictures that have words, and all languages share the rest.
const partsOf = (name, code = language) => [`${name}-${code}`, name];

export async function unpackArt(name) {
  const [start, rest] = await Promise.all(partsOf(name).map((part) => unpack(part).then((bytes) => new Uint8Array(bytes))));
  const art = new Uint8Array(start.length + rest.length);
  art.set(start);
  art.set(rest, start.length);
  return art;
}

// Has the worker keep this build, with these boards' art. It asks again whenever the browser may have dropped that.
export function keepOffline(names) {
  boards = names;
  wanted = names.flatMap((name) => partsOf(name));
  addEventListener('online', askWorkerToKeep);
  document.addEventListener('visibilitychange', askWorkerToKeep);
  askWorkerToKeep();
}

// Fetches and keeps the words of another language, so that the page can start again in it.
export async function fetchLanguage(code) {
  const parts = boards.flatMap((name) => partsOf(name, code));
  await Promise.all(parts.map((name) => textOf(name)));
  wanted = [...new Set([...wanted, ...parts])];
  await askWorkerToKeep();
}

async function askWorkerToKeep() {
  if (document.hidden) return;
  try {
    await Promise.all(wanted.map((name) => textOf(name)));
    const registration = await navigator.serviceWorker.register(`${home}worker.js`);
    // Left to itself, a browser may put off looking for a new build's worker. Offline, there is none to find.
    if (!registration.installing) await registration.update().catch(() => {});
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ news: 'running', build, arts: wanted }, [port2]);
    const { data: fault } = await new Promise((answer) => (port1.onmessage = answer));
    if (fault) throw new Error(fault);
    // A worker may answer only for addresses inside its folder, so that is the one to bookmark and reload.
    if (!location.href.startsWith(home)) rewrite((address) => (address.pathname = new URL(home).pathname));
    performance.mark('spit-kept');
  } catch (error) {
    console.info(`Spit is not kept for use offline: ${isSecureContext ? error.message : 'that takes HTTPS or localhost.'}`);
  }
}
