// Local storage, which this site's tabs share. A browser may refuse it, and then the game plays on.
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

// Stores a value, and returns whether it could.
export function set(key, value) {
  return attempt(() => {
    localStorage.setItem(key, value);
    return true;
  }, false);
}
