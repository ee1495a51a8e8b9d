// Puts one tab at a time in charge of the saves. They settle which through storage, since plain HTTP has no Web Locks.
import * as storage from './storage.js';

const IN_CHARGE = 'spit-turn'; // a tab's name, with a word after it while that tab has nothing left to save
const WANTED = 'spit-turn-wanted';
const RESTING = ' resting';
const PATIENCE_MS = 2000; // with a tab that does not answer, as after a crash
const me = crypto.getRandomValues(new Uint32Array(2)).join('-');
let held = false;
let written; // what IN_CHARGE held when this tab last wrote it, or tried to
let asks = 0;
let taking = null;

function write(value) {
  storage.set(IN_CHARGE, value);
  written = storage.get(IN_CHARGE);
}

export const isInCharge = () => held && storage.get(IN_CHARGE) === written;
export const rest = () => isInCharge() && write(me + RESTING);
export const wake = () => isInCharge() && write(me);

// Calls `giveWay` when another tab asks to take charge, while this one may still save, or once another has done so.
export function watch(giveWay) {
  addEventListener('storage', ({ key }) => {
    if (!held || (isInCharge() && key !== WANTED)) return;
    giveWay();
    rest();
    held = false;
  });
}

// Takes charge, once the tab that was in charge has saved its match.
export function takeCharge() {
  taking ??= handedOver().then(() => {
    write(me);
    [held, taking] = [true, null];
  });
  return taking;
}

async function handedOver() {
  const isFree = () => isInCharge() || (storage.get(IN_CHARGE)?.endsWith(RESTING) ?? true);
  if (isFree() || !storage.set(WANTED, `${me} ${++asks}`)) return;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  await new Promise((done) => {
    signal.onabort = done;
    addEventListener('storage', () => isFree() && done(), { signal });
  });
}
