// Hands the user a file, with the time by their own clock in its name.
import { make } from './elements.js';

export function download(text, nameAt, time = new Date()) {
  const local = new Date(time - time.getTimezoneOffset() * 60_000);
  const stamp = local.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  make('a', { href, download: nameAt(stamp) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
