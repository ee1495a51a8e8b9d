// Keeps the screen awake in a match, and offers to fill it.
import { say } from './words.js';

// An iPad calls itself a Macintosh. In full screen it takes quick taps for typing, and stops the game to warn of that.
const APPLE = /Macintosh|iPad|iPhone/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
const full = document.getElementById('full');
let wanted = false;
let lock = null; // a promise, while one is held or asked for

export function stayAwake(now) {
  wanted = now;
  if (wanted) return ask();
  lock?.then((held) => held?.release());
  lock = null;
}

function ask() {
  if (!wanted || lock || !navigator.wakeLock) return;
  const forget = () => void (lock === asked && (lock = null));
  const asked = (lock = navigator.wakeLock.request('screen').then((held) => Object.assign(held, { onrelease: forget }), forget));
}

// Safari refuses a first lock that no gesture led to, and a low battery may refuse one or take it back.
for (const type of ['pointerup', 'touchend', 'keydown']) addEventListener(type, ask, { capture: true });

function offer() {
  const filled = document.fullscreenElement || navigator.standalone || matchMedia('(display-mode: fullscreen)').matches;
  full.hidden = Boolean(filled) || !(APPLE || document.fullscreenEnabled);
}

full.textContent = say(APPLE ? 'home' : 'full');
offer();
addEventListener('resize', offer);
document.addEventListener('fullscreenchange', offer);
full.addEventListener('click', () => {
  full.blur();
  if (APPLE) document.getElementById('home').showModal();
  else document.documentElement.requestFullscreen().catch(() => {}); // a browser may say no
});
