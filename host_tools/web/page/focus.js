// The keyboard's focus, and what a screen reader is told without asking.
import { make } from './elements.js';

const news = document.getElementById('news');
const isOurs = (element) => element.matches('#pages button, .hotspot');
const usual = () => document.querySelector('.first');
const answers = () => [...document.querySelectorAll('[data-kind=question] .first')];
let said = [];

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

// The button that Enter presses.
export const focused = () => (document.activeElement.matches('#table button') ? document.activeElement : usual());

// Moves the focus to the nearest button that way, or round to the farthest.
export function step(across, down) {
  const from = document.activeElement, all = [...document.querySelectorAll('#table button:not(.cap)')];
  const seen = all.filter((each) => each.offsetWidth && getComputedStyle(each).visibility === 'visible');
  if (!seen.includes(from)) return (usual() ?? seen[0])?.focus();
  const [x, y] = middleOf(from), own = from.getBoundingClientRect();
  const costs = seen.filter((each) => each !== from).map((each) => {
    const [toX, toY] = middleOf(each), { width, height } = each.getBoundingClientRect();
    const on = (toX - x) * across + (toY - y) * down, reach = across ? height + own.height : width + own.width;
    const off = Math.abs((toX - x) * down + (toY - y) * across), aside = 5 * Math.max(0, off - reach / 2) + off / 100;
    // The bar's buttons come after the game's.
    return [on + aside + (on > 4 ? 0 : 1e5) + (isOurs(each) || !isOurs(from) ? 0 : 1e4), each];
  });
  costs.sort(([one], [other]) => one - other)[0]?.[1].focus();
}

// Calls `change`, and then places the focus. A new question takes it. If it was lost, it goes to the first choice of the same end, or else of any.
export function keepFocus(hasKeys, change) {
  const before = document.activeElement, far = before.closest('[data-far]')?.dataset.far, asked = answers();
  change();
  const answer = answers().find((each) => !asked.includes(each));
  if (answer) return answer.focus();
  if (before.isConnected && !(before === document.body && hasKeys)) return;
  const first = document.querySelector(`[data-far="${far}"] .first`) ?? usual();
  (first ?? (hasKeys ? null : document.querySelector('.hotspot')))?.focus();
}

// Tells a screen reader what is new. Each end has a `name`, its `words`, and whether it `isNew`. Words that only one has are said with its name.
export function announce(ends) {
  const named = (text, { name }) => (ends.every(({ words }) => words.includes(text)) ? text : `${name}: ${text}`);
  const now = ends.map((end) => end.words.map((text) => named(text, end)));
  const fresh = new Set(now.flatMap((texts, at) => texts.filter((text) => ends[at].isNew || !said.includes(text))));
  said = now.flat();
  if (fresh.size) news.replaceChildren(...[...fresh].map((text) => make('p', {}, text)));
}
