// The button and the dialog for changing the language. boot.js chooses it, so a change starts the page again.
import { fetchLanguage } from './files.js';
import * as storage from './storage.js';
import { say } from './words.js';

const { language, languages } = globalThis.boot;
const [button, dialog, words] = ['language', 'languages', 'languages-words'].map((id) => document.getElementById(id));

export function offerLanguages() {
  if (storage.get('spit-language-kept') !== language) storage.set('spit-language-kept', language);
  button.textContent = language.split('_')[0].toUpperCase();
  button.setAttribute('aria-label', `${say('language')}: ${languages[language]}`);
  button.onclick = () => {
    button.blur();
    words.textContent = say('unreviewed');
    dialog.showModal();
  };
  words.before(...Object.entries(languages).map(([code, name]) => {
    const choice = Object.assign(document.createElement('button'), { textContent: name, lang: code.replace('_', '-') });
    choice.setAttribute('aria-current', code === language);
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
  const address = new URL(location.href), stored = ['spit-language', 'spit-language-kept'].every((key) => storage.set(key, code));
  if (stored) address.searchParams.delete('language');
  else address.searchParams.set('language', code);
  history.replaceState(null, '', address);
  location.reload();
}
