// Lays out the views of the glass: one table on a touch screen, or else a table or a handheld for each person.
import { make } from './elements.js';
import { say } from './words.js';

const BAR = 48; // as in style.css
const MARGINS = 0.055; // of a touch screen's width, beside a tall table
const LONGEST = 2.4; // a table's length over its width
const table = document.getElementById('table');
const holder = document.getElementById('views');

const angle = () => screen.orientation?.angle ?? 0;

function place(element, [left, top, width, height], scale) {
  const sides = Object.entries({ left, top, width, height });
  for (const [side, length] of sides) element.style[side] = `${length * scale}px`;
}

// The size of glass that fills the screen, from the least that this art needs. Its sides are even, so that the two ends match.
export function glassToFill(shape, [width, height]) {
  const room = shape === 'wide' ? [innerWidth - 2 * BAR, innerHeight] : [innerWidth * (1 - MARGINS), innerHeight - 2 * BAR];
  const scale = Math.max(width / room[0], height / room[1]), most = LONGEST * Math.min(width, height);
  return room.map((side, axis) => Math.max([width, height][axis], Math.round(Math.min(side * scale, most) / 2) * 2));
}

export class Views {
  #glass;
  #board;
  #angle;
  #seating;
  #printed = new Map();
  #ends = [0]; // that get a table of their own, at a keyboard
  hasKeys; // false on a touch screen that shows no handheld
  all = [];
  scale = 1; // CSS pixels to each of the glass's
  onLaid = () => {};

  constructor(glass, hasKeys) {
    [this.#glass, this.hasKeys] = [glass, hasKeys];
    table.classList.toggle('has-keys', hasKeys);
    // Only some browsers say what is printed on this keyboard. The others show a US one.
    navigator.keyboard?.getLayoutMap().then((printed) => {
      this.#printed = printed;
      if (this.#seating) this.#build();
    }, () => {});
  }

  get keys() {
    return this.#seating?.keys ?? {};
  }

  get size() {
    return [this.#glass.width, this.#glass.height];
  }

  // What is printed on the key for one of the board's buttons. A touch screen shows none.
  keyName(button) {
    const code = this.hasKeys && Object.keys(this.keys).find((each) => this.keys[each] === button);
    return code ? (this.#printed.get(code)?.toUpperCase() ?? code.at(-1)) : '';
  }

  // The style that lays something over the glass at this box, or this point.
  styleFor(box) {
    return box.map((length, at) => `${['left', 'top', 'width', 'height'][at]}: ${(100 * length) / this.size[at % 2]}%`).join('; ');
  }

  // The layer over the view that is the right way up for an end.
  overFor(far) {
    return this.all.find((view) => !this.hasKeys || view.seat === far)?.over;
  }

  // Where a pointer's event is, in the glass's pixels.
  onGlass(element, { clientX, clientY }) {
    const { canvas, turn } = this.all.find((each) => each.view === element), box = canvas.getBoundingClientRect();
    const [x, y] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
    const radians = ((90 * turn - this.turned) * Math.PI) / 180, [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    return [x * cos - y * sin, x * sin + y * cos].map((length, axis) => Math.round(length / this.scale + this.size[axis] / 2));
  }

  // At a keyboard, gives each of these ends a view that is its own way up. Returns whether that is a change.
  face(ends) {
    if (!this.hasKeys || !ends.length || `${ends}` === `${this.#ends}`) return false;
    this.#ends = ends;
    this.#build();
    return true;
  }

  setBoard(board, wide) {
    [this.#board, this.#angle, this.#seating] = [board, angle(), undefined];
    table.classList.toggle('wide', wide);
  }

  // By how many degrees the screen has been turned since the table was laid.
  get turned() {
    return this.hasKeys ? 0 : this.#angle - angle();
  }

  show(doing, people) {
    table.dataset.doing = doing;
    const before = this.#seating;
    this.#seating = this.#board.seatings[people];
    if (!before || (this.#seating.views && before !== this.#seating)) this.#build();
  }

  light(buttons) {
    for (const cap of holder.querySelectorAll('.cap')) cap.classList.toggle('lit', buttons.includes(+cap.dataset.button));
  }

  // Scales the views to the window. A device that is turned in a match leaves the table where it lies.
  fit() {
    if (!this.#seating) return;
    const glass = this.#glass, sideways = this.turned % 180 !== 0;
    const [width, height] = sideways ? [innerHeight, innerWidth] : [innerWidth, innerHeight];
    Object.assign(table.style, { width: `${width}px`, height: `${height}px`, rotate: `${this.turned}deg` });
    table.hidden = false;
    const whole = [-glass.width / 2, -glass.height / 2, glass.width, glass.height], body = this.#seating.body ?? whole;
    const count = this.all.length, stacked = height > width && (!this.#seating.body || matchMedia('(pointer: coarse)').matches);
    table.classList.toggle('stacked', stacked);
    const [across, down] = stacked ? [1, count] : [count, 1];
    const fill = this.hasKeys ? 0.97 : 1, room = holder.clientWidth * (this.hasKeys || table.matches('.wide') ? 1 : 1 - MARGINS);
    const scale = (this.scale = fill * Math.min(room / across / body[2], holder.clientHeight / down / body[3]));
    const inBody = ([x, y, ...size]) => [x - body[0], y - body[1], ...size];
    table.style.setProperty('--dot', `${scale}px`);
    for (const { view, canvas, over, under, caps, buttons } of this.all) {
      place(view, [0, 0, body[2], body[3]], scale);
      for (const layer of [canvas, over, under]) place(layer, inBody(whole), scale);
      canvas.style.imageRendering = scale * devicePixelRatio >= 2 && caps.length ? 'pixelated' : '';
      buttons.forEach((button, number) => {
        place(button, inBody(caps[number].box), scale);
        button.style.fontSize = `${caps[number].box[2] * scale * 0.42}px`;
      });
    }
  }

  #build() {
    const shown = this.#seating.views ?? this.#ends.map((seat) => ({ seat, turn: 2 * seat, caps: [] }));
    const canvases = this.#glass.canvases(shown.length);
    this.all = shown.map(({ seat, turn, caps }, at) => {
      const [view, over, under] = ['view', 'over', 'under'].map((name) => make('div', { class: name }));
      const canvas = canvases[at], buttons = caps.map((cap) => this.#cap(cap));
      view.dataset.seat = seat;
      canvas.setAttribute('aria-hidden', true);
      canvas.style.rotate = over.style.rotate = under.style.rotate = `${-90 * turn}deg`;
      if (this.#glass.shadows) under.append(this.#glass.shadows.canvases[at]);
      view.append(canvas, over, under, ...buttons);
      return { seat, turn, view, canvas, over, under, caps, buttons };
    });
    holder.replaceChildren(...this.all.map(({ view }) => view));
    table.dataset.views = this.all.length;
    this.fit();
    this.onLaid();
    queueMicrotask(() => this.#glass.flush());
  }

  #cap({ button, name, near, mark, code, key, colour }) {
    const label = matchMedia('(pointer: coarse)').matches ? '' : (this.#printed.get(code)?.toUpperCase() ?? key);
    return make('button', { class: 'cap', tabindex: -1, 'aria-label': name, 'data-button': button, style: `background: ${colour}` },
      near && label,
      near && mark !== label && make('small', {}, mark ?? say('pause')));
  }
}
