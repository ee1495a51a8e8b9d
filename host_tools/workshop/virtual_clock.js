// For tests and the bench: the page's time passes only when `advance` says so.
(() => {
  const FRAME_MS = 16;
  const timers = new Map();
  let now = 1000, made = 0;

  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  window.setTimeout = (action, ms = 0) => {
    timers.set(++made, { action, at: now + ms });
    return made;
  };
  window.requestAnimationFrame = (action) => setTimeout(action, FRAME_MS);
  window.clearTimeout = window.cancelAnimationFrame = (timer) => timers.delete(timer);

  window.advance = (ms) => {
    const end = now + ms;
    for (;;) {
      const [timer, next] = [...timers].sort((one, other) => one[1].at - other[1].at)[0] ?? [];
      if (!next || next.at > end) break;
      timers.delete(timer);
      now = next.at;
      next.action();
    }
    now = end;
  };
})();
