// Hears fingers, the mouse and keys. Each call to the host waits here with its own time, so that a frame's are made in order.
import * as focus from './focus.js';

const LEAST_TARGET = 44; // CSS pixels
const PALM = 100; // a contact that is wider than this is no finger
const HEEL = 120; // nor are three that land this close together in one frame
const CLICK_MS = 50; // within which a click is the end of a touch that has been dealt with
const REST_MS = 120; // a little longer than in inside/held_card.py
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

// A button's end, and its place among that end's choices.
const choiceOf = (button) => (button ? [+button.closest('[data-far]').dataset.far, +button.dataset.at] : [-1, -1]);

export class Input {
  #calls = [];
  // Each finger or key that is down. It may have a board's `button`, the `view` or the menu's `choice` that it landed on, and a `timer`.
  #down = new Map();
  #began = null; // the last thing that a pointer went down on
  #liftedAt = -Infinity;
  #views;
  #pages;
  #sprites;
  #heard;

  constructor(views, pages, sprites, heard) {
    [this.#views, this.#pages, this.#sprites, this.#heard] = [views, pages, sprites, heard];
    const table = document.getElementById('table');
    table.addEventListener('pointerdown', (event) => this.#point(event));
    table.addEventListener('click', (event) => this.#click(event), { capture: true });
    addEventListener('pointermove', (event) => this.#drag(event));
    addEventListener('pointerup', (event) => {
      this.#liftedAt = event.timeStamp;
      this.#drag(event);
      const finger = `pointer ${event.pointerId}`, choice = this.#down.get(finger)?.choice;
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

  // Gives the calls that are waiting, but for a palm's. Each is the host's method, a finger, a time and any other arguments.
  take() {
    const taps = this.#calls.filter(([method]) => method === 'touch_table'), reach = HEEL / this.#views.scale;
    const near = ([, , , x, y]) => taps.filter((tap) => Math.hypot(tap[3] - x, tap[4] - y) < reach);
    const palm = taps.map(near).filter((together) => together.length > 2).flat();
    return this.#calls.splice(0).filter((call) => !palm.includes(call)).sort((one, other) => one[2] - other[2]);
  }

  liftAll(time) {
    for (const finger of this.#down.keys()) this.#lift(finger, time);
  }

  #point(event) {
    const { target, timeStamp } = event, finger = `pointer ${event.pointerId}`;
    const [key, view] = [target.closest('[data-button]'), target.closest('.no-handheld .view')];
    this.#began = target.closest('button');
    if (event.button !== 0 || Math.max(event.width, event.height) > PALM) return;
    if (key) {
      this.#press(finger, timeStamp, +key.dataset.button);
    } else if (target.closest('#pages')) {
      this.#began?.classList.add('down');
      this.#down.set(finger, { choice: this.#began });
      this.#add('touch_page', finger, timeStamp, ...choiceOf(this.#began));
    } else if (view) {
      const point = this.#views.onGlass(view, event);
      this.#down.set(finger, { view });
      this.#sprites.land(finger, point);
      this.#add('touch_table', finger, timeStamp, ...point, Math.round(LEAST_TARGET / this.#views.scale));
    }
  }

  #drag(event) {
    const finger = `pointer ${event.pointerId}`, down = this.#down.get(finger);
    if (!down?.view?.isConnected) return;
    const point = this.#views.onGlass(down.view, event);
    if (!this.#sprites.move(finger, point) && !this.#calls.some((call) => call[1] === finger)) return;
    this.#calls = this.#calls.filter(([method, whose]) => method !== 'drag' || whose !== finger);
    this.#add('drag', finger, event.timeStamp, ...point);
    // A finger that has stopped sends nothing more, but its card may now be meant for the pile that it is on.
    clearTimeout(down.timer);
    down.timer = setTimeout(() => this.#add('drag', finger, performance.now(), ...point), REST_MS);
  }

  // Takes a click from a key or a screen reader. A pointer's has been dealt with already.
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
    const { code, key, timeStamp } = event, button = this.#views.keys[code];
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches?.('select')) return;
    if (document.querySelector('dialog[open], #message:not([hidden])')) return;
    if (button !== undefined) {
      if (!event.repeat) this.#press(code, timeStamp, button);
    } else if (!document.body.matches('.no-handheld')) {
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
    this.#down.set(finger, { button });
    this.#light();
  }

  #light() {
    this.#views.light([...this.#down.values()].map(({ button }) => button));
  }

  #add(...call) {
    this.#calls.push(call);
    this.#heard();
  }

  #lift(finger, time, onPurpose = false) {
    const { choice, timer } = this.#down.get(finger) ?? {};
    if (!this.#down.delete(finger)) return;
    choice?.classList.remove('down');
    clearTimeout(timer);
    this.#sprites.lift(finger);
    this.#light();
    this.#add('lift', finger, time, onPurpose);
  }
}
