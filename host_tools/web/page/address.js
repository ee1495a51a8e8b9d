// Reads the address. The firmware itself judges `rules`, `seed` and `demo`.
import { rewrite } from './back_button.js';
import { say } from './words.js';

const LONGEST = 200;
const DEAL = ['rules', 'seed', 'demo'];
const given = new URLSearchParams(location.search);
const { allowed } = globalThis.boot;

// Says that this name's value is wrong, and what it may be.
export class BadValue extends Error {
  constructor(name) {
    const blanks = { name, value: given.get(name).slice(0, 24), most: allowed[name], choices: allowed[name].join?.(', ') };
    super(say(blanks.choices ? 'bad_choice' : 'bad_number', blanks));
  }
}

export const boardName = given.get('board')?.trim().toLowerCase() ?? '';

export function checkBoard() {
  if (boardName && !allowed.board.includes(boardName)) throw new BadValue('board');
}

// Takes the deal out of the address, or a reload would deal it again in place of the visitor's own match.
export function forgetTheDeal() {
  rewrite(({ searchParams }) => DEAL.forEach((name) => searchParams.delete(name)));
}

export const isDemo = given.has('demo') && Number(given.get('demo') || 1) !== 0;

// The deal's values as JSON, for the host to read.
export function settings(usualDemo) {
  const values = Object.fromEntries(DEAL.map((name) => [name, given.get(name)]));
  for (const [name, value] of Object.entries(values)) {
    if (value?.length > LONGEST) throw new BadValue(name);
  }
  return JSON.stringify({ ...values, demo: values.demo === '' ? usualDemo : values.demo });
}
