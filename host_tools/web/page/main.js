// Joins the page to the firmware, and gives it its turns.
import { BadValue, boardName, checkBoard, forgetTheDeal, isDemo, settings } from './address.js';
import * as backButton from './back_button.js';
import * as backup from './backup.js';
import * as clock from './clock.js';
import { keepOffline, unpack, unpackArt } from './files.js';
import { keepFocus } from './focus.js';
import { Glass } from './glass.js';
import { Input } from './input.js';
import { offerLanguages } from './language.js';
import * as log from './log.js';
import { Overlay } from './overlay.js';
import { Pages } from './pages.js';
import { joinPieces, takePiece } from './pictures.js';
import { startPython } from './python.js';
import { openSaves, presentSaves, recoverSaves, savesAreUnchanged, storeSaves } from './saves.js';
import { dim, stayAwake } from './screen.js';
import { noise, tone } from './sound.js';
import { Sprites, calm } from './sprites.js';
import * as tabs from './tabs.js';
import { Views, glassToFill } from './views.js';
import { say } from './words.js';

const NEEDS_THE_SAVES = -1; // what the host returns in place of a wait, once it has finished `visiting`
const byTouch = !boardName && matchMedia('(pointer: coarse)').matches;
const glass = new Glass(!boardName && getComputedStyle(document.body).getPropertyValue('--felt'));
const views = new Views(glass, !byTouch);
const overlay = new Overlay(views);
const pages = new Pages(views);
const sprites = new Sprites(views, glass);
const arts = new Map();
let game, host, input, timer, frame, doing, broken, laidFor, saves, takingOver;
let visiting = false; // whether the address has started matches that are never saved, and so need not take charge of the saves
let running = false;
export let python; // for tests and the bench

const wantedBoard = () => boardName || (byTouch && innerWidth <= innerHeight ? 'tall' : 'wide');
const screenShape = () => `${innerWidth} ${innerHeight} ${screen.orientation?.angle}`;

// What the Python in inside/ can call.
const browser = {
  ticks: clock.ticks,
  tone,
  noise,
  save,
  show_state: showState,
  calm: () => calm.matches,
  flash: (at) => overlay.flash(at),
  point_at_pads: () => overlay.pointAtPads(),
  hold: (finger, json) => sprites.hold(finger, JSON.parse(json)),
  aim: (finger, json) => sprites.aim(finger, JSON.parse(json)),
  let_go: (finger, played) => sprites.letGo(finger, played),
  fly: (json) => sprites.fly(JSON.parse(json)),
  picture: joinPieces,
  show_html(json) {
    const shown = JSON.parse(json);
    keepFocus(views.hasKeys, () => {
      overlay.show(shown.overlay ?? []);
      pages.show(shown.pages ?? []);
    });
    backButton.keepUp();
    sprites.teach(shown.taught ?? {});
  },
};

export async function start() {
  const gameToCome = unpack('game').then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
  const ports = { window: (bytes) => glass.write(bytes), log: log.hear, piece: takePiece };
  const pythonToCome = unpack('python').then((wasm) => startPython(wasm, gameToCome.then((all) => all.sources), browser, ports));
  for (const toCome of [gameToCome, pythonToCome]) toCome.catch(() => {}); // a wrong address leaves them unawaited
  try {
    checkBoard();
    [game, { python, host }] = await Promise.all([gameToCome, pythonToCome, fetchArt(), recoverSaves()]);
    const chance = crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, '0');
    const wrong = host.read_address(settings(game.demo), chance);
    if (wrong) throw new BadValue(wrong);
    document.body.classList.toggle('no-handheld', !boardName);
    if (boardName) document.title = say('title_on', { board: game.boards[boardName].title.replace(/^Spit /, '') });
    input = new Input(views, pages, sprites, () => (frame ??= requestAnimationFrame(run)));
    if (document.hidden) clock.stop();
    visiting = host.is_visiting();
    tabs.watch(giveWay);
    backup.offerBackups(host, restore);
    document.addEventListener('visibilitychange', () => (document.hidden ? hide() : reveal()));
    if (visiting) powerOn(...(await fetchArt()), presentSaves());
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
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, ({ target }) => target.closest?.('dialog') && stayBright());
  backButton.follow(() => (running ? host.depth() : 0), goBack);
  keepOffline([...new Set(['tall', 'wide', wantedBoard()])]);
  offerLanguages();
}

// Keeps the page from going dim while someone is busy in a dialog.
function stayBright() {
  host.touch_page('dialog', clock.ticks(), -1, -1);
  run();
}

function goBack() {
  host.go_back('Back', clock.ticks());
  run();
}

async function fetchArt() {
  const name = wantedBoard();
  return [name, arts.get(name) ?? arts.set(name, await unpackArt(name)).get(name)];
}

// Takes charge of the saves, calls `prepare`, and starts afresh from the saves as they are then.
async function takeOver(prepare) {
  if (visiting) forgetTheDeal();
  visiting = running = false;
  windDown();
  const art = await fetchArt();
  await tabs.takeCharge();
  await recoverSaves();
  prepare?.();
  clock.start();
  powerOn(...art, openSaves(host.is_unreadable, backup.show));
  if (document.hidden) hide();
}

// Takes over, unless it is doing so already. A tab that nobody can see stands by instead, unless it has saves to `prepare`.
function playHere(prepare) {
  if (document.hidden && !prepare) return standBy();
  return (takingOver ??= takeOver(prepare).catch(crash).finally(() => (takingOver = null)));
}

async function restore(replace) {
  await takingOver;
  if (running) host.save_match();
  await playHere(replace);
}

// Saves the match and stops, for another tab that wants to play.
function giveWay() {
  if (visiting) return;
  if (running) host.save_match();
  standBy();
}

function standBy() {
  if (!broken) halt(say('other_tab'), 'here');
}

// Whether the saves are still this tab's to write.
const maySave = () => tabs.isInCharge() && savesAreUnchanged();

function save(changed) {
  saves = changed;
  if (!visiting && maySave()) storeSaves(saves);
}

function powerOn(name, art, startingSaves) {
  const board = game.boards[name];
  const size = byTouch ? glassToFill(name, board.glass) : board.glass;
  laidFor = screenShape();
  python.FS.writeFile('/spit/art.bin', art, { canOwn: true });
  glass.resize(...size);
  views.setBoard(board, byTouch && name === 'wide');
  saves = startingSaves;
  host.power_on(name, ...size, saves, !byTouch);
  input.take();
  running = document.getElementById('message').hidden = true;
  document.getElementById('table').inert = false;
  run();
}

// Fits the table to the screen. At the title, where that interrupts nothing, it also lays it the new way up, if it has the art.
async function reshape() {
  views.fit();
  const due = () => byTouch && atTheTitle() && laidFor !== screenShape() && running;
  const art = due() && (await fetchArt().catch(() => null));
  if (art && due()) powerOn(...art, saves);
}

function showState(now, people, brightness) {
  doing = now;
  views.show(doing, people);
  dim(brightness);
  stayAwake(playing() && !document.hidden);
  if (!playing()) log.storeRecord();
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
  if (!visiting && !maySave()) return standBy();
  try {
    for (const [method, finger, time, ...rest] of input.take()) host[method](finger, clock.ticksAt(time), ...rest);
    const waitMs = host.run();
    glass.flush();
    if (waitMs === NEEDS_THE_SAVES) playHere();
    else if (!document.hidden || !waitMs) timer = setTimeout(run, waitMs);
  } catch (error) {
    crash(error);
  }
}

function crash(error) {
  if (error instanceof globalThis.boot.LoadError) return stopWith(say('failed', { cause: error.message }));
  const report = error.message.trim().split('\n');
  for (const line of report) console.error(`@spit crash ${line.trim()}`);
  stopWith(say('broke', { cause: report.at(-1) }));
}

function lookAway() {
  input.liftAll(performance.now());
  run();
  if (running) host.look_away();
  run();
}

// Pauses and saves, since a hidden tab may be frozen or thrown away with no more warning.
function hide() {
  clock.stop();
  lookAway();
  if (running) host.save_match();
  windDown();
  tabs.rest();
}

function reveal() {
  if (broken || document.hidden) return;
  clock.start();
  if (!running || !(visiting || maySave())) return playHere();
  if (!visiting) tabs.wake();
  stayAwake(playing());
  run();
}

function windDown() {
  tone(0);
  stayAwake(false);
  log.storeRecord();
}

function stopWith(words) {
  broken = true;
  tabs.rest();
  halt(words, 'again');
}

// Stops the game, and shows these words with the button whose id is `cure`.
function halt(words, cure) {
  running = false;
  windDown();
  document.querySelector('dialog[open]')?.close();
  document.getElementById('words').textContent = words;
  document.getElementById('message').hidden = false;
  for (const id of ['again', 'here']) document.getElementById(id).hidden = id !== cure;
  document.getElementById('table').inert = true;
  document.getElementById(cure).focus();
}
