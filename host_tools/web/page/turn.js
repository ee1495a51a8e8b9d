// One tab plays at a time. They settle which through storage, since plain HTTP has no Web Locks.
import * as storage from './storage.js';

const TURN = 'spit-turn'; // a tab's name, with a word after it while that tab has nothing left to save
const WANTED = 'spit-turn-wanted';
const RESTING = ' resting';
const PATIENCE_MS = 2000; // with a tab that does not answer, as after a crash
const me = crypto.getRandomValues(new Uint32Array(2)).join('-');
let held = false;
let written; // what TURN held when this tab last wrote it, or tried to
let asks = 0;
let taking = null;

function write(value) {
  storage.set(TURN, value);
  written = storage.get(TURN);
}

export const isMine = () => held && storage.get(TURN) === written;
export const rest = () => isMine() && write(me + RESTING);
export const wake = () => isMine() && write(me);

// `giveWay` is called when another tab asks for the turn, while this one may still save, or once it has lost it.
export function watch(giveWay) {
  addEventListener('storage', ({ key }) => {
    if (!held || (isMine() && key !== WANTED)) return;
    giveWay();
    rest();
    held = false;
  });
}

// Waits until the tab that has the turn has saved its match.
export function take() {
  taking ??= handedOver().then(() => {
    write(me);
    [held, taking] = [true, null];
  });
  return taking;
}

async function handedOver() {
  const isFree = () => isMine() || (storage.get(TURN)?.endsWith(RESTING) ?? true);
  if (isFree() || !storage.set(WANTED, `${me} ${++asks}`)) return;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  await new Promise((done) => {
    signal.onabort = done;
    addEventListener('storage', () => isFree() && done(), { signal });
  });
}
