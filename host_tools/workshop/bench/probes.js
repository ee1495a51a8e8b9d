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

  // The page hears a tap first, so this looks at the canvas last in the frame that follows it.
  window.watchNextTap = (box) => {
    const look = () => document.querySelector('canvas').getContext('2d').getImageData(...box).data;
    const before = look();
    window.tapped = new Promise((resolve) => addEventListener('pointerdown', () => {
      workMs = 0;
      nextFrame(() => resolve([look().some((level, at) => level !== before[at]), workMs]));
    }, { once: true }));
  };
})();
