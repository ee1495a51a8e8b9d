// Joins the page to the firmware, and gives it its turns.
import { BadValue, boardName, checkBoard, settings } from './address.js';
import * as clock from './clock.js';
import { keepOffline, unpack } from './files.js';
import { Glass } from './glass.js';
import { Input } from './input.js';
import * as log from './log.js';
import { startPython } from './python.js';
import { stayAwake } from './screen.js';
import { tone } from './sound.js';
import { Stage, glassToFill } from './stage.js';
import { keepSaves, newSaves } from './store.js';

const bare = !boardName && matchMedia('(pointer: coarse)').matches;
const glass = new Glass();
const stage = new Stage(glass, !bare);
const arts = new Map();
let game, host, input, timer, frame, doing, broken, laidFor;
export let python; // for tests and the bench

const wantedBoard = () => boardName || (bare && innerWidth > innerHeight ? 'wide' : 'tall');
const screenShape = () => `${innerWidth} ${innerHeight} ${screen.orientation?.angle}`;

export async function start() {
  const gameToCome = unpack('game').then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
  const page = { ticks: clock.ticks, tone, keep: keepSaves, show };
  const pythonToCome = startPython(gameToCome.then((all) => all.sources), page, { ...glass.ports, log: log.hear });
  pythonToCome.catch(() => {}); // it is awaited below
  try {
    game = await gameToCome;
    checkBoard(game.handhelds);
    const [started, art] = await Promise.all([pythonToCome, fetchArt()]);
    ({ python, host } = started);
    const noise = crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, '0');
    const problem = host.configure(settings(game.demo), noise);
    if (problem) throw new BadValue(problem);
    document.body.classList.toggle('tappable', !boardName);
    if (boardName) document.title = `Spit on the ${game.boards[boardName].title.replace(/^Spit /, '')}`;
    input = new Input(stage, () => (frame ??= requestAnimationFrame(run)));
    if (document.hidden) clock.stop();
    powerOn(...art);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    Object.assign(document.getElementById('again'), { href: location.pathname, textContent: 'Play without it' });
    return stopWith(`In the address, ${error.message}`);
  }
  document.getElementById('message').hidden = !broken;
  performance.mark('spit-ready');
  addEventListener('resize', reshape);
  screen.orientation?.addEventListener('change', reshape);
  document.addEventListener('visibilitychange', () => (document.hidden ? hide() : reveal()));
  await keepOffline();
}

// Offline, there may be art for only the other way up.
async function fetchArt() {
  const get = async (name) => [name, arts.get(name) ?? arts.set(name, await unpack(name)).get(name)];
  const name = wantedBoard();
  return get(name).catch((error) => (boardName ? Promise.reject(error) : get(name === 'tall' ? 'wide' : 'tall')));
}

function powerOn(name, art) {
  const board = game.boards[name];
  const size = bare ? glassToFill(name, board.glass) : board.glass;
  laidFor = screenShape();
  python.FS.writeFile('/spit/art.bin', art, { canOwn: true });
  glass.resize(...size);
  stage.setBoard(board, bare && name === 'wide');
  shareSaves();
  host.power_on(name, ...size);
  run();
}

// The table is laid afresh only at the title screen, where that interrupts nothing.
async function reshape() {
  stage.fit();
  const due = () => bare && doing === 'title' && laidFor !== screenShape() && !broken;
  const art = due() && (await fetchArt());
  if (art && due()) powerOn(...art);
}

function shareSaves() {
  const saves = newSaves();
  if (saves) host.take_saves(saves);
}

function show(now, people, brightness) {
  doing = now;
  stage.show(doing, people, brightness);
  stayAwake(playing() && !document.hidden);
  if (doing === 'title') setTimeout(reshape);
}

const playing = () => doing === 'match' || doing === 'lesson';

function run() {
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  frame = null;
  if (broken) return;
  try {
    shareSaves();
    for (const [method, finger, time, ...rest] of input.take()) host[method](finger, clock.ticksAt(time), ...rest);
    const waitMs = host.run();
    glass.flush();
    if (!document.hidden || !waitMs) timer = setTimeout(run, waitMs);
  } catch (error) {
    const report = error.message.trim().split('\n');
    for (const line of report) console.error(`@spit crash ${line.trim()}`);
    log.keep();
    stopWith(`Sorry! Spit broke. ${report.at(-1)}`);
  }
}

function hide() {
  if (broken) return;
  input.liftAll(performance.now());
  clock.stop();
  run();
  host.hide(clock.ticks());
  run();
  tone(0);
  stayAwake(false);
  log.keep();
}

function reveal() {
  clock.go();
  stayAwake(playing());
  run();
}

function stopWith(words) {
  broken = true;
  tone(0);
  stayAwake(false);
  document.getElementById('words').textContent = words;
  for (const id of ['message', 'again']) document.getElementById(id).hidden = false;
}
