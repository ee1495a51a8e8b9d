// Keeps the site for use offline. A build goes into the database whole or not at all, and the one before
// stays until a page of the new one is running.
self.importScripts('$BUILD/database.js');
const BUILD = '$BUILD';
const { core, checksums } = JSON.parse('$FILES');
const { scope } = self.registration; // which is also the page's key in the database
const SETBACK = `${scope}#setback`; // a key that is there once a newer page has failed to load
const PATIENCE_MS = 3000;
const { inDatabase } = self;
let jobs = Promise.resolve();

const enqueue = (job) => (jobs = jobs.catch(() => {}).then(job));
const kept = (key) => inDatabase('readonly', (store) => store.get(key)).catch(() => undefined);
const buildOf = (address) => address.startsWith(scope) && address.slice(scope.length).match(/^(spit-\w{12})\/[^/]*$/)?.[1];
const keptFiles = async () => (await inDatabase('readonly', (store) => store.getAllKeys())).filter(buildOf);
const oldCaches = async () => (await caches.keys()).filter(buildOf); // where version 1.1.0 kept a build
const isOf = (page, build) => page && new TextDecoder().decode(page.body).includes(build);

// A response as plain data, which also drops the mark of a redirect. A browser refuses a page that bears one.
const plain = async (response) => ({ body: await response.arrayBuffer(), headers: [...response.headers] });
const answer = (file) => new Response(file.body, { headers: file.headers });

self.addEventListener('install', (event) => {
  event.waitUntil(enqueue(async () => (await earlierArts()).length && keepBuild([])));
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
    await enqueue(() => keepBuild(arts).then(dropOtherBuilds));
  } else if (!isOf(await kept(scope), build)) {
    await inDatabase('readwrite', (store) => store.put(true, SETBACK));
  } else if (news === 'failed' && build === BUILD) {
    await enqueue(() => keepBuild([], true));
  }
}

// The server's page if it comes in good time, or else the one that was kept.
async function newestPage(request) {
  const [page, setback] = await Promise.all([kept(scope), kept(SETBACK)]);
  if (!page) return fetch(request);
  if (setback) return inDatabase('readwrite', (store) => store.delete(SETBACK)).then(() => answer(page));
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

// Fetches whatever of this build is not yet kept, with these art packs, and stores it all at once.
async function keepBuild(arts, afresh = false) {
  const names = new Set([...core, ...[...arts, ...await earlierArts()].map((name) => `${name}.txt`)]);
  const have = afresh ? [] : await keptFiles();
  const files = await Promise.all([...names].filter((name) => !have.includes(`${scope}${BUILD}/${name}`)).map(async (name) => [
    `${scope}${BUILD}/${name}`,
    await fetchFile(name, afresh ? 'reload' : 'force-cache').catch(() => fetchFile(name, 'reload')),
  ]));
  if (!isOf(await kept(scope), BUILD)) files.push([scope, await fetchPage()]);
  await inDatabase('readwrite', (store) => files.forEach(([key, file]) => store.put(file, key)));
}

async function fetchFile(name, cache) {
  const response = await fetch(`${scope}${BUILD}/${name}`, { cache, integrity: checksums[name] });
  if (!response.ok || response.headers.get('Content-Type')?.includes('html')) throw new Error(`the site lacks ${name}.`);
  return plain(response);
}

// Fetches the page by its name, since not every server has an answer for a folder.
async function fetchPage() {
  const page = await plain(await fetch(`${scope}index.html`, { cache: 'no-cache' }));
  if (!isOf(page, BUILD)) throw new Error("the site's page is of another build.");
  return page;
}

async function dropOtherBuilds() {
  const others = (await keptFiles()).filter((address) => buildOf(address) !== BUILD);
  await inDatabase('readwrite', (store) => [...others, SETBACK].forEach((key) => store.delete(key)));
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
}
