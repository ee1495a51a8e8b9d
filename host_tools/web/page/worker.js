// Keeps the site for use offline. A build goes on the shelf whole or not at all, and the one before
// stays until a page of the new one is running.
self.importScripts('$BUILD/shelf.js');
const BUILD = '$BUILD';
const { core, checksums } = JSON.parse('$FILES');
const { scope } = self.registration; // which is also the page's key on the shelf
const SETBACK = `${scope}#setback`; // on the shelf, once a newer page has failed to load
const PATIENCE_MS = 3000;
const { onShelf } = self;
let jobs = Promise.resolve();

const inTurn = (job) => (jobs = jobs.catch(() => {}).then(job));
const kept = (key) => onShelf('readonly', (shelf) => shelf.get(key)).catch(() => undefined);
const buildOf = (address) => address.startsWith(scope) && address.slice(scope.length).match(/^(spit-\w{12})\/[^/]*$/)?.[1];
const keptFiles = async () => (await onShelf('readonly', (shelf) => shelf.getAllKeys())).filter(buildOf);
const oldCaches = async () => (await caches.keys()).filter(buildOf); // where version 1.1.0 kept a build
const isOf = (page, build) => page && new TextDecoder().decode(page.body).includes(build);

// As plain data. A browser also refuses a page that still bears the mark of a redirect.
const plain = async (response) => ({ body: await response.arrayBuffer(), headers: [...response.headers] });
const answer = (file) => new Response(file.body, { headers: file.headers });

self.addEventListener('install', (event) => {
  event.waitUntil(inTurn(async () => (await earlierArts()).length && stock([])));
  self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { request } = event, [address] = request.url.split(/[?#]/);
  if ([scope, `${scope}index.html`, `${scope}index`].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (buildOf(address)) {
    event.respondWith(kept(address).then(async (file) => (
      file ? answer(file) : ((await caches.match(address, { ignoreVary: true }).catch(() => null)) ?? fetch(request))
    )));
  }
});

self.addEventListener('message', (event) => {
  const { data, ports: [port] } = event, reply = (fault) => port?.postMessage(fault);
  event.waitUntil(hear(data).then(() => reply(''), (error) => reply(String(error))));
});

async function hear({ news, build, arts }) {
  if (news === 'running') {
    if (build !== BUILD) throw new Error('the worker is of another build.');
    await inTurn(() => stock(arts).then(dropOtherBuilds));
  } else if (!isOf(await kept(scope), build)) {
    await onShelf('readwrite', (shelf) => shelf.put(true, SETBACK));
  } else if (news === 'failed' && build === BUILD) {
    await inTurn(() => stock([], true));
  }
}

// The host's page if it comes in good time, or else the one that was kept.
async function newestPage(request) {
  const [page, setback] = await Promise.all([kept(scope), kept(SETBACK)]);
  if (!page) return fetch(request);
  if (setback) return onShelf('readwrite', (shelf) => shelf.delete(SETBACK)).then(() => answer(page));
  try {
    const response = await fetch(`${scope}index.html`, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) return answer(page);
    const moved = `${response.url.split('?')[0].replace(/\/(index(\.html)?)?$/, '')}/` !== scope;
    if (moved) return Response.redirect(response.url);
    const newest = await plain(response), isCut = isOf(newest, '<title>Spit</title>') ? !isOf(newest, '</html>') : !newest.body.byteLength;
    return answer(isCut ? page : newest);
  } catch {
    return answer(page);
  }
}

// The art that this visitor has needed so far, for both ways up.
async function earlierArts() {
  const cached = await Promise.all((await oldCaches()).map(async (name) => (await caches.open(name)).keys()));
  const addresses = [...await keptFiles(), ...cached.flat().map((request) => request.url)];
  const names = addresses.flatMap((address) => {
    const [, name = '', kind] = address.match(/([^/]+)\.(txt|pack)$/) ?? [];
    // Version 1.1.0 had no languages, so any may be wanted.
    const worded = kind === 'pack' ? Object.keys(checksums).filter((file) => file.startsWith(`${name}-`)) : [];
    return [name, ...worded.map((file) => file.replace('.txt', ''))];
  });
  return names.flatMap((name) => [name.replace('tall', 'wide'), name.replace('wide', 'tall')]).filter((name) => checksums[`${name}.txt`]);
}

async function stock(arts, afresh = false) {
  const names = new Set([...core, ...[...arts, ...await earlierArts()].map((name) => `${name}.txt`)]);
  const have = afresh ? [] : await keptFiles();
  const files = await Promise.all([...names].filter((name) => !have.includes(`${scope}${BUILD}/${name}`)).map(async (name) => [
    `${scope}${BUILD}/${name}`,
    await fetchFile(name, afresh ? 'reload' : 'force-cache').catch(() => fetchFile(name, 'reload')),
  ]));
  if (!isOf(await kept(scope), BUILD)) files.push([scope, await fetchPage()]);
  await onShelf('readwrite', (shelf) => files.forEach(([key, file]) => shelf.put(file, key)));
}

async function fetchFile(name, cache) {
  const response = await fetch(`${scope}${BUILD}/${name}`, { cache, integrity: checksums[name] });
  if (!response.ok || response.headers.get('Content-Type')?.includes('html')) throw new Error(`the site lacks ${name}.`);
  return plain(response);
}

// By its name, since not every host has an answer for a folder.
async function fetchPage() {
  const page = await plain(await fetch(`${scope}index.html`, { cache: 'no-cache' }));
  if (!isOf(page, BUILD)) throw new Error("the site's page is of another build.");
  return page;
}

async function dropOtherBuilds() {
  const others = (await keptFiles()).filter((address) => buildOf(address) !== BUILD);
  await onShelf('readwrite', (shelf) => [...others, SETBACK].forEach((key) => shelf.delete(key)));
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
}
