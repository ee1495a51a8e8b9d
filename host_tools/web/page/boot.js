// Loads the other scripts, and explains any failure. site.py writes it into index.html, so it runs however few files arrive.
const STALL_MS = 10_000, WORKER_MS = 5000;
const [words, bar, again] = ['words', 'progress', 'again'].map((id) => document.getElementById(id));
const given = JSON.parse(document.getElementById('given').textContent);
const codes = Object.keys(given.words), keptLanguage = codes.find((code) => code === stored('spit-language-kept'));
const isFallingBack = Boolean(history.state?.fallingBack);
const language = chooseLanguage(), said = given.words[language];
const say = (key, blanks) => said[key].replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
let loading = true, stalled = false, patience;

function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // storage.js tells of a browser that refuses it
  }
}

// Follows the address, the last choice or the browser. Offline, only the language that was last kept is sure to be there.
function chooseLanguage() {
  const wishes = [isFallingBack || !navigator.onLine ? keptLanguage : null, new URLSearchParams(location.search).get('language'), stored('spit-language')];
  const tags = [...wishes, ...navigator.languages].filter(Boolean).map((tag) => tag.trim().toLowerCase().replace('-', '_'));
  const known = (tag) => codes.find((code) => code.toLowerCase() === tag);
  return tags.flatMap((tag) => [tag, tag.split('_')[0]]).map(known).find(Boolean) ?? given.language;
}

// A reason why a file cannot be had, in words for the visitor.
class LoadError extends Error {
  constructor(key, blanks) {
    super(say(key, blanks));
    this.key = key;
  }
}

const lost = () => new LoadError(navigator.onLine ? 'cut' : 'offline');

async function get(address, cache) {
  const response = await fetch(address, { cache }).catch(() => Promise.reject(lost()));
  const file = address.split('/').pop(), type = response.headers.get('Content-Type') ?? '';
  if (!response.ok) throw new LoadError('missing', { file, status: response.status });
  // Some servers answer with their home page for whatever they lack.
  if (type.includes('html') || (file.endsWith('.js') && !type.includes('script'))) throw new LoadError('wrong_file', { file });
  return response;
}

// Moves the bar, and says so when nothing more arrives. A download that has stalled is not given up, since it may only be slow.
function progress(got, total) {
  if (!loading) return;
  if (total) bar.value = got / total;
  if (stalled) [words.textContent, again.hidden, stalled] = [say('dealing'), true, false];
  clearTimeout(patience);
  if (total && got >= total) return;
  patience = setTimeout(() => {
    [words.textContent, again.hidden, stalled] = [say('stalled'), false, true];
    fallBack('stalled');
  }, STALL_MS);
}

// Reloads the page, once, with the build and the language that were kept, so that a returning visitor plays what they have.
// If those are this page's own, the worker fetches them afresh. It returns only if that has been tried, or there is nothing to try.
async function fallBack(news, mayBeMended) {
  const worker = navigator.serviceWorker?.controller, { port1, port2 } = new MessageChannel();
  worker?.postMessage({ news, build: given.build }, [port2]);
  if (isFallingBack || !(worker || mayBeMended || (keptLanguage && keptLanguage !== language))) return;
  await new Promise((done) => (worker ? (port1.onmessage = AbortSignal.timeout(WORKER_MS).onabort = done) : done()));
  if (news === 'stalled' && !stalled) return;
  history.replaceState({ ...history.state, fallingBack: true }, '');
  await new Promise(() => location.reload());
}

// Finds the site's folder. An address such as /spit may be that folder, or a page in it.
async function findHome() {
  const beside = new URL('.', location.href).href, inside = `${location.origin}${location.pathname}/`;
  if (/\/(index(\.html)?)?$/.test(location.pathname)) return beside;
  return get(`${inside}${given.build}/words.js`).then(() => inside, (error) => {
    if (error.key === 'missing' || error.key === 'wrong_file') return beside;
    throw error;
  });
}

function link(rel, href) {
  document.head.append(Object.assign(document.createElement('link'), { rel, href, onload: () => progress() }));
}

async function load() {
  if (location.protocol === 'file:') throw new LoadError('not_served');
  if (!globalThis.WebAssembly) throw new LoadError('no_wasm');
  const home = await findHome(), folder = `${home}${given.build}/`;
  globalThis.boot = { ...given, language, home, folder, say, get, lost, progress, LoadError };
  link('manifest', `${home}manifest.json`);
  for (const rel of ['icon', 'apple-touch-icon']) link(rel, `${folder}icon-192.png`);
  for (const name of given.scripts) link('modulepreload', folder + name);
  const main = await import(`${folder}main.js`).catch(async (error) => {
    // A browser does not say which script failed or why. Asking again also mends its own cache, for a reload.
    await Promise.all(given.scripts.map(async (name) => (await get(folder + name, 'reload')).blob().catch(() => Promise.reject(lost()))));
    throw error;
  });
  await main.start();
}

for (const element of document.querySelectorAll('[data-say]')) element.textContent = say(element.dataset.say);
for (const element of document.querySelectorAll('[data-say-label]')) element.setAttribute('aria-label', say(element.dataset.sayLabel));
document.documentElement.lang = language.replace('_', '-');
if (isFallingBack) history.replaceState({ ...history.state, fallingBack: false }, '');
progress();
load().catch(async (error) => {
  console.error(error);
  await fallBack('failed', !(error instanceof LoadError));
  words.textContent = say('failed', { cause: error instanceof LoadError ? error.message : say('unable') });
  again.hidden = false;
  again.focus();
}).finally(() => {
  clearTimeout(patience);
  [loading, bar.hidden] = [false, true];
});
