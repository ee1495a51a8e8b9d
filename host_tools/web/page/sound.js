// The piezo. A browser allows sound only once somebody has touched the page.
const VOLUME = 0.06;
let audio, oscillator, gain;

function allow() {
  if (!audio) {
    audio = new AudioContext();
    oscillator = new OscillatorNode(audio, { type: 'square' });
    gain = new GainNode(audio, { gain: 0 });
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start();
  }
  if (audio.state !== 'running') audio.resume();
}

if (globalThis.AudioContext) for (const type of ['pointerup', 'keydown']) addEventListener(type, allow);

export function tone(hertz) {
  if (!audio) return;
  if (hertz) oscillator.frequency.value = hertz;
  gain.gain.setTargetAtTime(hertz ? VOLUME : 0, audio.currentTime, 0.002);
}
