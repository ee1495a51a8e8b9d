// Keeps the screen awake in a match, and offers to fill it.
const full = document.getElementById('full');
let lock = null;

export function stayAwake(wanted) {
  if (wanted) {
    lock ??= navigator.wakeLock?.request('screen').catch(() => null); // a low battery may refuse
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function offer() {
  full.hidden = !document.fullscreenEnabled || matchMedia('(display-mode: fullscreen)').matches;
}

offer();
addEventListener('resize', offer);
full.addEventListener('click', () => {
  document.documentElement.requestFullscreen();
  full.blur();
});
