// The dialog for changing the language. boot.js chooses it, so a change starts the page again.
import { rewrite } from './back_button.js';
import { make } from './elements.js';
import { offerExtra } from './extras.js';
import { fetchLanguage } from './files.js';
import * as storage from './storage.js';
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
    const isPresent = code === language;
    const choice = make('button', { lang: code.replace('_', '-'), 'aria-current': isPresent, autofocus: isPresent }, name);
    return Object.assign(choice, { onclick: () => (isPresent ? dialog.close() : change(code)) });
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
