// The saves in storage, and the earlier ones that are kept when anything replaces them.
import './database.js';
import * as storage from './storage.js';
import { say } from './words.js';

const SAVES = 'spit-saves';
const EARLIER = 'spit-saves-until-'; // and then the time, in milliseconds since 1970
const DIGITS = 8192;
let lastSeen = null; // what was stored when this tab last read or wrote it
let frozen = false; // whether what is stored is damaged, and could not be set aside
let askedToPersist = false;

// Makes saves of the right size and digits from whatever was stored. The saves' own checksums reject whatever is wrong in that.
export const mended = (stored) => (stored ?? '').slice(0, DIGITS).replace(/[^0-9a-f]/gi, '0').padEnd(DIGITS, 'f');
export const BLANK = mended('');
export const presentSaves = () => mended(storage.get(SAVES));
export const savesAreUnchanged = () => storage.get(SAVES) === lastSeen;

// Puts a spare copy in the database, since another app on this origin may empty local storage.
const storeSpare = (saves) => self.inDatabase('readwrite', (store) => store.put(saves, SAVES)).catch(() => {});

// Puts the spare copy back, if local storage has no saves.
export async function recoverSaves() {
  if (storage.get(SAVES) !== null) return;
  const spare = await self.inDatabase('readonly', (store) => store.get(SAVES)).catch(() => null);
  if (spare && storage.get(SAVES) === null) storage.set(SAVES, spare);
}

// Reads the saves, for a tab that has just taken charge. It sets any damaged ones aside, and tells of that the first time.
export function openSaves(isUnreadable, tell) {
  lastSeen = storage.get(SAVES);
  const saves = mended(lastSeen), torn = lastSeen !== null && lastSeen !== saves, unreadable = isUnreadable(saves);
  if (lastSeen === saves && !unreadable) storeSpare(saves);
  const isNews = !isSetAside(lastSeen);
  frozen = (torn || unreadable) && !setAside(lastSeen);
  if (frozen) tell(say('damaged_no_room'));
  else if (torn && !unreadable && isNews) tell(say('damaged'));
  return saves;
}

export function storeSaves(saves) {
  if (frozen || !storage.set(SAVES, saves)) return;
  lastSeen = saves;
  storeSpare(saves);
  // Not before there is something to lose, because a browser may put the question to its user.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

// Stores other saves, and returns whether it could. It changes nothing unless the present ones can be set aside.
export function replaceSaves(saves) {
  const present = storage.get(SAVES);
  if (present !== null && present !== saves && !setAside(present)) return false;
  frozen = false;
  storeSaves(saves);
  return storage.get(SAVES) === saves;
}

// The saves that have been set aside, with the newest first.
export function earlierSaves() {
  const keys = storage.keys().filter((key) => key.startsWith(EARLIER)).sort().reverse();
  return keys.map((key) => ({ until: new Date(+key.slice(EARLIER.length)), stored: storage.get(key) }));
}

const isSetAside = (stored) => earlierSaves().some((each) => each.stored === stored);

function setAside(stored) {
  const newest = +earlierSaves()[0]?.until || 0;
  return isSetAside(stored) || storage.set(EARLIER + Math.max(Date.now(), newest + 1), stored);
}
