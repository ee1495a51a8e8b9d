// Cards that move. Each is a copy of the glass's own pixels, which the browser then moves by itself.
import { make } from './elements.js';
import { pictures } from './pictures.js';

const FLIGHT_MS = 190, RETURN_MS = 120, LESSON_MS = 1800;
const MOST_FLYING = 6; // or they would pile up in a browser that is not drawing
export const calm = matchMedia('(prefers-reduced-motion: reduce)');

const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];

export class Sprites {
  #views;
  #glass;
  #fingers = new Map(); // where each landed, and where it is
  #held = new Map();
  #flying = 0;
  #spare = [];
  #ghosts = [];
  #taught = '';

  constructor(views, glass) {
    [this.#views, this.#glass] = [views, glass];
  }

  land(finger, point) {
    this.#fingers.set(finger, [point, point]);
  }

  lift(finger) {
    this.#fingers.delete(finger);
  }

  // Moves the finger, and any card that it holds. Returns whether it holds one.
  move(finger, point) {
    const way = this.#fingers.get(finger), held = this.#held.get(finger);
    if (way) way[1] = point;
    if (!way || !held) return false;
    const [across, down] = [0, 1].map((axis) => point[axis] - way[0][axis]), { far, reach } = held;
    // It stops at the piles' edge, so that it hides neither.
    const transform = this.#shift(across, far ? Math.min(down, reach) : Math.max(down, -reach));
    for (const card of held.cards) card.style.transform = transform;
    return true;
  }

  hold(finger, [box, seat, far, reach, aim]) {
    const [gaps, rings] = ['gap', 'aim'].map((name) => this.#add(name, box));
    this.#held.set(finger, { far, reach, gaps, rings, cards: this.#addCard('held', box) });
    for (const ring of rings) ring.dataset.seat = seat;
    this.aim(finger, aim);
    this.move(finger, this.#fingers.get(finger)?.[1]);
  }

  aim(finger, box) {
    for (const ring of this.#held.get(finger).rings) ring.style = box ? this.#views.styleFor(box) : 'display: none';
  }

  letGo(finger, played) {
    const { cards, gaps, rings } = this.#held.get(finger);
    this.#held.delete(finger);
    for (const each of [...gaps, ...rings]) each.remove();
    for (const card of cards) {
      if (played || calm.matches) this.#putAway(card);
      else card.animate({ transform: 'none' }, RETURN_MS).onfinish = () => this.#putAway(card);
    }
  }

  // Flies a copy of a card through these boxes, under the glass so that it hides nothing. It takes off once the move is drawn.
  fly([source, ...way]) {
    if (this.#flying >= MOST_FLYING) return;
    const cards = this.#copies(source), transform = way.map((box) => this.#toward(source, box));
    this.#flying++;
    setTimeout(() => cards.forEach((card, at) => {
      this.#views.all[at]?.under.append(this.#dress(card, 'flying', this.#views.styleFor(source)));
      card.animate({ transform, opacity: [1, 1, 1, 1, 0] }, FLIGHT_MS).onfinish = () => {
        this.#putAway(card);
        if (!at) this.#flying--;
      };
    }));
  }

  // Shows what the lesson asks for: Pause, a hand on a pad, or a drag, whose boxes are the card, the pile and where the card stops.
  teach({ drag = [], hand = [], pause, far }) {
    for (const button of document.querySelectorAll('.pause')) button.classList.toggle('taught', !!pause && button.dataset.seat === '0');
    if (this.#taught === `${drag} ${hand}`) return;
    this.#taught = `${drag} ${hand}`;
    for (const ghost of this.#ghosts) this.#putAway(ghost);
    this.#ghosts = drag.length ? [...this.#addCard('ghost', drag[0]), ...this.#add('ghost fingertip', drag[0])] : [];
    for (const ghost of this.#ghosts) {
      const there = this.#toward(drag[0], drag[ghost.image ? 2 : 1]);
      if (calm.matches) ghost.style.transform = there;
      else ghost.animate({ transform: ['none', 'none', there, there], offset: [0, 0.2, 0.8, 1] }, { duration: LESSON_MS, iterations: Infinity });
    }
    if (!hand.length) return;
    this.#ghosts = this.#add('hand', hand[0]);
    for (const pad of this.#ghosts) {
      pad.dataset.far = far;
      pad.append(make('img', { src: pictures.get(hand[1]).src, alt: '' }));
    }
  }

  #shift(across, down) {
    return `translate(${across * this.#views.scale}px, ${down * this.#views.scale}px)`;
  }

  #toward(from, to) {
    return this.#shift(...[0, 1].map((axis) => middle(to)[axis] - middle(from)[axis]));
  }

  // Adds an empty sprite to each view.
  #add(name, box) {
    return this.#views.all.map(({ over }) => over.appendChild(make('div', { class: `sprite ${name}`, style: this.#views.styleFor(box) })));
  }

  // Adds a copy of the card in this box to each view.
  #addCard(name, box) {
    return this.#copies(box).map((card, at) => this.#views.all[at].over.appendChild(this.#dress(card, name, this.#views.styleFor(box))));
  }

  // Copies the glass in this box, once for each view. Canvases are used again, since a new one is slow to make, and Safari limits them.
  #copies([x, y, width, height]) {
    return this.#views.all.map(() => {
      const card = this.#spare.pop() ?? make('canvas', { width: 0, 'aria-hidden': 'true' });
      if (card.width !== width || card.height !== height) Object.assign(card, { width, height, image: new ImageData(width, height) });
      this.#glass.copy(x, y, card.image);
      return card;
    });
  }

  #dress(card, name, style) {
    card.getContext('2d').putImageData(card.image, 0, 0);
    return Object.assign(card, { className: `sprite ${name}`, style });
  }

  #putAway(sprite) {
    for (const animation of sprite.getAnimations()) animation.cancel();
    sprite.remove();
    if (sprite.image) this.#spare.push(sprite);
  }
}
