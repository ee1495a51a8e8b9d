// Fingers, the mouse and keys. Each edge waits here with its own time, so that a frame's are taken in order.
import * as focus from './focus.js';

const LEAST_TARGET = 44; // CSS pixels
const PALM = 100; // a contact that is wider than this is no finger
const HEEL = 120; // nor are three that land this close together in one frame
const CLICK_MS = 50; // within which a click is the end of a touch that has been dealt with
const REST_MS = 120; // a little longer than in inside/held.py
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

// Its end, and its place among that end's choices.
const choiceOf = (button) => (button ? [+button.closest('[data-far]').dataset.far, +button.dataset.at] : [-1, -1]);

export class Input {
  #edges = [];
  #down = new Map(); // each finger's button, if it is on one
  #views = new Map(); // the view that each finger landed on
  #choices = new Map(); // or the button of a page
  #resting = new Map(); // a timer for each finger that has a card
  #began = null; // the last thing that a pointer went down on
  #liftedAt = -Infinity;
  #stage;
  #pages;
  #sprites;
  #heard;

  constructor(stage, pages, sprites, heard) {
    [this.#stage, this.#pages, this.#sprites, this.#heard] = [stage, pages, sprites, heard];
    const table = document.getElementById('table');
    table.addEventListener('pointerdown', (event) => this.#point(event));
    table.addEventListener('click', (event) => this.#click(event), { capture: true });
    addEventListener('pointermove', (event) => this.#drag(event));
    addEventListener('pointerup', (event) => {
      this.#liftedAt = event.timeStamp;
      this.#drag(event);
      const finger = `pointer ${event.pointerId}`, choice = this.#choices.get(finger);
      this.#lift(finger, event.timeStamp, !choice || choice.contains(document.elementFromPoint(event.clientX, event.clientY)));
    });
    addEventListener('pointercancel', (event) => this.#lift(`pointer ${event.pointerId}`, event.timeStamp));
    addEventListener('keydown', (event) => this.#key(event));
    addEventListener('keyup', (event) => this.#lift(event.code, event.timeStamp));
    for (const type of ['contextmenu', 'selectstart', 'dragstart', 'dblclick', 'gesturestart']) {
      table.addEventListener(type, (event) => event.preventDefault());
    }
    // Safari zooms and magnifies in spite of the style sheet, and a click would move the keyboard's focus.
    for (const type of ['touchstart', 'mousedown']) {
      document.getElementById('views').addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
  }

  // Each is a method of the host, a finger, a time and whatever else that method takes.
  take() {
    const taps = this.#edges.filter(([method]) => method === 'tap'), reach = HEEL / this.#stage.scale;
    const near = ([, , , x, y]) => taps.filter((tap) => Math.hypot(tap[3] - x, tap[4] - y) < reach);
    const palm = taps.map(near).filter((together) => together.length > 2).flat();
    return this.#edges.splice(0).filter((edge) => !palm.includes(edge)).sort((one, other) => one[2] - other[2]);
  }

  liftAll(time) {
    for (const finger of this.#down.keys()) this.#lift(finger, time);
  }

  #point(event) {
    const { target, timeStamp } = event, finger = `pointer ${event.pointerId}`;
    const [key, view] = [target.closest('[data-button]'), target.closest('.tappable .view')];
    this.#began = target.closest('button');
    if (event.button !== 0 || Math.max(event.width, event.height) > PALM) return;
    if (key) {
      this.#press(finger, timeStamp, +key.dataset.button);
    } else if (target.closest('#pages')) {
      this.#began?.classList.add('down');
      this.#choices.set(finger, this.#began);
      this.#hold('reach', finger, timeStamp, ...choiceOf(this.#began));
    } else if (view) {
      const point = this.#stage.onGlass(view, event);
      this.#views.set(finger, view);
      this.#sprites.land(finger, point);
      this.#hold('tap', finger, timeStamp, ...point, Math.round(LEAST_TARGET / this.#stage.scale));
    }
  }

  #drag(event) {
    const finger = `pointer ${event.pointerId}`, view = this.#views.get(finger);
    if (!view?.isConnected) return;
    const point = this.#stage.onGlass(view, event);
    if (!this.#sprites.move(finger, point) && !this.#edges.some((edge) => edge[1] === finger)) return;
    this.#edges = this.#edges.filter(([method, whose]) => method !== 'drag' || whose !== finger);
    this.#add('drag', finger, event.timeStamp, ...point);
    // A finger that has stopped sends nothing more, but its card may now be meant for the pile that it is on.
    clearTimeout(this.#resting.get(finger));
    this.#resting.set(finger, setTimeout(() => this.#add('drag', finger, performance.now(), ...point), REST_MS));
  }

  // A pointer has done its work already, so for the game this is a key or a screen reader.
  #click(event) {
    const button = event.target.closest('button'), byPointer = event.timeStamp - this.#liftedAt < CLICK_MS && event.detail;
    if (byPointer) {
      if (button !== this.#began) event.stopPropagation(); // it has appeared under the finger
    } else if (button?.matches('[data-at]')) {
      this.#add('choose', 'click', event.timeStamp, ...choiceOf(button));
    } else if (button?.matches('[data-button]')) {
      this.#press('click', event.timeStamp, +button.dataset.button);
      this.#lift('click', event.timeStamp);
    }
  }

  #key(event) {
    const { code, key, timeStamp } = event, button = this.#stage.keys[code];
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches?.('select')) return;
    if (document.querySelector('dialog[open], #message:not([hidden])')) return;
    if (button !== undefined) {
      if (!event.repeat) this.#press(code, timeStamp, button);
    } else if (!document.body.matches('.tappable')) {
      return;
    } else if (key in ARROWS) {
      focus.step(...ARROWS[key]);
    } else if (key === 'Escape') {
      if (!event.repeat) this.#goBack(timeStamp);
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) focus.focused()?.click();
    } else {
      return;
    }
    event.preventDefault();
  }

  #goBack(time) {
    const back = this.#pages.wayBack();
    if (back) back.click();
    else this.#add('go_back', 'Escape', time);
  }

  #press(finger, time, button) {
    this.#add('press', finger, time, button);
    this.#stage.light([...this.#down.set(finger, button).values()]);
  }

  #hold(method, finger, ...rest) {
    this.#down.set(finger, null);
    this.#add(method, finger, ...rest);
  }

  #add(...edge) {
    this.#edges.push(edge);
    this.#heard();
  }

  #lift(finger, time, onPurpose = false) {
    if (!this.#down.delete(finger)) return;
    this.#choices.get(finger)?.classList.remove('down');
    this.#choices.delete(finger);
    this.#views.delete(finger);
    clearTimeout(this.#resting.get(finger));
    this.#resting.delete(finger);
    this.#sprites.lift(finger);
    this.#stage.light([...this.#down.values()]);
    this.#add('lift', finger, time, onPurpose);
  }
}
