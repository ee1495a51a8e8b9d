// Each end's page as HTML. inside/presenter.py describes them, and pages.css lays them out.
import { make, update } from './elements.js';
import { extrasNamed, pageIsNew, whenExtrasChange } from './extras.js';
import { announce } from './focus.js';
import { icon } from './icons.js';
import { pictures } from './pictures.js';
import './typeface.js'; // which typeface.py makes
import { say } from './words.js';

const KINDS = ['list', 'pictures', 'question', 'title', 'trophy']; // as in spit.pages
const LEAST_TYPE = 13, SMALLER = 0.93; // CSS pixels, and each step down to them
const CONFETTI = 36;
const root = document.getElementById('pages');

const image = (picture, name) => picture && make('img', {
  class: `${name} ${picture.is_face ? 'portrait' : ''}`, ...pictures.get(picture.number), alt: '', decoding: 'sync', draggable: 'false',
});
const span = (name, text) => Boolean(text) && make('span', { class: name }, text);

function starsOf(stars) {
  const label = say('stars', { count: stars.filter(Boolean).length, most: stars.length });
  return make('span', { class: 'stars', role: 'img', 'aria-label': label }, stars.map((star) => make('i', { 'data-star': star })));
}

function barsOf([lit, most], label) {
  const bar = (_, at) => make('i', { class: at < lit && 'lit', style: `--at: ${at}` });
  return make('span', { class: 'bars', role: 'img', 'aria-label': label }, Array.from({ length: most }, bar));
}

// Makes an item, which is a button if it has an action. Its `keys` are named on it, and lit for anyone who is ready.
function itemOf(item, first, name = 'item', keys = []) {
  const { at, id, extra, label, note, value, bars, picture, stars = [], seat, acts, waits, leads } = item;
  const isSwitch = typeof value === 'boolean';
  const attributes = {
    class: `${name} ${at === first ? 'first' : ''} ${leads ? 'lead' : ''}`,
    role: isSwitch && 'switch',
    'aria-checked': isSwitch && `${value}`,
    'aria-disabled': isSwitch && !acts && 'true',
    'aria-current': acts && seat >= 0 && 'true',
    'aria-pressed': waits != null && `${waits}`,
    'aria-keyshortcuts': keys.length > 0 && keys.map(([key]) => key.replace('Esc', 'Escape')).join(' '),
    'data-seat': seat >= 0 && seat,
    'data-at': acts && at,
    'data-word': id,
    'data-extra': extra,
  };
  return make(acts ? 'button' : 'div', attributes,
    picture ? image(picture, 'picture') : Boolean(item.icon) && icon(item.icon),
    make('span', { class: 'words' }, span('label', label), ' ', span('note', note)),
    stars.length > 0 && starsOf(stars),
    isSwitch ? make('span', { class: 'switch' }) : bars ? barsOf(bars, value) : span('value', value),
    keys.map(([key, lit]) => make('kbd', { 'aria-hidden': 'true', class: lit && 'lit' }, key)));
}

function trophyOf(face) {
  return make('div', { class: 'cup' }, document.getElementById('cup').content.cloneNode(true), image(face, 'face'));
}

function confetti() {
  const scrap = (_, at) => make('i', { style: `--across: ${(at * 37) % 100}%; --late: ${((at * at) % 17) / 10}s; --lasts: ${2 + (at % 5) / 3}s` });
  return make('div', { class: 'confetti' }, Array.from({ length: CONFETTI }, scrap));
}

// Makes the type smaller until all of the page shows. What is still too long then scrolls.
function fit(page) {
  const body = page.querySelector('.body'), parts = [body, ...page.querySelectorAll(':not(.round) > .words > *, h1')];
  const overflows = () => body.scrollHeight > body.clientHeight + 1 || parts.some((part) => part.scrollWidth > part.clientWidth + 1);
  const { style } = page.firstChild;
  style.fontSize = '';
  for (let size = parseFloat(getComputedStyle(page.firstChild).fontSize); size > LEAST_TYPE && overflows(); ) {
    style.fontSize = `${(size = Math.max(LEAST_TYPE, size * SMALLER))}px`;
  }
}

export class Pages {
  #views;
  #ends = [];

  constructor(views) {
    this.#views = views;
    whenExtrasChange(() => this.#draw());
    new ResizeObserver(() => [...root.children].forEach(fit)).observe(root);
  }

  show(ends) {
    const before = this.#ends.map(({ id }) => id), isNew = ({ id }) => !before.includes(id);
    this.#ends = ends;
    this.#draw();
    if (!ends.length) return;
    if (ends.some(isNew)) pageIsNew();
    announce(ends.map((end) => {
      const { name, title, cast, lines } = end;
      return { name, isNew: isNew(end), words: [title, ...cast.map(({ label, note }) => `${label} ${note}`.trim()), ...lines] };
    }));
  }

  // The button that Escape presses: the way back of whichever page has the focus.
  wayBack() {
    return (document.activeElement.closest('.page') ?? root).querySelector('.back');
  }

  #draw() {
    root.hidden = !this.#ends.length;
    update(root, this.#ends.map((end) => this.#page(end)));
    for (const page of root.children) fit(page);
  }

  #page({ id, far, seat, name, kind: number, title, logo, picture, cast, lines, items, extras, back, go, first, readers }) {
    const kind = KINDS[number], group = (name, all) => all.length > 0 && make('div', { class: name, 'data-count': all.length }, all);
    const own = (corner) => readers.map(({ keys, ready }) => [this.#views.keyName(keys[corner]), corner === 'go' && ready]);
    const isForTwo = readers.length > 1 || this.#ends.length > 1;
    const keys = (corner) => (!this.#views.hasKeys ? [] : isForTwo ? own(corner) : corner === 'back' ? [['Esc']] : []);
    const [backButton, goButton] = [back && itemOf(back, first, `back ${back.look}`, keys('back')), go && itemOf(go, first, 'go', keys('go'))];
    const isOnTop = back?.look === 'round', hasBar = isOnTop && items.length > 0;
    const isCrowd = items.length > 5 && items.every((item) => item.picture?.is_face);
    const look = kind === 'pictures' ? (isCrowd ? 'faces' : 'tiles') : hasBar ? 'rows' : 'plain';
    const header = make('header', {}, kind === 'trophy' ? trophyOf(picture) : image(picture, 'face'), make('h1', {}, title));
    const rows = [...items.slice(0, -1), ...extrasNamed(extras.rows), ...items.slice(-1)];
    return make('section', { class: 'page', 'aria-label': name, 'data-id': id, 'data-far': far, 'data-seat': seat, 'data-kind': kind, 'data-look': look },
      make('div', { class: 'sheet' },
        isOnTop && backButton,
        hasBar && header,
        make('div', { class: 'body' },
          image(logo, 'logo'),
          !hasBar && header,
          group('cast', cast.map((item) => itemOf(item, first, 'member'))),
          group('lines', lines.map((line) => make('p', {}, line))),
          group('items', rows.map((item) => itemOf(item, first)))),
        group('corners', [
          ...extrasNamed(extras.foot).map((item) => itemOf({ ...item, note: '' }, first, '')),
          !isOnTop && backButton,
          goButton,
        ].filter(Boolean)),
        extrasNamed(this.#ends.length > 1 ? [] : extras.top).map((item) => itemOf(item, first, 'round'))),
      kind === 'trophy' && confetti());
  }
}
