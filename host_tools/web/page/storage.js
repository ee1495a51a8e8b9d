// The storage that this site's tabs share. A browser may refuse it, and then the game plays on.
import { say } from './words.js';

const notice = document.getElementById('notice');

function attempt(action, failing) {
  try {
    return action();
  } catch {
    notice.textContent = say('no_storage');
    return failing;
  }
}

export const get = (key) => attempt(() => localStorage.getItem(key), null);
export const keys = () => attempt(() => Object.keys(localStorage), []);

// Says whether it was stored.
export function set(key, value) {
  return attempt(() => {
    localStorage.setItem(key, value);
    return true;
  }, false);
}
