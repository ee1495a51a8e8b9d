// Cards that move over the glass. Each is a copy of the glass's own pixels, which the browser then moves by itself.
const FLIGHT_MS = 190, RETURN_MS = 120, LESSON_MS = 1800;
export const calm = matchMedia('(prefers-reduced-motion: reduce)');

const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];

export class Sprites {
  #stage;
  #fingers = new Map(); // where each landed, and where it is
  #held = new Map();
  #ghosts = [];
  #taught = '';

  constructor(stage) {
    this.#stage = stage;
  }

  land(finger, point) {
    this.#fingers.set(finger, [point, point]);
  }

  lift(finger) {
    this.#fingers.delete(finger);
  }

  // Returns whether the finger has a card.
  move(finger, point) {
    const way = this.#fingers.get(finger), held = this.#held.get(finger);
    if (way) way[1] = point;
    if (!way || !held) return false;
    const [across, down] = [0, 1].map((axis) => point[axis] - way[0][axis]), { box, far, pile } = held;
    // Beyond its own lane it can be seen through, so it hides nothing from the other player.
    const isOut = far ? box[1] + box[3] + down > pile[1] : box[1] + down < pile[1] + pile[3];
    for (const card of held.cards) {
      card.style.transform = this.#shift(across, down);
      card.classList.toggle('sheer', isOut);
    }
    return true;
  }

  hold(finger, [box, far, pile, aim]) {
    const [gaps, rings] = ['gap', 'aim'].map((name) => this.#add(name, box));
    this.#held.set(finger, { box, far, pile, gaps, rings, cards: this.#copy('held', box) });
    for (const ring of rings) ring.dataset.far = far;
    this.aim(finger, aim);
    this.move(finger, this.#fingers.get(finger)?.[1]);
  }

  aim(finger, box) {
    for (const ring of this.#held.get(finger).rings) ring.style = box ? this.#stage.styleFor(box) : 'display: none';
  }

  letGo(finger, played) {
    const { cards, gaps, rings } = this.#held.get(finger);
    this.#held.delete(finger);
    for (const each of [...gaps, ...rings]) each.remove();
    for (const card of cards) {
      if (played || calm.matches) card.remove();
      else card.animate({ transform: 'none' }, RETURN_MS).onfinish = () => card.remove();
    }
  }

  // It keeps under each box of `over`.
  fly([source, way, over]) {
    const { scale, size } = this.#stage;
    const ring = ([x, y, width, height]) => [[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y], [0, 0]];
    const corners = [[0, 0, ...size], ...over].flatMap(ring).map(([x, y]) => `${x * scale}px ${y * scale}px`);
    for (const card of this.#copy('flying', source)) {
      const air = Object.assign(document.createElement('div'), { className: 'air' });
      air.style.clipPath = `polygon(evenodd, ${corners})`;
      card.replaceWith(air);
      air.append(card);
      const transform = way.map((box) => this.#toward(source, box));
      card.animate({ transform, opacity: [1, 1, 1, 1, 0] }, { duration: FLIGHT_MS, fill: 'both' }).onfinish = () => air.remove();
    }
  }

  // The lesson's gesture, over and over.
  teach({ drag = [], pause, far }) {
    for (const button of document.querySelectorAll('.pause')) button.classList.toggle('taught', !!pause && +button.dataset.end === far);
    if (this.#taught === `${drag}`) return;
    this.#taught = `${drag}`;
    for (const ghost of this.#ghosts) ghost.remove();
    this.#ghosts = drag.length ? [...this.#copy('ghost', drag[0]), ...this.#add('ghost fingertip', drag[0])] : [];
    for (const ghost of this.#ghosts) {
      const there = this.#toward(...drag);
      if (calm.matches) ghost.style.transform = this.#toward(...drag, 0.5);
      else ghost.animate({ transform: ['none', 'none', there, there], offset: [0, 0.2, 0.8, 1] }, { duration: LESSON_MS, iterations: Infinity });
    }
  }

  #shift(across, down) {
    return `translate(${across * this.#stage.scale}px, ${down * this.#stage.scale}px)`;
  }

  #toward(from, to, share = 1) {
    return this.#shift(...[0, 1].map((axis) => share * (middle(to)[axis] - middle(from)[axis])));
  }

  // One for each view.
  #add(name, box, tag = 'div') {
    return this.#stage.views.map(({ over }) => {
      const sprite = Object.assign(document.createElement(tag), { className: `sprite ${name}`, style: this.#stage.styleFor(box) });
      sprite.setAttribute('aria-hidden', true);
      return over.appendChild(sprite);
    });
  }

  #copy(name, box) {
    const [x, y, width, height] = box, cards = this.#add(name, box, 'canvas');
    for (const card of cards) {
      Object.assign(card, { width, height }).getContext('2d').drawImage(this.#stage.views[0].canvas, x, y, width, height, 0, 0, width, height);
    }
    return cards;
  }
}
