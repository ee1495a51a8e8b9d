// Fingers, the mouse and keys. Each edge waits here with its own time, so that a frame's are taken in order.
const LEAST_TARGET = 44; // CSS pixels

export class Input {
  #edges = [];
  #down = new Map(); // each finger's button, if it is on one
  #stage;
  #heard;

  constructor(stage, heard) {
    this.#stage = stage;
    this.#heard = heard;
    const table = document.getElementById('table');
    table.addEventListener('pointerdown', (event) => this.#point(event));
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, (event) => this.#lift(`pointer ${event.pointerId}`, event.timeStamp));
    }
    addEventListener('keydown', (event) => this.#key(event));
    addEventListener('keyup', (event) => this.#lift(event.code, event.timeStamp));
    addEventListener('blur', (event) => this.liftAll(event.timeStamp));
    for (const type of ['contextmenu', 'selectstart', 'dragstart', 'dblclick', 'gesturestart']) {
      table.addEventListener(type, (event) => event.preventDefault());
    }
    // Safari zooms and magnifies in spite of the style sheet.
    const views = document.getElementById('views');
    views.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  }

  // Each is a method of the host, a finger, a time and whatever else that method takes.
  take() {
    return this.#edges.splice(0).sort((one, other) => one[2] - other[2]);
  }

  liftAll(time) {
    for (const finger of this.#down.keys()) this.#lift(finger, time);
  }

  #point(event) {
    const { target, timeStamp } = event, finger = `pointer ${event.pointerId}`;
    const cap = target.closest('.cap');
    if (event.button !== 0) return;
    if (cap) {
      this.#press(finger, timeStamp, +cap.dataset.button);
    } else if (target.matches('.pause')) {
      this.#add('press_pause', finger, timeStamp, +target.dataset.end);
    } else if (target.matches('.tappable canvas')) {
      const scale = target.width / target.offsetWidth;
      const lengths = [event.offsetX, event.offsetY, LEAST_TARGET].map((length) => Math.round(length * scale));
      this.#add('tap', finger, timeStamp, ...lengths);
    }
  }

  #key(event) {
    const button = this.#stage.keys[event.code];
    if (button === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat) this.#press(event.code, event.timeStamp, button);
  }

  #press(finger, time, button) {
    this.#add('press', finger, time, button);
    this.#stage.light([...this.#down.set(finger, button).values()]);
  }

  #add(method, finger, ...rest) {
    this.#down.set(finger, null);
    this.#edges.push([method, finger, ...rest]);
    this.#heard();
  }

  #lift(finger, time) {
    if (!this.#down.delete(finger)) return;
    this.#edges.push(['lift', finger, time]);
    this.#stage.light([...this.#down.values()]);
    this.#heard();
  }
}
