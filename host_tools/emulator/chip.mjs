// What both chips lack in rp2350js. Each method named `add` fills one gap, here and in the chips' own files.
const CRYSTAL_HZ = 12e6, USB_HZ = 48e6, PERI_CONTROL = 0x48, PERI_FROM_USB = 2;
const I2S_CYCLES = 192;  // of the PIO's clock, for each sample
const RADIO_CLOCK_PIN = 29, RADIO_CYCLES = 16;  // that are run at a time
const PANEL_CYCLES = 54;  // likewise
const PIO_CONTROL = 0, PIO_DEBUG = 8, TX_STALLED = 1 << 24;

const isRadio = machine => machine.sidesetBase === RADIO_CLOCK_PIN;

// Calls `listener` after each write to one of a peripheral's registers.
export function afterWrite(peripheral, listener) {
  const write = peripheral.writeUint32.bind(peripheral);
  peripheral.writeUint32 = (offset, value) => {
    write(offset, value);
    listener(offset, value);
  };
}

export class Chip {
  cache = { stalled: 0 };  // the cycles that the last instruction spent waiting for flash
  dormant = false;  // the crystal has stopped, and only a pin can start it
  resetting = false;  // the watchdog has fired

  // `blocks` says where this chip has each peripheral.
  constructor(mcu, board, blocks) {
    const quiet = () => {}, at = name => mcu.peripherals[blocks[name]];
    mcu.logger = { debug: quiet, info: quiet, warn: quiet, error: quiet };
    [this.mcu, this.core, this.watchdog] = [mcu, mcu.core[0], at('watchdog')];
    this.#addClocks(at('clocks'), at('pll'));
    this.#addRandomness(at('oscillator'), blocks.randomBit, board);
    this.#addWatchdog();
    this.#addAmplifier(board);
    for (const pio of mcu.pio) {
      this.#addRadioBus(pio);
      for (const machine of pio.machines) this.#addPanelPlayer(pio, machine, board);
    }
  }

  // RAM is where CircuitPython notes a wish for safe mode.
  inherit(before) {
    this.watchdog.reason = before.watchdog.reason;
    this.watchdog.scratchData.set(before.watchdog.scratchData);
    this.mcu.sram.set(before.mcu.sram);
  }

  // The emulator stays at 125 MHz whatever it is told.
  #addClocks(clocks, pll) {
    const { mcu } = this;
    let multiplier = 0, peripheralsFromUsb = false;
    const update = () => { mcu.clkPeri = peripheralsFromUsb ? USB_HZ : mcu.clkSys; };
    afterWrite(pll, (offset, value) => {
      if (offset === 8) multiplier = value;
      if (offset === 12) mcu.clkSys = CRYSTAL_HZ * multiplier / (value >> 16 & 7) / (value >> 12 & 7);
      update();
    });
    afterWrite(clocks, (offset, value) => {
      if (offset === PERI_CONTROL) peripheralsFromUsb = (value >> 5 & 7) === PERI_FROM_USB;
      update();
    });
    const read = clocks.readUint32.bind(clocks);  // a register that it lacks reads as all ones
    clocks.readUint32 = offset => offset === PERI_CONTROL ? peripheralsFromUsb * PERI_FROM_USB << 5 : read(offset);
  }

  // The ring oscillator's random bit is constant in the emulator.
  #addRandomness(oscillator, randomBit, board) {
    const read = oscillator.readUint32.bind(oscillator);
    oscillator.readUint32 = offset => offset === randomBit ? board.randomBit() : read(offset);
  }

  #addWatchdog() {
    const { watchdog } = this;
    watchdog.onWatchdogTrigger = () => {
      watchdog.timer.enable = watchdog.alarm.enable = false;  // or it fires for ever inside one tick
      this.resetting = true;
    };
  }

  // Stepping PIO at every cycle is too slow. So any other state machine is taken for I2S, and its samples are counted.
  #addAmplifier(board) {
    const { mcu } = this, machines = mcu.pio.flatMap(pio => pio.machines);
    let high = false;
    const due = mcu.clock.createAlarm(() => {
      const machine = machines.find(each => each.enabled && !isRadio(each) && !board.isPanels(each)), wasHigh = high;
      if (!machine) return;
      if (!machine.txFIFO.empty) high = !(machine.txFIFO.pull() & 0x8000);
      board.soundCycles += high && !wasHigh;
      machine.updateDMATx();
      due.schedule(I2S_CYCLES * machine.clockDiv / 256 * 1e9 / mcu.clkSys);
    });
    for (const pio of mcu.pio) afterWrite(pio, offset => { if (offset === PIO_CONTROL) due.schedule(0); });
  }

  // The state machine that has the panel's clock is run at every cycle, and the panel hears each rising edge.
  #addPanelPlayer(pio, machine, board) {
    const { mcu } = this, write = machine.writeFIFO.bind(machine);
    let running = false;
    const due = mcu.clock.createAlarm(() => {
      const clock = 1 << machine.sidesetBase, select = 2 << machine.setBase;
      let cycles = 0;
      for (; cycles < PANEL_CYCLES && machine.enabled && !machine.waiting; cycles++) {
        const before = pio.pinValues;
        machine.step();
        const risen = pio.pinValues & ~before;
        if (risen & clock) board.clockPanel();
        if (risen & select) board.checkSelect();
      }
      running = cycles > 0;
      if (running) due.schedule(cycles * 1e9 / mcu.clkSys);
    });
    const start = () => {
      if (running || !board.isPanels(machine)) return;
      running = true;
      due.schedule(0);
    };
    machine.writeFIFO = value => { write(value); start(); };
    afterWrite(pio, offset => {
      if (offset === PIO_CONTROL) start();
      // The chip raises this flag again for as long as it is stalled.
      if (offset === PIO_DEBUG && machine.waiting && board.isPanels(machine)) pio.fdebug |= TX_STALLED << machine.index;
    });
  }

  // The radio's state machine is really run, until it stalls. No radio answers, and the driver gives up.
  #addRadioBus(pio) {
    const { mcu } = this;
    const due = mcu.clock.createAlarm(() => {
      for (const machine of pio.machines.filter(each => each.enabled && isRadio(each))) {
        for (let i = 0; i < RADIO_CYCLES; i++) machine.step();
        if (machine.waiting && machine.rxFIFO.empty) pio.fdebug |= TX_STALLED << machine.index;
        else due.schedule(RADIO_CYCLES * 1e9 / mcu.clkSys);
      }
    });
    afterWrite(pio, () => due.schedule(0));
  }
}
