// Each end's page as HTML. inside/presenter.py describes them, and pages.css lays them out.
import { make, update } from './elements.js';
import { announce } from './focus.js';
import { pictures } from './pictures.js';
import { say } from './words.js';

const KINDS = ['list', 'pictures', 'question', 'title', 'trophy']; // as in spit.pages
const LEAST_TYPE = 13, SMALLER = 0.93; // CSS pixels, and each step down to them
const CONFETTI = 36;
const root = document.getElementById('pages');

const image = (number, name) => number > 0 && make('img', { class: name, ...pictures.get(number), alt: '', decoding: 'sync', draggable: 'false' });
const span = (name, text) => Boolean(text) && make('span', { class: name }, text);

function starsOf(stars) {
  const label = say('stars', { count: stars.filter(Boolean).length, most: stars.length });
  return make('span', { class: 'stars', role: 'img', 'aria-label': label }, stars.map((star) => make('i', { 'data-star': star })));
}

// With an action it is a button. Its `keys` are named on it, and lit for anyone who is ready.
function itemOf({ at, id, label, note, value, picture, stars, seat, acts, waits }, first, name = 'item', keys = []) {
  const isSwitch = typeof value === 'boolean';
  const attributes = {
    class: `${name} ${at === first ? 'first' : ''}`,
    role: isSwitch && 'switch',
    'aria-checked': isSwitch && `${value}`,
    'aria-disabled': isSwitch && !acts && 'true',
    'aria-current': acts && seat >= 0 && 'true',
    'aria-pressed': waits != null && `${waits}`,
    'aria-keyshortcuts': keys.length > 0 && keys.map(([key]) => key.replace('Esc', 'Escape')).join(' '),
    'data-seat': seat >= 0 && seat,
    'data-at': acts && at,
    'data-word': id,
  };
  return make(acts ? 'button' : 'div', attributes,
    image(picture, 'picture'),
    make('span', { class: 'words' }, span('label', label), ' ', span('note', note)),
    stars.length > 0 && starsOf(stars),
    isSwitch ? make('span', { class: 'switch' }) : span('value', value),
    keys.map(([key, lit]) => make('kbd', { 'aria-hidden': 'true', class: lit && 'lit' }, key)));
}

function trophyOf(face) {
  return make('div', { class: 'cup' }, document.getElementById('cup').content.cloneNode(true), image(face, 'face'));
}

function confetti() {
  const scrap = (_, at) => make('i', { style: `--across: ${(at * 37) % 100}%; --late: ${((at * at) % 17) / 10}s; --lasts: ${2 + (at % 5) / 3}s` });
  return make('div', { class: 'confetti' }, Array.from({ length: CONFETTI }, scrap));
}

// The type gets smaller until all of the page shows. What is still too long then scrolls.
function fit(page) {
  const body = page.querySelector('.body'), parts = [body, ...page.querySelectorAll('.label, .note, h1')];
  const overflows = () => body.scrollHeight > body.clientHeight + 1 || parts.some((part) => part.scrollWidth > part.clientWidth + 1);
  const { style } = page.firstChild;
  style.fontSize = '';
  for (let size = parseFloat(getComputedStyle(page.firstChild).fontSize); size > LEAST_TYPE && overflows(); ) {
    style.fontSize = `${(size = Math.max(LEAST_TYPE, size * SMALLER))}px`;
  }
}

export class Pages {
  #stage;
  #ids = [];

  constructor(stage) {
    this.#stage = stage;
    for (const font of document.fonts) font.load().catch(() => {}); // now, so that the first page is measured in it
    new ResizeObserver(() => [...root.children].forEach(fit)).observe(root);
  }

  // At a keyboard both people look at one title.
  show(ends) {
    const shared = this.#stage.hasKeys && ends.every(({ kind }) => KINDS[kind] === 'title');
    const shown = shared ? ends.slice(0, 1) : ends, before = this.#ids;
    this.#ids = shown.map(({ id }) => id);
    root.hidden = !ends.length;
    update(root, shown.map((end) => this.#page(end, shared ? ends : [end], ends.length > 1)));
    for (const page of root.children) fit(page);
    if (!ends.length) return;
    announce(shown.map(({ id, name, title, cast, lines }) => {
      return { name, isNew: !before.includes(id), words: [title, ...cast.map(({ label, note }) => `${label} ${note}`.trim()), ...lines] };
    }));
  }

  // What Escape works: the way back of whichever page has the focus.
  wayBack() {
    return (document.activeElement.closest('.page') ?? root).querySelector('.back');
  }

  #page({ id, far, name, kind: number, title, logo, picture, cast, lines, items, back, go, first }, readers, isOneOfTwo) {
    const kind = KINDS[number], group = (name, all) => all.length > 0 && make('div', { class: name, 'data-count': all.length }, all);
    const own = (corner) => readers.map(({ keys, ready }) => [this.#stage.keyName(keys[corner]), corner === 'go' && ready]);
    const keys = (corner) => (!this.#stage.hasKeys ? [] : isOneOfTwo ? own(corner) : corner === 'back' ? [['Esc']] : []);
    return make('section', { class: 'page', 'aria-label': name, 'data-id': id, 'data-far': far, 'data-kind': kind },
      make('div', { class: 'sheet' },
        make('div', { class: 'body' },
          image(logo, 'logo'),
          make('header', {}, kind === 'trophy' ? trophyOf(picture) : image(picture, 'face'), make('h1', {}, title)),
          group('cast', cast.map((item) => itemOf(item, first, 'member'))),
          group('lines', lines.map((line) => make('p', {}, line))),
          group('items', items.map((item) => itemOf(item, first)))),
        group('corners', [
          back && itemOf(back, first, `back ${back.look}`, keys('back')),
          go && itemOf(go, first, 'go', keys('go')),
        ].filter(Boolean))),
      kind === 'trophy' && confetti());
  }
}
