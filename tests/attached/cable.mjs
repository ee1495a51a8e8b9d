// Extends the emulator's serve.mjs with the actions that cable.py calls.
import { Buffer } from 'node:buffer';
import { Storage } from './storage.mjs';

const SECTOR = 4096, GET_DESCRIPTOR = 6, SERIAL_NUMBER = 0x303, PATIENCE_MS = 30e3;

export default function extend(pico, packets) {
  const erased = [];
  let console = pico.console, storage, said, greetings = 0, erasesToCut = 0, cuts = null;

  // The cable and the terminal stay as they were.
  pico.onPowerOn = () => {
    const usb = pico.mcu.usbCtrl, { onResetReceived, onEndpointWrite } = usb;
    console = Object.assign(pico.console, { plugged: console.plugged, open: console.open });
    storage = new Storage(pico.mcu, console, packets);
    usb.onResetReceived = () => { greetings++; onResetReceived(); };
    usb.onEndpointWrite = (endpoint, bytes) => {
      if (endpoint === 0 && bytes.length) said = Buffer.from(bytes);
      onEndpointWrite(endpoint, bytes);
    };
  };
  pico.onPowerOn();

  pico.onErase = address => {
    erased.push(address);
    cuts?.push(Buffer.from(pico.flash).fill(255, address, address + SECTOR).toString('base64'));
    if (--erasesToCut === 0) pico.cutAfterBytes = SECTOR;
  };

  // Null if the board is reset first, or does not answer.
  function runUntil(answer) {
    const asked = console, end = pico.ms + PATIENCE_MS;
    while (!answer() && console === asked && pico.ms < end) pico.run(0.2);
    return console === asked ? answer() : null;
  }

  return {
    plug: plugged => console.plug(plugged),
    debounce: ms => { pico.debounceMs = ms; },
    connection: () => console.configured ? greetings + 1 : 0,
    erased: () => erased.splice(0),
    cutAtErase: count => { erasesToCut = count; },
    noteCuts: () => { cuts = []; },
    cuts: () => cuts,
    serialNumber() {
      said = null;
      pico.mcu.usbCtrl.sendSetupPacket(packets.createSetupPacket({
        dataDirection: 1, type: 0, recipient: 0, bRequest: GET_DESCRIPTOR, wValue: SERIAL_NUMBER, wIndex: 0, wLength: 64,
      }));
      return runUntil(() => said)?.toString('utf16le', 2);
    },
    scsi(command, wanted, data) {
      if (!console.configured || !storage.endpoints) return null;
      storage.start(command, wanted, Buffer.from(data, 'base64'));
      return runUntil(() => storage.reply);
    },
  };
}
