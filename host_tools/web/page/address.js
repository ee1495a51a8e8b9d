// Reads the address. The firmware itself judges `rules`, `seed` and `demo`.
import { rewrite } from './trail.js';
import { say } from './words.js';

const LONGEST = 200;
const DEAL = ['rules', 'seed', 'demo'];
const given = new URLSearchParams(location.search);

export class BadValue extends Error {}

export const boardName = given.get('board')?.trim().toLowerCase() ?? '';

export function checkBoard(handhelds) {
  if (boardName && !handhelds.includes(boardName)) {
    throw new BadValue(say('bad_board', { name: boardName.slice(0, 24), names: handhelds.join(', ') }));
  }
}

// Or else a reload would deal it again, in place of the visitor's own match.
export function forgetTheDeal() {
  rewrite(({ searchParams }) => DEAL.forEach((name) => searchParams.delete(name)));
}

export const isDemo = given.has('demo') && Number(given.get('demo') || 1) !== 0;

export function settings(usualDemo) {
  const values = Object.fromEntries(DEAL.map((name) => [name, given.get(name)]));
  for (const [name, value] of Object.entries(values)) {
    if (value?.length > LONGEST) throw new BadValue(say('too_long', { name, most: LONGEST }));
  }
  return JSON.stringify({ ...values, demo: values.demo === '' ? usualDemo : values.demo });
}
