// Extends the emulator's serve.mjs with the actions that probes.py calls.
import { Buffer } from 'node:buffer';

const PWM_SLICE_BYTES = 0x14, DIVIDER = 0x04, LEVELS = 0x0c, TOP = 0x10;
const CDC_DATA = 10, IN_CONTROL = 0x80, AVAILABLE = 1 << 10;

export default function extend(pico) {
  const pwm = (pin, register) => pico.mcu.pwm.readUint32((pin >> 1 & 7) * PWM_SLICE_BYTES + register);
  let readOn;

  return {
    battery: mv => pico.setBattery(mv),
    send: bytes => pico.console.send(Buffer.from(bytes, 'base64')),
    connect: open => pico.console.connect(open),
    unplug: () => pico.console.plug(false),
    cutAfter: bytes => { pico.cutAfterBytes = bytes; },
    missClock: () => { pico.missesClock = true; },
    setFlash: bytes => pico.powerOn(Buffer.from(bytes, 'base64')),
    level: pin => pico.level(pin),
    duty: pin => (pwm(pin, LEVELS) >>> (pin & 1) * 16 & 0xffff) / (pwm(pin, TOP) + 1),
    hertz: pin => pico.mcu.clkSys * 16 / pwm(pin, DIVIDER) / (pwm(pin, TOP) + 1),
    // A packet that the computer never asks for stays in the controller, and the board's buffer fills.
    stopReading() {
      const usb = pico.mcu.usbCtrl, updated = usb.DPRAMUpdated.bind(usb);
      const control = IN_CONTROL + 8 * pico.console.find(CDC_DATA).in;
      let unread;
      usb.DPRAMUpdated = (offset, value) => {
        if (offset === control && value & AVAILABLE) unread = value;
        else updated(offset, value);
      };
      readOn = () => {
        usb.DPRAMUpdated = updated;
        if (unread) updated(control, unread);
      };
    },
    readOn: () => readOn(),
  };
}
