// Keeps the screen awake in a match, dims it, and offers to fill it.
import { offerExtra } from './extras.js';
import { say } from './words.js';

// An iPad calls itself a Macintosh. In full screen it takes quick taps for typing, and stops the game to warn of that.
const APPLE = /Macintosh|iPad|iPhone/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
const DIMMEST = 0.4; // a page that went black would look broken
const bars = document.querySelector('meta[name=theme-color]'), felt = bars.content;
let wanted = false;
let lock = null; // a promise, while one is held or asked for

// Dims the page, and the browser's own bars where it lets a page colour them.
export function dim(brightness) {
  const light = Math.max(DIMMEST, brightness ** 0.45);
  document.body.style.setProperty('--light', light);
  document.body.classList.toggle('dim', light < 1);
  document.body.classList.toggle('dozing', light === DIMMEST);
  bars.content = felt.replace(/\w\w/g, (level) => Math.round(parseInt(level, 16) * light).toString(16).padStart(2, '0'));
}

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

// Each gesture asks again. Safari refuses a first lock that no gesture led to, and a low battery may refuse one or take it back.
for (const type of ['pointerup', 'touchend', 'keydown']) addEventListener(type, ask, { capture: true });

function offer() {
  const filled = document.fullscreenElement || navigator.standalone || matchMedia('(display-mode: fullscreen)').matches;
  offerExtra('full', !filled && (APPLE || document.fullscreenEnabled) && { label: say(APPLE ? 'home' : 'full'), open });
}

function open() {
  if (APPLE) document.getElementById('home').showModal();
  else document.documentElement.requestFullscreen().catch(() => {}); // a browser may say no
}

offer();
addEventListener('resize', offer);
document.addEventListener('fullscreenchange', offer);
