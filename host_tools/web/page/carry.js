// The Backup button's dialog, which downloads and loads the file that `spit backup` and `spit restore` use.
import { download } from './download.js';
import * as store from './store.js';

const MOST_BYTES = 256 * 1024; // as in backup.py
const USUAL = 'A backup takes your stars, scores and settings to another browser, or to a handheld.';
const [dialog, words, file, earlier] = ['carry', 'carry-words', 'file', 'earlier'].map((id) => document.getElementById(id));
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let host, restart;

// `restartAfter` takes the turn, calls what it is given, and starts the game afresh.
export function offer(started, restartAfter) {
  [host, restart] = [started, restartAfter];
  document.getElementById('saves').onclick = ({ target }) => {
    target.blur();
    show(USUAL);
  };
  document.getElementById('download').onclick = () => backUp(store.presentSaves());
  document.getElementById('load').onclick = () => file.click();
  file.onchange = loadFile;
}

export function show(text) {
  const rows = store.earlierSaves().map(rowFor);
  words.textContent = text;
  earlier.hidden = !rows.length;
  earlier.querySelector('ul').replaceChildren(...rows);
  if (!dialog.open) dialog.showModal();
}

export const close = () => dialog.close();

function rowFor({ until, stored }) {
  const saves = store.mended(stored), row = make('li');
  row.append(
    make('time', { textContent: until.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }) }),
    make('button', { textContent: 'Download', onclick: () => backUp(saves, until) }),
    make('button', { textContent: 'Put back', onclick: () => load('That copy', host.backup_of(saves)) }),
  );
  return row;
}

function backUp(saves, time) {
  if (saves === store.BLANK) show('There are no saves to back up yet.');
  else download(host.backup_of(saves), (stamp) => `spit-saves-${stamp}.txt`, time);
}

async function loadFile() {
  const [chosen] = file.files;
  if (!chosen) return;
  try {
    if (chosen.size > MOST_BYTES) refuse(chosen.name, 'it is over 256 KiB, which no backup is');
    else await load(chosen.name, await chosen.text());
  } catch (error) {
    refuse(chosen.name, `it could not be read (${error.name})`);
  }
  file.value = ''; // so that the same file can be chosen again
}

async function load(name, text) {
  const { saves, fault } = JSON.parse(host.saves_in(text));
  if (fault) return refuse(name, fault);
  await restart(() => {
    const replaces = ![store.BLANK, saves].includes(store.presentSaves());
    if (!store.replaceSaves(saves)) refuse(name, 'this browser refuses the storage');
    else show(`${name} is loaded.${replaces ? ' The saves that it replaced are kept below.' : ''}`);
  });
}

const refuse = (name, why) => show(`${name} was not loaded, because ${why}. Your saves are as they were.`);
