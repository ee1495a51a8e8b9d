// Put into the page before its own scripts, for `browser.py`.
(() => {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.wasmMemory = made.instance.exports.memory;
    return made;
  };

  let workMs = 0;
  const nextFrame = requestAnimationFrame.bind(window);
  for (const name of ['requestAnimationFrame', 'setTimeout']) {
    const schedule = window[name].bind(window);
    window[name] = (action, ...rest) => schedule(() => {
      const began = performance.now();
      action();
      workMs += performance.now() - began;
    }, ...rest);
  }

  // Flights are drawn out, so that the next tap finds one in the air.
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    return animate.call(this, frames, this.matches('.flying') ? { ...timing, duration: 900 } : timing);
  };

  // A card that the mouse holds moves in every frame.
  let mouse;
  addEventListener('pointerdown', (event) => event.pointerType === 'mouse' && (mouse = event));
  (function wander(time) {
    if (document.querySelector('.held') && mouse) {
      const { pointerId, clientX, clientY } = mouse;
      dispatchEvent(new PointerEvent('pointermove', { pointerId, clientX: clientX + 60 * Math.sin(time / 200), clientY }));
    }
    nextFrame(wander);
  })(0);

  // The page hears a tap first, so this looks at the canvas last in the frame that follows it.
  // A card that fits both piles is played as the finger lifts.
  window.watchNextTap = (box, onLifting) => {
    const look = () => document.querySelector('canvas').getContext('2d').getImageData(...box).data;
    const before = look(), dragging = !!document.querySelector('.held');
    window.tapped = new Promise((resolve) => addEventListener(onLifting ? 'pointerup' : 'pointerdown', () => {
      const flying = !!document.querySelector('.flying');
      workMs = 0;
      nextFrame(() => resolve([look().some((level, at) => level !== before[at]), workMs, flying, dragging]));
    }, { once: true }));
  };
})();
