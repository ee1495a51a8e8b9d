// The chip of a Pico and a Pico W. Its times are good enough to measure with.
import { Chip, afterWrite } from './chip.mjs';
import { FlashCache } from './flash_cache.mjs';

const BLOCKS = { clocks: 0x40008, pll: 0x40028, watchdog: 0x40058, oscillator: 0x40060, randomBit: 0x1c };
const PINS = 0x40014, CRYSTAL = 0x40024, REGULATOR = 0x40064;
const FLASH_START = 0x10000000, RAM_START = 0x20000000;
const BRANCH = 0b11100;
const COMA = 0x636f6d61, DORMANT_WAKE = 0x160;

export class RP2040 extends Chip {
  cache = new FlashCache();
  #wakers = new Uint32Array(4); #board;

  constructor(library, board) {
    super(new library.RP2040(), board, BLOCKS);
    this.#board = board;
    this.#addWritableFlash();
    this.#addFlashCache();
    this.#addShortCuts();
    this.#addRegulator();
    this.#addDormancy();
    this.mcu.qspi[1].padValue |= 0x40;  // CircuitPython 10 waits at boot for BOOTSEL to be released
    this.mcu.qspi[1].setInputValue(true);
    this.core.PC = FLASH_START;
  }

  get interruptIsPending() { return this.core.pendingInterrupts & this.core.enabledInterrupts; }

  // Each pin has four bits, of which the first two ask for a low and for a high level.
  wakeIfAsked() {
    this.dormant = !this.mcu.gpio.some(({ index, inputValue }) => {
      const high = this.#board.level(index) ?? inputValue;
      return this.#wakers[index >> 3] >> (index & 7) * 4 & (high ? 2 : 1);
    });
    return !this.dormant;
  }

  // The ROM's erase and program routines become breakpoints, and the work is done here.
  #addWritableFlash() {
    const { mcu, core } = this, rom = new Uint16Array(mcu.bootrom.buffer);
    const ERASE = 0xe1, PROGRAM = 0xe2, BKPT = 0xbe00, RETURN = 0x4770;
    for (let entry = rom[0x14 / 2] / 2; rom[entry]; entry += 2) {
      const code = { RE: ERASE, RP: PROGRAM }[String.fromCharCode(rom[entry] & 255, rom[entry] >> 8)];
      if (code) rom.set([BKPT | code, RETURN], rom[entry + 1] >> 1);
    }
    core.onBreak = code => {
      const [at, second, third] = core.registers;
      this.cache.flush();
      if (code === ERASE) this.#board.erase(at, second);
      else if (code === PROGRAM) this.#board.program(at, Array.from({ length: third }, (_, i) => mcu.readUint8(second + i)));
      else throw new Error(`breakpoint ${code} at 0x${core.PC.toString(16)}`);
    };
  }

  // The emulator reads flash for free. A miss adds to the time of the instruction that caused it.
  #addFlashCache() {
    const { mcu, cache } = this, { readUint8, readUint16, readUint32 } = mcu;
    const touch = address => { if (address >>> 24 === FLASH_START >>> 24) cache.read(address); };
    mcu.readUint8 = address => { touch(address); return readUint8.call(mcu, address); };
    mcu.readUint16 = address => { touch(address); return readUint16.call(mcu, address); };
    mcu.readUint32 = address => { touch(address); return readUint32.call(mcu, address); };
  }

  // Nearly every access is the processor's to RAM or flash, and the emulator looks everywhere else first.
  #addShortCuts() {
    const { mcu, core, cache } = this, { sram, flash16 } = mcu;
    const words = new Uint32Array(sram.buffer), end = RAM_START + sram.length;
    const inRam = address => address >= RAM_START && address < end && !(address & 3);
    core.readUint32 = address => inRam(address) ? words[address - RAM_START >> 2] : mcu.readUint32(address);
    core.writeUint32 = (address, value) => {
      if (inRam(address)) words[address - RAM_START >> 2] = value; else mcu.writeUint32(address, value);
    };
    let branching = false;
    core.readUint16 = address => {
      // After a branch the emulator looks for a profiler's mark. The chip does not, so the cache must not see it.
      if (branching) { branching = false; return 0; }
      if (address >>> 24 !== FLASH_START >>> 24 || address & 1) return mcu.readUint16(address);
      cache.read(address);
      const half = flash16[address - FLASH_START >> 1];
      branching = half >> 11 === BRANCH && address === (core.PC & ~1);
      return half;
    };
  }

  // It tells of a normal power-on, and not a brown-out.
  #addRegulator() {
    this.mcu.peripherals[REGULATOR].readUint32 = offset => ({ 0: 0x10b1, 8: 0x100 })[offset] ?? 0x91;
  }

  // The emulator would run on.
  #addDormancy() {
    const { [CRYSTAL]: crystal, [PINS]: pins } = this.mcu.peripherals;
    const readPins = pins.readUint32.bind(pins), slot = offset => (offset - DORMANT_WAKE) / 4;
    afterWrite(crystal, (offset, value) => { if (offset === 8 && value === COMA) this.dormant = true; });
    afterWrite(pins, (offset, value) => { if (slot(offset) in this.#wakers) this.#wakers[slot(offset)] = value; });
    pins.readUint32 = offset => this.#wakers[slot(offset)] ?? readPins(offset);
  }
}
