// The game's tunes, and the noises of cards. A browser allows sound only once somebody has touched the page.
const VOLUME = 0.06, QUIET = 0.2;
// Each is a few bursts of noise: when, for how long, round what pitch, how narrowly, and how loudly.
const NOISES = {
  card: [[0, 0.035, 3400, 0.7, 0.35], [0.022, 0.05, 1300, 1.2, 0.9]], // it slides, and snaps down
  slap: [[0, 0.14, 170, 0.8, 3], [0, 0.06, 1100, 0.6, 0.9]],
  deal: Array.from({ length: 10 }, (_, card) => [card * 0.05, 0.03, 2200 + (card % 3) * 300, 0.9, 0.35]),
};
let audio, oscillator, gain, hiss;

function allow() {
  if (!audio) {
    audio = new AudioContext();
    oscillator = new OscillatorNode(audio, { type: 'square' });
    gain = new GainNode(audio, { gain: 0 });
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start();
    hiss = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
    hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1), 0);
  }
  if (audio.state !== 'running') audio.resume();
}

if (globalThis.AudioContext) for (const type of ['pointerup', 'keydown']) addEventListener(type, allow);

export function tone(hertz, quiet) {
  if (!audio) return;
  if (hertz) oscillator.frequency.value = hertz;
  gain.gain.setTargetAtTime(hertz ? VOLUME * (quiet ? QUIET : 1) : 0, audio.currentTime, 0.002);
}

// Plays a noise. Seat b's are higher, each card of a run is higher than the last, and no two are quite alike.
export function noise(name, seat, run, quiet) {
  const pitch = (seat ? 1.3 : 1) * 1.06 ** Math.min(run, 8);
  for (const [after, lasts, frequency, Q, level] of audio ? NOISES[name] : []) {
    const at = audio.currentTime + after, source = new AudioBufferSourceNode(audio, { buffer: hiss });
    const fade = new GainNode(audio, { gain: level * (quiet ? QUIET : 1) });
    fade.gain.setTargetAtTime(0, at, lasts / 4);
    source.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency: frequency * pitch, Q })).connect(fade).connect(audio.destination);
    source.start(at, Math.random() / 4, lasts * 1.5);
  }
}
