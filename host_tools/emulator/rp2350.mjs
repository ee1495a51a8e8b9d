// The chip of a Pico 2 and a Pico 2 W. Its cycle counts are rough and it reads flash for free, so take no times.
import { Chip, afterWrite } from './chip.mjs';

const BLOCKS = { clocks: 0x40010, pll: 0x40050, watchdog: 0x400d8, oscillator: 0x400e8, randomBit: 0x20 };
const FLASH_PINS = 0x40030, FLASH_INTERFACE = 0x400d0, CONTROL = 0, TRANSMIT = 4, RECEIVE = 8;
const SELECTED = 1 << 2, RECEIVE_EMPTY = 1 << 16, RECEIVE_LEVEL_AT = 18, TWO_BYTES = 1 << 18, NO_REPLY = 1 << 20;
const PROGRAM = 0x02, IDENTIFY = 0x9f, ERASE_BYTES = { 0x20: 4 << 10, 0xd8: 64 << 10 }, WINBOND = [0xef, 0x40];
const OUTPUT = 0x10, OUTPUT_ENABLE = 0x30, SET = 8, CLEAR = 16;

// The SDK drives a pin with `mcrr p0, #4, pin, level, c0`, or c4 for its direction. The emulator ignores that.
export function addPinInstruction(coprocessor) {
  const usual = coprocessor.coprocessorExecute;
  coprocessor.coprocessorExecute = (core, first, second) => {
    if ((first & 0xfff0) !== 0xec40 || (second & 0xff0) !== 0x040) return usual(core, first, second);
    const pin = core.regs.r[second >> 12], level = core.regs.r[first & 15] & 1;
    core.chip.sio.writeUint32(((second & 15) === 4 ? OUTPUT_ENABLE : OUTPUT) + (level ? SET : CLEAR), 1 << pin >>> 0, 0);
    return 1;
  };
}

export class RP2350 extends Chip {
  constructor(library, board) {
    super(new library.RP2350({ coreArch: 'arm' }), board, BLOCKS);
    this.watchdog.timer.frequency = 1e6;  // the emulator has the RP2040's, which counts twice
    this.#addFlashChip(board);
  }

  get interruptIsPending() {
    const { nvicPending: pending, nvicEnabled: enabled } = this.core.ppb();
    return pending[0] & enabled[0] | pending[1] & enabled[1];
  }

  // It is behind the interface's direct mode, and acts on a command once it is no longer selected.
  #addFlashChip(board) {
    const { [FLASH_INTERFACE]: qmi, [FLASH_PINS]: pins } = this.mcu.peripherals, read = qmi.readUint32.bind(qmi);
    const identity = [0, ...WINBOND, Math.log2(board.flashBytes)], replies = [], sent = [];
    pins.readUint32 = () => 0;  // the emulator's ones look to the ROM like an abort
    qmi.readUint32 = offset => {
      if (offset === RECEIVE) return replies.shift() ?? 0;
      if (offset !== CONTROL || !replies.length) return read(offset);
      return (read(offset) & ~RECEIVE_EMPTY | Math.min(replies.length, 4) << RECEIVE_LEVEL_AT) >>> 0;
    };
    afterWrite(qmi, (offset, value) => {
      if (offset === TRANSMIT) {
        sent.push(value & 255, ...value & TWO_BYTES ? [value >> 8 & 255] : []);
        if (!(value & NO_REPLY)) replies.push(sent[0] === IDENTIFY && identity[sent.length - 1] || 0);
      } else if (offset === CONTROL && !(value & SELECTED)) {
        const [command, high, middle, low, ...data] = sent.splice(0), at = high << 16 | middle << 8 | low;
        if (command in ERASE_BYTES) board.erase(at, ERASE_BYTES[command]);
        if (command === PROGRAM) board.program(at, data);
      }
    });
  }
}
