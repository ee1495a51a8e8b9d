// A Pico W's driver takes another state machine and two DMA channels each time that no radio answers, until none is
// left. With a radio it takes them once, on PIO 1. This gives back PIO 0 and the other channels, in the SDK's own notes.
const RADIO_CLOCK_PIN = 29, ALL_CHANNELS = 0xfff, TWO_CHANNELS = 3;

export default function extend(pico) {
  const used = pio => pio.instructions.reduce((bits, word, at) => word ? bits | 1 << at : bits, 0) >>> 0;
  return {
    freePio() {
      const { sram, pio } = pico.mcu, [first, second] = pio.map(used);
      const words = new Uint32Array(sram.buffer), halves = new Uint16Array(sram.buffer);
      const at = words.findIndex((word, index) => word >>> 31 && !(word & ~first) && words[index + 1] === second);
      const channels = halves.indexOf(ALL_CHANNELS, 2 * at);
      [words[at], halves[channels]] = [0, TWO_CHANNELS];
      for (const machine of pio[0].machines) machine.enabled = false;
      return at >= 0 && channels >= 0;
    },
    radios: () => pico.mcu.pio[1].machines.filter(each => each.enabled && each.sidesetBase === RADIO_CLOCK_PIN).length,
  };
}
