// The table's cards and pads as real buttons over the glass, and its words as text for a screen reader.
import { make, update } from './elements.js';
import { announce } from './focus.js';
import { calm } from './sprites.js';
import { say } from './words.js';

const FACE_DOWN = -1, NO_CARD = 52;
const pauses = ['.near .pause', '.far .pause'].map((selector) => document.querySelector(selector));

function cardName(card) {
  if (card === FACE_DOWN || card === NO_CARD) return say(card === NO_CARD ? 'no_card' : 'face_down');
  return say('card', { rank: say('ranks').split(', ')[card >> 2], suit: say('suits').split(', ')[card & 3] });
}

const worded = ([key, blanks]) => say(key, key === 'piles' ? { left: cardName(blanks.left), right: cardName(blanks.right) } : blanks);
const roundName = ([, round, rounds]) => say(rounds ? 'round_of' : 'round', { round, rounds });

export class Overlay {
  #views;
  #sections = [0, 1].map((far) => make('section', { class: 'overlay', 'data-far': far }));
  #ends = [];

  constructor(views) {
    this.#views = views;
    views.onLaid = () => this.show(this.#ends);
  }

  // Shows each end that has a person, as inside/overlay.py describes it.
  show(ends) {
    this.#ends = ends;
    if (this.#views.face(ends.map(({ far }) => far))) return; // it has been laid afresh, and has come back here
    const told = ends.map(({ name, words, facts, round }) => {
      const [news, rest] = [true, false].map((wanted) => facts.filter(([, , isNews]) => isNews === wanted).map(worded));
      return { name, words: [...words, ...(round ? [roundName(round)] : []), ...news], rest };
    });
    this.#sections.forEach((section, far) => {
      const at = ends.findIndex((end) => end.far === far), over = this.#views.overFor(far);
      if (at < 0 || !over) return section.remove();
      if (section.parentNode !== over) over.append(section);
      section.setAttribute('aria-label', ends[at].name);
      section.dataset.seat = ends[at].seat;
      update(section, [
        make('div', { class: 'unseen' }, [...told[at].words, ...told[at].rest].map((text) => make('p', {}, text))),
        make('div', { 'aria-hidden': 'true' }, ends[at].keys.map(([key, point]) => this.#key(key, point))),
        make('div', {}, this.#round(ends[at].round), this.#hint(ends[at].hint)),
        ...ends[at].buttons.map((button) => this.#button(button)),
      ]);
    });
    if (!ends.length) return;
    this.#givePauses(ends);
    announce(told);
  }

  // Each person gets the Pause button at their end. Someone alone at a keyboard is always at the near one.
  #givePauses(ends) {
    pauses.forEach((button, far) => {
      const end = this.#views.hasKeys ? ends[far] : ends.find((each) => each.far === far);
      Object.assign(button.dataset, { seat: end?.seat ?? '', button: end?.pause, key: this.#views.keyName(end?.pause) });
    });
  }

  flash(at) {
    const button = document.querySelector(`.hotspot[data-at="${at}"]`);
    button?.animate({ boxShadow: ['inset 0 0 0 99px #fff8', 'inset 0 0 0 99px #fff0'] }, 250);
  }

  // Flashes the pads, for a finger that has gone for the pile or the spoon itself.
  pointAtPads() {
    for (const pad of document.querySelectorAll('.pad')) {
      pad.animate({ outlineWidth: ['0px', '14px'], outlineColor: ['#fff', '#fff0'], filter: ['brightness(1.5)', 'none'] }, { duration: 350, iterations: calm.matches ? 1 : 3 });
    }
  }

  // Writes the round on the felt, and on the ladder the time that is left for the third star.
  #round(round) {
    if (!round) return null;
    const [box, , , time] = round, clock = time && make('b', { role: 'timer', class: time === '0:00' && 'spent' }, `★ ${time}`);
    return make('p', { class: 'note-on-felt round-name', style: this.#views.styleFor(box) }, make('span', { 'aria-hidden': 'true' }, roundName(round)), clock);
  }

  #hint(hint) {
    if (!hint) return null;
    const [box, key] = hint, [before, after] = say('hold', { key: '\n' }).split('\n');
    const words = make('span', {}, before, make('kbd', {}, this.#views.keyName(key)), after);
    return make('p', { class: 'note-on-felt hint', style: this.#views.styleFor(box) }, words);
  }

  #key(key, point) {
    const name = this.#views.keyName(key);
    return name ? make('kbd', { style: this.#views.styleFor(point) }, name) : null;
  }

  #button({ at, id, look, box, label, card, key }) {
    const name = this.#views.keyName(key) || null, isPad = look === 'pad';
    const pad = () => say(label === 'grab' ? label : `${label}_${id % 2 ? 'left' : 'right'}`);
    // A pad's word is no larger than leaves it clear of the edges, and of its key.
    const fit = isPad ? `; --fit: ${(box[2] - (name ? 125 : 50)) / (0.56 * say(label).length)}` : '';
    return make('button', {
      class: `hotspot ${look} ${isPad || look === 'card' ? '' : 'first'}`,
      style: this.#views.styleFor(box) + fit,
      'aria-label': look === 'card' ? cardName(card) : isPad ? pad() : label,
      'aria-keyshortcuts': name,
      'data-at': at,
      'data-id': id,
      'data-text': isPad ? say(label) : look === 'written' && label,
      'data-key': look !== 'card' && name,
    });
  }
}
