// Lays out the page: the bare table on a touch screen, or else a board with its buttons for each person.
const BAR = 48; // as in style.css
const LONGEST = 2.4; // a table's length over its width
const DIMMEST = 0.4; // a page that went black would look broken
const table = document.getElementById('table');
const views = document.getElementById('views');

const angle = () => screen.orientation?.angle ?? 0;

function place(element, [left, top, width, height], scale) {
  const sides = Object.entries({ left, top, width, height });
  for (const [side, length] of sides) element.style[side] = `${length * scale}px`;
}

// The glass with this art that fills the screen. Its sides are even, so that the two ends match.
export function glassToFill(shape, [width, height]) {
  const room = shape === 'wide' ? [innerWidth - 2 * BAR, innerHeight] : [innerWidth, innerHeight - 2 * BAR];
  const scale = Math.max(width / room[0], height / room[1]), most = LONGEST * Math.min(width, height);
  return room.map((side, axis) => Math.max([width, height][axis], Math.round(Math.min(side * scale, most) / 2) * 2));
}

export class Stage {
  #glass;
  #board;
  #cased;
  #angle;
  #seating;
  #printed = new Map();

  constructor(glass, cased) {
    this.#glass = glass;
    this.#cased = cased;
    table.classList.toggle('cased', cased);
    // Only some browsers say what is printed on this keyboard. The others show a US one.
    navigator.keyboard?.getLayoutMap().then((printed) => {
      this.#printed = printed;
      if (this.#seating) this.#build();
    }, () => {});
  }

  get keys() {
    return this.#seating?.keys ?? {};
  }

  setBoard(board, wide) {
    [this.#board, this.#angle, this.#seating] = [board, angle(), undefined];
    table.classList.toggle('wide', wide);
  }

  // Whether the screen has been turned since the table was laid.
  get turned() {
    return this.#cased ? 0 : this.#angle - angle();
  }

  show(doing, people, brightness) {
    table.dataset.doing = doing;
    const light = Math.max(DIMMEST, brightness ** 0.45);
    views.style.filter = light < 1 ? `brightness(${light})` : '';
    const before = this.#seating;
    this.#seating = this.#board.seatings[people];
    if (!before || (this.#cased && before !== this.#seating)) this.#build();
  }

  light(buttons) {
    for (const cap of views.querySelectorAll('.cap')) cap.classList.toggle('lit', buttons.includes(+cap.dataset.button));
  }

  // A device that turns in a match leaves the table where it lies.
  fit() {
    if (!this.#seating) return;
    const glass = this.#glass, sideways = this.turned % 180 !== 0;
    const [width, height] = sideways ? [innerHeight, innerWidth] : [innerWidth, innerHeight];
    Object.assign(table.style, { width: `${width}px`, height: `${height}px`, rotate: `${this.turned}deg` });
    table.hidden = false;
    const body = this.#cased ? this.#seating.body : [-glass.width / 2, -glass.height / 2, glass.width, glass.height];
    const count = views.children.length, stacked = height > width && matchMedia('(pointer: coarse)').matches;
    table.classList.toggle('stacked', stacked);
    const [across, down] = stacked ? [1, count] : [count, 1];
    const fill = this.#cased ? 0.97 : 1;
    const scale = fill * Math.min(views.clientWidth / across / body[2], views.clientHeight / down / body[3]);
    const inBody = ([x, y, ...size]) => [x - body[0], y - body[1], ...size];
    [...views.children].forEach((view, at) => {
      const [canvas, ...caps] = view.children;
      place(view, [0, 0, body[2], body[3]], scale);
      place(canvas, inBody([-glass.width / 2, -glass.height / 2, glass.width, glass.height]), scale);
      canvas.style.imageRendering = scale * devicePixelRatio >= 2 && this.#cased ? 'pixelated' : '';
      caps.forEach((cap, number) => {
        const { box } = this.#seating.views[at].caps[number];
        place(cap, inBody(box), scale);
        cap.style.fontSize = `${box[2] * scale * 0.42}px`;
      });
    });
  }

  #build() {
    const shown = this.#cased ? this.#seating.views : [{ seat: 0, turn: 0, caps: [] }];
    const canvases = this.#glass.canvases(shown.length);
    views.replaceChildren(...shown.map(({ seat, turn, caps }, at) => {
      const view = Object.assign(document.createElement('div'), { className: 'view' });
      view.dataset.seat = seat;
      canvases[at].style.rotate = `${-90 * turn}deg`;
      view.append(canvases[at], ...caps.map((cap) => this.#cap(cap)));
      return view;
    }));
    this.fit();
    this.#glass.flush();
  }

  #cap({ button, name, near, mark, code, key, colour }) {
    const cap = Object.assign(document.createElement('button'), { className: 'cap', tabIndex: -1, ariaLabel: name });
    cap.dataset.button = button;
    cap.style.background = colour;
    const label = matchMedia('(pointer: coarse)').matches ? '' : (this.#printed.get(code)?.toUpperCase() ?? key);
    if (near) cap.append(label);
    if (near && mark !== label) cap.append(Object.assign(document.createElement('small'), { textContent: mark }));
    return cap;
  }
}
