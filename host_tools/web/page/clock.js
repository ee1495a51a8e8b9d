// The game's milliseconds. They stand still while the tab is hidden.
const TICKS = 2 ** 29;
let lost = 0;
let stoppedAt = null;

export const ticksAt = (time) => Math.floor(Math.max(0, Math.min(time, stoppedAt ?? time) - lost)) % TICKS;
export const ticks = () => ticksAt(performance.now());

export function stop() {
  stoppedAt ??= performance.now();
}

export function start() {
  lost += performance.now() - (stoppedAt ?? performance.now());
  stoppedAt = null;
}
