// The saves in storage, and the earlier ones that are kept when anything replaces them.
import './shelf.js';
import * as storage from './storage.js';
import { say } from './words.js';

const SAVES = 'spit-saves';
const EARLIER = 'spit-saves-until-'; // and then the time, in milliseconds since 1970
const DIGITS = 8192;
let left = null; // what was stored when this tab last read or wrote it
let frozen = false; // whether what is stored is damaged, and could not be set aside
let askedToPersist = false;

// As much as can be made of what was stored. The saves' own checksums reject whatever is wrong in that.
export const mended = (stored) => (stored ?? '').slice(0, DIGITS).replace(/[^0-9a-f]/gi, '0').padEnd(DIGITS, 'f');
export const BLANK = mended('');
export const presentSaves = () => mended(storage.get(SAVES));
export const savesAreAsLeft = () => storage.get(SAVES) === left;

// Another app on this origin may empty its local storage, so the shelf has a spare copy.
const keepSpare = (saves) => self.onShelf('readwrite', (shelf) => shelf.put(saves, SAVES)).catch(() => {});

export async function recover() {
  if (storage.get(SAVES) !== null) return;
  const spare = await self.onShelf('readonly', (shelf) => shelf.get(SAVES)).catch(() => null);
  if (spare && storage.get(SAVES) === null) storage.set(SAVES, spare);
}

// For the tab that has just taken the turn. Damage is told of when it is first found.
export function openSaves(isUnreadable, tell) {
  left = storage.get(SAVES);
  const saves = mended(left), torn = left !== null && left !== saves, unreadable = isUnreadable(saves);
  if (left === saves && !unreadable) keepSpare(saves);
  const isNews = !isSetAside(left);
  frozen = (torn || unreadable) && !setAside(left);
  if (frozen) tell(say('damaged_no_room'));
  else if (torn && !unreadable && isNews) tell(say('damaged'));
  return saves;
}

export function keepSaves(saves) {
  if (frozen || !storage.set(SAVES, saves)) return;
  left = saves;
  keepSpare(saves);
  // Not before there is something to lose, because a browser may put the question to its user.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

// Says whether it could. It changes nothing unless the present saves can be kept.
export function replaceSaves(saves) {
  const present = storage.get(SAVES);
  if (present !== null && present !== saves && !setAside(present)) return false;
  frozen = false;
  keepSaves(saves);
  return storage.get(SAVES) === saves;
}

// The newest first.
export function earlierSaves() {
  const keys = storage.keys().filter((key) => key.startsWith(EARLIER)).sort().reverse();
  return keys.map((key) => ({ until: new Date(+key.slice(EARLIER.length)), stored: storage.get(key) }));
}

const isSetAside = (stored) => earlierSaves().some((each) => each.stored === stored);

function setAside(stored) {
  const newest = +earlierSaves()[0]?.until || 0;
  return isSetAside(stored) || storage.set(EARLIER + Math.max(Date.now(), newest + 1), stored);
}
