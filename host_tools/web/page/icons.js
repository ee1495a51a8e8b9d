// The icons on the menus' buttons. Each is a path for a round pen, in a square of 24.
import { make } from './elements.js';

const ring = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const card = (x, y, width, height) => `M${x + 2} ${y}h${width - 4}q2 0 2 2v${height - 4}q0 2-2 2h${4 - width}q-2 0-2-2v${4 - height}q0-2 2-2`;

const PATHS = {
  again: 'M19.5 13.5A7.7 7.7 0 1 1 17.5 7L20 9.5M20 4v5.5h-5.5',
  back: 'M14.5 5l-7 7 7 7',
  card: `${card(5, 3, 14, 18)}M12 8.5l2.5 3.5-2.5 3.5L9.5 12z`,
  child: `${ring(9, 10, 2.5)}M4 15l5 1 7-2.5V10M9 16v2l-2.5 3.5M9 18l2.5 3.5${ring(17, 6, 3.5)}`,
  clock: `${ring(12, 12, 9)}M12 7v5.5l3.5 2`,
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  doubles: 'M6 8.5h12M6 15.5h12',
  even: 'M12 4v16M8 20h8M5.5 7h13M5.5 7l-3 7q3 3 6 0zM18.5 7l-3 7q3 3 6 0z',
  figures: 'M5.5 19v-6M12 19V5M18.5 19V9.5',
  fill: `${card(5, 3, 14, 18)}M12 9v6M9 12h6`,
  flag: 'M5.5 21V4q3.5-1.5 7 0t7 0v9.5q-3.5 1.5-7 0t-7 0',
  full: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  hints: 'M9.5 16.5c0-2.5-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7.5zM10.5 20.5h3',
  home: 'M3 12l9-8.5 9 8.5M5.5 10v10H10v-5h4v5h4.5V10',
  language: `${ring(12, 12, 9)}M3 12h18M12 3q-8 9 0 18q8-9 0-18`,
  lock: `${card(5, 10.5, 14, 10)}M8 10.5v-3a4 4 0 0 1 8 0v3M12 15v1`,
  menu: 'M5 6.5h14M5 12h14M5 17.5h14',
  numbers: 'M4 8l3.5-2.5v13M12.5 8.5c1-4.5 8.5-3.5 7 1.5-1 2.5-4.5 5.5-7 8.5H20',
  play: 'M7 5v14l12-7zM9 8v8l7-4zM11 11v2l2-1z',
  record: `${card(5, 3, 14, 18)}M9 8h6M9 12h6M9 16h3`,
  reset: 'M4.5 13.5A7.7 7.7 0 1 0 6.5 7L4 9.5M4 4v5.5h5.5',
  saves: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 16v4h15v-4',
  seats: `${ring(12, 6, 3)}${ring(5.5, 17, 3)}${ring(18.5, 17, 3)}`,
  robot: `${card(4, 8, 16, 12)}M12 8V4M9 13v1.5M15 13v1.5`,
  slap: 'M8 14V5.5M11.7 11V3.5M15.4 11V4.5M19 7.5V15q0 6-6 6-3.5 0-5.5-3L4 13',
  sound: 'M3.5 9.5v5H7l4.5 4v-13L7 9.5zM15.5 9.5q1.5 2.5 0 5M18.5 6.5q4 5.5 0 11',
  stack: `${card(4, 7, 12, 14)}M8.5 3H18q2 0 2 2v11.5`,
  sun: `${ring(12, 12, 3.5)}M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.5 5.5l1 1M17.5 17.5l1 1M5.5 18.5l1-1M17.5 6.5l1-1`,
};

export const icon = (name) => make('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, make('path', { d: PATHS[name] }));
