// Joins the page to the firmware, and gives it its turns.
import { BadValue, boardName, checkBoard, forgetTheDeal, isDemo, settings } from './address.js';
import * as carry from './carry.js';
import * as clock from './clock.js';
import { keepOffline, unpack, unpackArt } from './files.js';
import { keepFocus } from './focus.js';
import { Glass } from './glass.js';
import { Input } from './input.js';
import { offerLanguages } from './language.js';
import * as log from './log.js';
import { Offers } from './offers.js';
import { Pages } from './pages.js';
import { joinPieces, takePiece } from './pictures.js';
import { startPython } from './python.js';
import { dim, stayAwake } from './screen.js';
import { noise, tone } from './sound.js';
import { Sprites, calm } from './sprites.js';
import { Stage, glassToFill } from './stage.js';
import * as store from './store.js';
import * as trail from './trail.js';
import * as turn from './turn.js';
import { say } from './words.js';

const NEEDS_THE_TURN = -1; // from a visitor, in place of a wait
const bare = !boardName && matchMedia('(pointer: coarse)').matches;
const glass = new Glass(!boardName && getComputedStyle(document.body).getPropertyValue('--felt'));
const stage = new Stage(glass, !bare);
const offers = new Offers(stage);
const pages = new Pages(stage);
const sprites = new Sprites(stage, glass);
const arts = new Map();
let game, host, input, timer, frame, doing, broken, laidFor, saves, takingOver;
let visiting = false; // whether the address has started matches that are never saved, and so need no turn
let running = false;
export let python; // for tests and the bench

const wantedBoard = () => boardName || (bare && innerWidth <= innerHeight ? 'tall' : 'wide');
const screenShape = () => `${innerWidth} ${innerHeight} ${screen.orientation?.angle}`;

// What inside/ asks for, when the page shows no handheld.
const overTheGlass = {
  calm: () => calm.matches,
  flash: (at) => offers.flash(at),
  point_at_pads: () => offers.pointAtPads(),
  hold: (finger, json) => sprites.hold(finger, JSON.parse(json)),
  aim: (finger, json) => sprites.aim(finger, JSON.parse(json)),
  let_go: (finger, played) => sprites.letGo(finger, played),
  fly: (json) => sprites.fly(JSON.parse(json)),
  picture: joinPieces,
  offer(json) {
    const shown = JSON.parse(json);
    keepFocus(stage.hasKeys, () => {
      offers.show(shown.offers ?? []);
      pages.show(shown.pages ?? []);
    });
    trail.keepUp();
    sprites.teach(shown.taught ?? {});
  },
};

export async function start() {
  const gameToCome = unpack('game').then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
  const page = { ticks: clock.ticks, tone, noise, keep, show, ...overTheGlass };
  const sources = () => gameToCome.then((all) => all.sources);
  const pythonToCome = unpack('python').then((wasm) => startPython(wasm, sources(), page, { ...glass.ports, log: log.hear, piece: takePiece }));
  for (const toCome of [gameToCome, pythonToCome]) toCome.catch(() => {}); // a wrong address leaves them unawaited
  try {
    checkBoard();
    [game, { python, host }] = await Promise.all([gameToCome, pythonToCome, fetchArt(), store.recover()]);
    const chance = crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, '0');
    const wrong = host.configure(settings(game.demo), chance);
    if (wrong) throw new BadValue(wrong);
    document.body.classList.toggle('tappable', !boardName);
    if (boardName) document.title = say('title_on', { board: game.boards[boardName].title.replace(/^Spit /, '') });
    input = new Input(stage, pages, sprites, () => (frame ??= requestAnimationFrame(run)));
    if (document.hidden) clock.stop();
    visiting = host.is_visiting();
    turn.watch(giveWay);
    carry.offer(host, restore);
    document.addEventListener('visibilitychange', () => (document.hidden ? hide() : reveal()));
    if (visiting) powerOn(...(await fetchArt()), store.presentSaves());
    else await playHere();
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    Object.assign(document.getElementById('again'), { href: location.pathname, textContent: say('without') });
    return stopWith(error.message);
  }
  performance.mark('spit-ready');
  for (const type of ['resize', 'online']) addEventListener(type, reshape);
  screen.orientation?.addEventListener('change', reshape);
  addEventListener('pagehide', hide);
  addEventListener('blur', lookAway);
  addEventListener('focus', reveal);
  document.getElementById('here').addEventListener('click', reveal);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, ({ target }) => target.closest?.('dialog') && stir());
  trail.follow(() => (running ? host.depth() : 0), stepBack);
  keepOffline([...new Set(['tall', 'wide', wantedBoard()])]);
  offerLanguages();
}

// Someone is busy in a dialog, so the page is not to go dim.
function stir() {
  host.reach('dialog', clock.ticks(), -1, -1);
  run();
}

function stepBack() {
  host.step_back(clock.ticks());
  run();
}

async function fetchArt() {
  const name = wantedBoard();
  return [name, arts.get(name) ?? arts.set(name, await unpackArt(name)).get(name)];
}

// Takes the turn, and starts afresh from the saves as they are then.
async function takeOver(prepare) {
  if (visiting) forgetTheDeal();
  visiting = running = false;
  quieten();
  const art = await fetchArt();
  await turn.take();
  await store.recover();
  prepare?.();
  clock.go();
  powerOn(...art, store.openSaves(host.is_unreadable, carry.show));
  if (document.hidden) hide();
}

// A tab that nobody can see leaves the turn where it is.
function playHere() {
  if (document.hidden) return standBy();
  return (takingOver ??= takeOver().catch(crash).finally(() => (takingOver = null)));
}

async function restore(replace) {
  await takingOver;
  if (running) host.keep();
  await (takingOver = takeOver(replace).catch(crash).finally(() => (takingOver = null)));
}

function giveWay() {
  if (running && !visiting) host.keep();
  if (!visiting) standBy();
}

function standBy() {
  if (broken) return;
  halt(say('other_tab'), 'here');
}

// Whether the saves are still this tab's to write.
const inCharge = () => turn.isMine() && store.savesAreAsLeft();

function keep(changed) {
  saves = changed;
  if (!visiting && inCharge()) store.keepSaves(saves);
}

function powerOn(name, art, startingSaves) {
  const board = game.boards[name];
  const size = bare ? glassToFill(name, board.glass) : board.glass;
  laidFor = screenShape();
  python.FS.writeFile('/spit/art.bin', art, { canOwn: true });
  glass.resize(...size);
  stage.setBoard(board, bare && name === 'wide');
  saves = startingSaves;
  host.power_on(name, ...size, saves, !bare);
  input.take();
  running = document.getElementById('message').hidden = true;
  document.getElementById('table').inert = false;
  run();
}

// The table is laid afresh only at the title screen, where that interrupts nothing.
// Without the art for the new way up it stays where it lies, as in a match.
async function reshape() {
  stage.fit();
  const due = () => bare && atTheTitle() && laidFor !== screenShape() && running;
  const art = due() && (await fetchArt().catch(() => null));
  if (art && due()) powerOn(...art, saves);
}

function show(now, people, brightness) {
  doing = now;
  stage.show(doing, people);
  dim(brightness);
  stayAwake(playing() && !document.hidden);
  if (!playing()) log.keep();
  if (visiting && doing === 'menu' && !isDemo) forgetTheDeal();
  if (atTheTitle()) setTimeout(reshape);
}

const playing = () => doing === 'match' || doing === 'lesson';
const atTheTitle = () => doing === 'title';

function run() {
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  frame = null;
  if (!running) return;
  if (!visiting && !inCharge()) return standBy();
  try {
    for (const [method, finger, time, ...rest] of input.take()) host[method](finger, clock.ticksAt(time), ...rest);
    const waitMs = host.run();
    glass.flush();
    if (waitMs === NEEDS_THE_TURN) playHere();
    else if (!document.hidden || !waitMs) timer = setTimeout(run, waitMs);
  } catch (error) {
    crash(error);
  }
}

function crash(error) {
  if (error instanceof globalThis.boot.Trouble) return stopWith(say('failed', { cause: error.message }));
  const report = error.message.trim().split('\n');
  for (const line of report) console.error(`@spit crash ${line.trim()}`);
  stopWith(say('broke', { cause: report.at(-1) }));
}

function lookAway() {
  input.liftAll(performance.now());
  run();
  if (running) host.hide();
  run();
}

// The tab may be frozen or thrown away from now on, with no more warning.
function hide() {
  clock.stop();
  lookAway();
  if (running) host.keep();
  quieten();
  turn.rest();
}

function reveal() {
  if (broken || document.hidden) return;
  clock.go();
  if (!running || !(visiting || inCharge())) return playHere();
  if (!visiting) turn.wake();
  stayAwake(playing());
  run();
}

function quieten() {
  tone(0);
  stayAwake(false);
  log.keep();
}

function stopWith(words) {
  broken = true;
  turn.rest();
  halt(words, 'again');
}

function halt(words, cure) {
  running = false;
  quieten();
  document.querySelector('dialog[open]')?.close();
  document.getElementById('words').textContent = words;
  document.getElementById('message').hidden = false;
  for (const id of ['again', 'here']) document.getElementById(id).hidden = id !== cure;
  document.getElementById('table').inert = true;
  document.getElementById(cure).focus();
}
