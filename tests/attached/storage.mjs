// The computer's end of USB mass storage: bulk-only transport, one SCSI command at a time.
import { Buffer } from 'node:buffer';

const MASS_STORAGE = 8, CLEAR_FEATURE = 1;
const IN_CONTROL = 0x80, FULL = 1 << 15, STALL = 1 << 11, AVAILABLE = 1 << 10, LENGTH = 0x3ff;
const DOUBLE_BUFFERED = 1 << 30, PACKET = 64, PACKET_NS = 52e3, COMMAND_BYTES = 31, STATUS_BYTES = 13;

export class Storage {
  reply = null;  // once the command has finished: its status, and the bytes that came
  #wanted = false; #tag = 0; #outgoing = []; #incoming = []; #mcu; #console;

  constructor(mcu, console, packets) {
    [this.#mcu, this.#console] = [mcu, console];
    const usb = mcu.usbCtrl, { onEndpointRead } = usb, updated = usb.DPRAMUpdated.bind(usb);
    const collect = mcu.clock.createAlarm(() => this.#collect());
    usb.onEndpointRead = (endpoint, count) => {
      if (endpoint !== this.endpoints?.out) return onEndpointRead(endpoint, count);
      this.#wanted = true;
      return this.#send();
    };
    usb.DPRAMUpdated = (offset, value) => {
      const ours = this.endpoints;
      const isIn = offset === IN_CONTROL + 8 * ours?.in, isOut = offset === IN_CONTROL + 8 * ours?.out + 4;
      if ((isIn || isOut) && value & STALL) {  // a refused command: once that is cleared, the status follows
        this.#outgoing = [];
        usb.sendSetupPacket(packets.createSetupPacket({
          dataDirection: 0, type: 0, recipient: 2, bRequest: CLEAR_FEATURE, wValue: 0,
          wIndex: isIn ? 0x80 | ours.in : ours.out, wLength: 0,
        }));
      } else if (!isIn) updated(offset, value);
      else if (value & AVAILABLE) collect.schedule(PACKET_NS * (value >>> 16 & AVAILABLE ? 2 : 1));
    };
  }

  // Null if the board has no drive to offer.
  get endpoints() { return this.#console.find(MASS_STORAGE); }

  start(command, wanted, data) {
    const wrapper = Buffer.alloc(COMMAND_BYTES);
    wrapper.write('USBC');
    wrapper.writeUInt32LE(++this.#tag, 4);
    wrapper.writeUInt32LE(wanted || data.length, 8);
    wrapper.set([wanted ? 0x80 : 0, 0, command.length, ...command], 12);
    [this.reply, this.#incoming, this.#outgoing] = [null, [], [wrapper]];
    for (let at = 0; at < data.length; at += PACKET) this.#outgoing.push(data.subarray(at, at + PACKET));
    this.#send();
  }

  #send() {
    if (!this.#wanted || !this.#outgoing.length) return;
    this.#wanted = false;
    this.#mcu.usbCtrl.endpointReadDone(this.endpoints.out, this.#outgoing.shift(), PACKET_NS / 1000);
  }

  // The emulator hands over the second of two buffers before the first, so they are taken here instead.
  #collect() {
    const { usbCtrl: usb, usbDPRAM, usbDPRAMView } = this.#mcu, endpoint = this.endpoints.in;
    const offset = IN_CONTROL + 8 * endpoint, value = usbDPRAMView.getUint32(offset, true);
    const start = usb.getEndpointBufferOffset(endpoint, false);
    for (const half of usb.readEndpointControlReg(endpoint, false) & DOUBLE_BUFFERED ? [0, 1] : [0]) {
      const control = value >>> 16 * half, at = start + PACKET * half;
      if (control & AVAILABLE) this.#receive(Buffer.from(usbDPRAM.slice(at, at + (control & LENGTH))));
    }
    usbDPRAMView.setUint32(offset, value & ~((FULL | AVAILABLE) * 0x10001), true);
    usb.indicateBufferReady(endpoint, false);
  }

  #receive(packet) {
    if (packet.length === STATUS_BYTES && packet.toString('latin1', 0, 4) === 'USBS') {
      this.reply = [packet[12], Buffer.concat(this.#incoming).toString('base64')];
    } else this.#incoming.push(packet);
  }
}
