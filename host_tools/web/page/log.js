// Sends each log line to the console, and offers the last match's record as a file.
import { keepRecord, keptRecord } from './store.js';

const RECORD_LINE = '@spit rec ';
const button = document.getElementById('record');
const decoder = new TextDecoder();
let partial = '';
let record = keptRecord();
let unkept = false;

export function hear(bytes) {
  const lines = (partial + decoder.decode(bytes)).split('\r\n');
  partial = lines.pop();
  for (const line of lines) {
    console.log(line);
    if (!line.startsWith(RECORD_LINE)) continue;
    const text = `${line.slice(RECORD_LINE.length)}\n`;
    record = text.startsWith('spit-record') ? text : record + text;
    [unkept, button.hidden] = [true, false];
    if (/^note (winner|quit)/.test(text)) keep();
  }
}

export function keep() {
  if (unkept) keepRecord(record);
  unkept = false;
}

button.hidden = !record;
button.addEventListener('click', () => {
  const href = URL.createObjectURL(new Blob([record], { type: 'application/octet-stream' }));
  const stamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  Object.assign(document.createElement('a'), { href, download: `${stamp}.spit` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  button.blur();
});
