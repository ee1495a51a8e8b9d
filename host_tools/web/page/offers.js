// The screen's choices as real buttons over the glass, and its words as text for a screen reader.
import { say } from './words.js';

const FACE_DOWN = -1, NO_CARD = 52;
const news = document.getElementById('news');

function make(tag, className = '', textContent = '') {
  return Object.assign(document.createElement(tag), { className, textContent });
}

function cardName(card) {
  if (card === FACE_DOWN || card === NO_CARD) return say(card === NO_CARD ? 'no_card' : 'face_down');
  return say('card', { rank: say('ranks').split(', ')[card >> 2], suit: say('suits').split(', ')[card & 3] });
}

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

// Writes only what differs, since each change costs the frame and may make a screen reader start again.
function set(element, name, value) {
  if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
}

function hold(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => parent.children[at] !== child && parent.insertBefore(child, parent.children[at] ?? null));
}

export class Offers {
  #stage;
  #ends = [0, 1].map(() => make('section', 'offers'));
  #made = new Map();
  #shown = { screen: 0, buttons: [], keys: [], words: [[], []], names: [], piles: [] };
  #said = [];
  #first; // the name of the button that Enter would work if the focus were nowhere

  constructor(stage) {
    this.#stage = stage;
    stage.onLaid = () => this.show(this.#shown);
  }

  show(shown) {
    const isNew = shown.screen !== this.#shown.screen, before = isNew ? new Map() : this.#made, focus = document.activeElement;
    const ends = [0, 1].filter((far) => shown.buttons.some((button) => button.far === far));
    [this.#shown, this.#made] = [shown, new Map()];
    if (this.#stage.face(ends)) return; // it has been laid afresh, and has come back here
    const kept = (name, maker) => {
      while (this.#made.has(name)) name += '+';
      return this.#made.set(name, before.get(name) ?? maker()).get(name);
    };
    this.#ends.forEach((section, far) => {
      const over = this.#stage.overFor(far), own = (each) => each.far === far;
      if (section.parentNode !== over) over ? over.append(section) : section.remove();
      set(section, 'data-far', far);
      set(section, 'aria-label', shown.names[far] ?? '');
      hold(section, [
        ...this.#wordsFor(far, ends).map((text) => kept(`${far} ${text}`, () => make('p', 'unseen', text))),
        ...shown.buttons.filter(own).map((each) => {
          return this.#dress(kept(`${far} ${each.id} ${each.look}`, () => make('button', `offer ${each.look}`)), each);
        }),
        ...shown.keys.filter(([key, end]) => end === far && this.#stage.keyName(key)).map(([key, , box]) => {
          const name = this.#stage.keyName(key), cap = kept(`${far} ${name} ${box}`, () => make('kbd', '', name));
          set(cap, 'aria-hidden', true);
          set(cap, 'style', this.#stage.styleFor([box[0] + box[2] / 2, box[1] + box[3] / 2]));
          return cap;
        }),
      ]);
    });
    this.#keepFocus(focus, isNew);
    this.#announce(ends, isNew);
  }

  flash(at) {
    const button = document.querySelector(`.offer[data-at="${at}"]`);
    button?.animate({ boxShadow: ['inset 0 0 0 99px #fff8', 'inset 0 0 0 99px #fff0'] }, 250);
  }

  // What Enter works.
  focused() {
    return document.activeElement.matches('#table button') ? document.activeElement : this.#usual();
  }

  // Moves the focus to the nearest button that way, or round to the farthest.
  step(across, down) {
    const from = document.activeElement, all = [...document.querySelectorAll('#table button:not(.cap)')];
    const seen = all.filter((each) => each.offsetWidth && getComputedStyle(each).visibility === 'visible');
    if (!seen.includes(from)) return (this.#usual() ?? seen[0])?.focus();
    const [x, y] = middleOf(from);
    const costs = seen.filter((each) => each !== from).map((each) => {
      const [toX, toY] = middleOf(each);
      const on = (toX - x) * across + (toY - y) * down, aside = Math.abs((toX - x) * down + (toY - y) * across);
      // The page's own buttons come after the game's.
      return [on + 3 * aside + (on > 4 ? 0 : 1e5) + (each.matches('.offer') || !from.matches('.offer') ? 0 : 1e4), each];
    });
    costs.sort(([one], [other]) => one - other)[0]?.[1].focus();
  }

  #usual() {
    return document.querySelector('.offer.first') ?? document.querySelector('.offer:is(.ringed, .written)');
  }

  #dress(button, { at, id, look, box, label, card, key, first, backed, tile, back }) {
    const name = this.#stage.keyName(key) || (back && this.#stage.hasKeys ? 'Esc' : ''), side = id % 2 ? 'left' : 'right';
    const text = look === 'pad' ? say(label) : look === 'written' ? label : '';
    const pad = () => (label === 'grab' ? text : say(`${label}_${side}`));
    set(button, 'aria-label', look === 'card' ? cardName(card) : look === 'pad' ? pad() : label);
    set(button, 'style', this.#stage.styleFor(box));
    Object.entries({ at, id, text, key: look === 'card' ? '' : name }).forEach(([key, value]) => set(button, `data-${key}`, value));
    if (name) set(button, 'aria-keyshortcuts', this.#stage.keyName(key) || 'Escape');
    else button.removeAttribute('aria-keyshortcuts');
    for (const [kind, is] of Object.entries({ first, backed, tile })) button.classList.toggle(kind, is);
    return button;
  }

  #wordsFor(far, ends) {
    const { words, piles } = this.#shown, [left, right] = (far ? [...piles].reverse() : piles).map(cardName);
    if (ends.length && !ends.includes(far)) return [];
    return left ? [...words[far], say('piles', { left, right })] : words[far];
  }

  // It follows the handheld's cursor, and goes to each new screen's first choice.
  #keepFocus(focus, isNew) {
    const usual = this.#usual(), moved = usual !== this.#first && usual?.matches('.first');
    const wasOurs = focus.matches('.offer'), isFree = focus === document.body && this.#stage.hasKeys;
    this.#first = usual;
    if (!wasOurs && !isFree) return;
    const isKept = wasOurs && focus.isConnected && !isNew && !(moved && this.#stage.hasKeys);
    const next = isKept ? focus : (usual ?? (wasOurs && !this.#stage.hasKeys ? document.querySelector('.offer') : null));
    if (next !== document.activeElement) next?.focus({ preventScroll: true });
  }

  // Words that only one of two ends has are said with that end's name.
  #announce(ends, isNew) {
    const { names, buttons } = this.#shown;
    const lines = [0, 1].map((far) => [
      ...this.#wordsFor(far, ends),
      ...buttons.filter((each) => each.far === far && each.first).map((each) => each.label),
    ]);
    const named = (text, far) => (ends.length > 1 && !lines[1 - far].includes(text) ? `${names[far]}: ${text}` : text);
    const said = [...new Set(lines.flatMap((texts, far) => texts.map((text) => named(text, far))))];
    const fresh = said.filter((text) => isNew || !this.#said.includes(text));
    this.#said = said;
    if (fresh.length) news.replaceChildren(...fresh.map((text) => make('p', '', text)));
  }
}
