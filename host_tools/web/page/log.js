// Sends each log line to the console, and offers the last match that a person played as a file.
import { download } from './download.js';
import { offerExtra } from './extras.js';
import * as storage from './storage.js';
import { say } from './words.js';

const RECORD = 'spit-record';
const RECORD_LINE = '@spit rec ';
const BY_A_PERSON = /^note players (\w+ )?person/m;
const BEGUN = /^\d+ (?!deal|\w give)|^note winner/m;
const decoder = new TextDecoder();
let partial = '';
let record = '';
let unkept = false;
let refused = ''; // the last match, if storage would not take it

export function hear(bytes) {
  const lines = (partial + decoder.decode(bytes)).split('\r\n');
  partial = lines.pop();
  for (const line of lines) {
    console.log(line);
    if (!line.startsWith(RECORD_LINE)) continue;
    const text = `${line.slice(RECORD_LINE.length)}\n`;
    record = text.startsWith('spit-record') ? text : record + text;
    unkept = true;
    if (/^note (winner|left)/.test(text)) storeRecord();
  }
}

// Stores the record, if a person has played in it. It is called whenever play stops, so storage has the last match of any tab.
export function storeRecord() {
  if (unkept && BY_A_PERSON.test(record) && BEGUN.test(record)) refused = storage.set(RECORD, record) ? '' : record;
  unkept = false;
  offer();
}

function lastMatch() {
  const last = refused || (storage.get(RECORD) ?? '');
  return BY_A_PERSON.test(last) ? last : ''; // 1.1.0 stored demos too
}

const open = () => download(lastMatch(), (stamp) => `${stamp}.spit`);
const offer = () => offerExtra('record', lastMatch() && { label: say('record'), note: say('record_is'), open });

offer();
addEventListener('storage', offer);
