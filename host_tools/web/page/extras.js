// The choices that only a browser has, such as Backup. inside/presenter.py says which pages have them. Beside a handheld they are in the bar.
import { make, update } from './elements.js';
import { icon } from './icons.js';

const DOUBLE_TAP_MS = 250; // as in spit.scenes.dialogue
const extras = { language: null, saves: null, record: null, full: null };
let redraw = () => {}, deafUntil = 0;

// Offers an extra, or with false withdraws it. It has a `label`, an action to `open`, and perhaps a `note`.
export function offerExtra(name, extra) {
  if (Boolean(extra) === Boolean(extras[name])) return;
  extras[name] = extra;
  const button = ({ extra, label }) => make('button', { 'data-extra': extra, title: label, 'aria-label': label }, icon(extra));
  update(document.getElementById('extras'), extrasNamed(Object.keys(extras)).map(button));
  redraw();
}

// Those of these extras that are on offer, as a page's items.
export function extrasNamed(names) {
  return names.filter((name) => extras[name]).map((name) => ({ ...extras[name], extra: name, icon: name, at: -1, acts: true }));
}

export const whenExtrasChange = (action) => (redraw = action);
export const pageIsNew = () => (deafUntil = performance.now() + DOUBLE_TAP_MS);

for (const close of document.querySelectorAll('dialog .round')) close.append(icon('close'));

// An extra opens on the click itself, since a browser allows a download or a full screen only then.
document.getElementById('table').addEventListener('click', ({ target, timeStamp }) => {
  if (timeStamp >= deafUntil) extras[target.closest('[data-extra]')?.dataset.extra]?.open();
});
