// The dialog for changing the language. boot.js chooses it, so a change starts the page again.
import { offerExtra } from './extras.js';
import { fetchLanguage } from './files.js';
import * as storage from './storage.js';
import { rewrite } from './trail.js';
import { say } from './words.js';

const { language, languages } = globalThis.boot;
const [dialog, words] = ['languages', 'languages-words'].map((id) => document.getElementById(id));

export function offerLanguages() {
  if (storage.get('spit-language-kept') !== language) storage.set('spit-language-kept', language);
  const open = () => {
    words.textContent = say('unreviewed');
    dialog.showModal();
  };
  offerExtra('language', { label: say('language'), note: languages[language], open });
  words.before(...Object.entries(languages).map(([code, name]) => {
    const choice = Object.assign(document.createElement('button'), { textContent: name, lang: code.replace('_', '-') });
    choice.setAttribute('aria-current', code === language);
    choice.autofocus = code === language;
    choice.onclick = () => (code === language ? dialog.close() : change(code));
    return choice;
  }));
}

async function change(code) {
  try {
    await fetchLanguage(code);
  } catch (error) {
    words.textContent = error.message;
    return;
  }
  // Without storage, the address has to carry it.
  const stored = ['spit-language', 'spit-language-kept'].every((key) => storage.set(key, code));
  rewrite(({ searchParams }) => (stored ? searchParams.delete('language') : searchParams.set('language', code)));
  location.reload();
}
