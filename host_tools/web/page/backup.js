// The Backup dialog, which downloads and loads the file that `spit backup` and `spit restore` use.
import { download } from './download.js';
import { make } from './elements.js';
import { offerExtra } from './extras.js';
import { BLANK, earlierSaves, mended, presentSaves, replaceSaves } from './saves.js';
import { say } from './words.js';

const MOST_BYTES = 256 * 1024; // as in backup.py
const [dialog, words, file, earlier] = ['backup', 'backup-words', 'file', 'earlier'].map((id) => document.getElementById(id));
let host, restart;

// Adds Backup to the extras. `restartAfter` takes charge of the saves, calls what it is given, and starts the game afresh.
export function offerBackups(started, restartAfter) {
  [host, restart] = [started, restartAfter];
  offerExtra('saves', { label: say('backup'), note: say('backup_is'), open: () => show(say('saves_usual')) });
  document.getElementById('download').onclick = () => backUp(presentSaves());
  document.getElementById('load').onclick = () => file.click();
  file.onchange = loadFile;
}

// Opens the dialog, with this message.
export function show(text) {
  const rows = earlierSaves().map(rowFor);
  words.textContent = text;
  earlier.hidden = !rows.length;
  earlier.querySelector('ul').replaceChildren(...rows);
  if (!dialog.open) dialog.showModal();
}

function rowFor({ until, stored }) {
  const saves = mended(stored), button = (key, onclick) => Object.assign(make('button', {}, say(key)), { onclick });
  return make('li', {},
    make('time', {}, until.toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' })),
    button('download', () => backUp(saves, until)),
    button('put_back', () => load(say('that_copy'), host.backup_of(saves))));
}

function backUp(saves, time) {
  if (saves === BLANK) show(say('no_saves'));
  else download(host.backup_of(saves), (stamp) => `spit-saves-${stamp}.txt`, time);
}

async function loadFile() {
  const [chosen] = file.files;
  if (!chosen) return;
  try {
    if (chosen.size > MOST_BYTES) refuse(chosen.name, say('too_big'));
    else await load(chosen.name, await textOf(chosen));
  } catch (error) {
    refuse(chosen.name, say('unreadable', { error: error.name }));
  }
  file.value = ''; // so that the same file can be chosen again
}

// Reads a file's text. Unlike `file.text()`, it takes UTF-16 too.
const textOf = (chosen) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(reader.result);
  reader.onerror = () => reject(reader.error);
  reader.readAsText(chosen);
});

async function load(name, text) {
  const { saves, fault, blanks } = JSON.parse(host.saves_in(text));
  if (fault) return refuse(name, say(fault, blanks));
  await restart(() => {
    const replaces = ![BLANK, saves].includes(presentSaves());
    if (!replaceSaves(saves)) refuse(name, say('refused'));
    else show(say(replaces ? 'loaded_over' : 'loaded', { name }));
  });
}

const refuse = (name, why) => show(say('not_loaded', { name, why }));
