// The saves and the last record, in the storage that this site's tabs share.
const SAVES = 'spit-saves';
const RECORD = 'spit-record';
const NVM = /^[0-9a-f]{8192}$/;
const notice = document.getElementById('notice');
let known = null;

function attempt(action) {
  try {
    return action();
  } catch {
    notice.textContent = 'Spit cannot save: this browser refuses it storage.';
    return null;
  }
}

// The saves, if they are not those that this tab last saw.
export function newSaves() {
  const saves = attempt(() => localStorage.getItem(SAVES));
  if (saves === null || saves === known) return null;
  known = saves;
  if (NVM.test(saves)) return saves;
  notice.textContent = `The saves were damaged, and are set aside as ${SAVES}-damaged.`;
  attempt(() => localStorage.setItem(`${SAVES}-damaged`, saves));
  return null;
}

export function keepSaves(saves) {
  attempt(() => {
    localStorage.setItem(SAVES, saves);
    known = saves;
  });
}

export const keptRecord = () => attempt(() => localStorage.getItem(RECORD)) ?? '';
export const keepRecord = (record) => attempt(() => localStorage.setItem(RECORD, record));
