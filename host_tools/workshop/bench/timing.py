"""Times on an emulated board, with sound on and a terminal connected."""

import random
import statistics
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from host_tools.emulator.handheld import BOOT_MS, HOLD_MS, SEED, EmulatedHandheld, before_code
from host_tools.emulator.pico import Pico, State
from host_tools.workshop.bench import heap, menus, regions
from spit.catalogue import words
from spit.play.roles import RIGHT
from spit.settings import WHO

PLAYS = 200
MOTION_MS = 200
LULL_MS = 6
LOGGED_MS = 60  # by when a play has been, however slow
SAVED_MS = 1000  # but the line for a last card waits for the match to be saved
SCAN_MS = 20 * 1000 / 1024  # keypad's default
Span = tuple[float, float]
# From letting go of one button to pressing the next.
AT_EASE, BRISK, IN_MOTION = (60, 900), (60, 420), (25, 130)
MENU_WALK = [
    *(words.SOUND, words.SOUND, words.SOUND, words.SETTINGS, words.FILL_BY_HAND, words.BACK),
    *(words.PLAYERS, words.NAME + 7, words.HELP, words.HELP_KIND + 3, *[words.BACK] * 3),
    *(words.PLAY, words.NAME + 2, words.AGE, words.LADDER, words.BACK, words.A_COMPUTER, words.LEVEL),
    *(words.GAME_NAME, words.LENGTHS + 2, words.HOUSE_RULE),
]

# Waits for the terminal, so that the start of the game's own code can be seen.
STARTING_GUN = """
import time, usb_cdc
time.sleep(1)
usb_cdc.console.write(b"begun\\r\\n")
"""

# Draws the whole table afresh once the race is on, and times it, from the felt to the last badge.
TABLE_TIMER = """
import time
from spit.app import App
turn = App.turn
def timed(self):
    scene, now = self.scene, self.now()
    if scene.referee.takes_cards() and now > scene.referee.stage_at + 700:
        began = time.monotonic_ns()
        scene.view.clear()
        while not scene.view.paint() or scene.view.update(now) <= now:
            pass
        print("table", time.monotonic_ns() - began)
    return turn(self)
App.turn = timed
"""


class Change(NamedTuple):
    """From a button going down, until so much of what it changes on the cards has changed."""

    two_thirds_ms: float
    all_ms: float


def _watch_change(pico: Pico, pin: int, ms: int) -> Change:
    began, states = pico.state, []
    pico.button(pin, True)
    while pico.state.ms < began.ms + ms:
        pico.run(0.25)
        states.append(pico.state)
    pico.button(pin, False)
    most = began.pixels_changed + (pico.state.pixels_changed - began.pixels_changed) * 2 / 3
    two_thirds = next(state for state in states if state.pixels_changed >= most)
    return Change(two_thirds.last_change_ms - began.ms, pico.state.last_change_ms - began.ms)


def _medians(changes: list[Change]) -> Change:
    return Change(*map(statistics.median, zip(*changes, strict=True)))


def baseline_change(uf2: Path, presses: int = 20) -> Change:
    changes = []
    with Pico(Path(__file__).with_name("baseline"), uf2) as pico:
        pico.run_until("ready", BOOT_MS)
        for press in range(presses):
            pico.run((press / presses * SCAN_MS - pico.state.ms) % SCAN_MS)  # evenly over its scan
            changes.append(_watch_change(pico, 2, 70))
            pico.run(25)
    return _medians(changes)


def own_change(uf2: Path, plays: int = 20) -> Change:
    changes: list[Change] = []
    with EmulatedHandheld(uf2, settings={"SPIT_START": "classic", "SPIT_SEED": SEED}) as handheld:
        handheld.boot()
        while len(changes) < plays and (
            choice := handheld.next_play((len(changes) % 2, 1 - len(changes) % 2))
        ):
            handheld.run(300 + len(changes) / plays)  # evenly over the key scan
            handheld.watch(regions.cards(handheld.board, choice[0]))
            changes.append(_watch_change(handheld, handheld.pin(*choice), HOLD_MS + 10))
            handheld.run(LOGGED_MS)
    return _medians(changes)


@dataclass
class Rest:
    asleep_ms: float = 0
    ms: float = 0

    def add(self, before: State, after: State) -> None:
        self.asleep_ms += after.asleep_ms - before.asleep_ms
        self.ms += after.ms - before.ms

    def share(self) -> float:
        return self.asleep_ms / self.ms


@dataclass
class Race:
    latencies: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))
    allocated: list[int] = field(default_factory=list)  # in each round
    free: int = 0  # at the title screen
    waiting: Rest = field(default_factory=Rest)  # between plays
    still: Rest = field(default_factory=Rest)  # the part of that after any motion

    def times(self) -> list[float]:
        return self.latencies[0] + self.latencies[1]


def race(
    uf2: Path,
    board: str = "duel",
    level: int = 0,
    think_ms: Span = AT_EASE,
    plays: int = PLAYS,
) -> Race:
    """Plays by the pins, for two people or for seat a against a computer of this level."""
    result, luck, seats = Race(), random.Random(SEED), (0,) if level else (0, 1)
    with EmulatedHandheld(uf2, board, {"SPIT_SEED": SEED}) as handheld:
        handheld.save_setup({WHO[1]: level})
        result.free = int(handheld.boot().partition("free=")[2].split()[0])
        handheld.follower.finished = True
        while len(result.times()) < plays:
            behind = sorted(seats, key=lambda seat: len(result.latencies[seat]))
            if choice := handheld.next_play(tuple(behind)):
                # A computer may change the centre at any moment. The row is drawn after it, and is our own.
                handheld.watch(regions.ranks(handheld.board, choice[0])[: regions.ROW if level else None])
                _time_play(handheld, choice[0], choice[1], luck.uniform(*think_ms), result)
                continue
            handheld.run(heap.RESULT_MS)
            for seat in seats:
                handheld.tap(seat, RIGHT)
            handheld.run_until(" deal", 2000)
        used = [int(line.partition("=")[2]) for line in handheld.lines if line.startswith("@spit heap")]
    result.allocated = [end - start for start, end in zip(used[::2], used[1::2], strict=False)]
    return result


def _time_play(handheld: EmulatedHandheld, seat: int, place: int, think_ms: float, result: Race) -> None:
    before = handheld.state
    handheld.run(min(think_ms, MOTION_MS - HOLD_MS))
    stilled = handheld.state
    handheld.run(before.ms + think_ms - stilled.ms)
    result.waiting.add(before, handheld.state)
    result.still.add(stilled, handheld.state)
    if place not in handheld.follower.plays(seat):
        return
    began, seen, played = handheld.state.ms, len(handheld.lines), f" {'ab'[seat]} play {place}"
    handheld.button(handheld.pin(seat, place), True)
    took = 0.0
    # A play's ranks are drawn in one burst. What comes after a lull is "OUT!", or follows from another move.
    while handheld.state.ms < began + (took + LULL_MS if took > 0 else LOGGED_MS):
        handheld.run(1)
        took = handheld.state.last_change_ms - began
    handheld.run(began + HOLD_MS - handheld.state.ms)
    handheld.button(handheld.pin(seat, place), False)
    if not any(played in line for line in handheld.lines[seen:]):
        handheld.run_until(played, SAVED_MS if took > 0 else LOGGED_MS, 1)
    if took > 0 and any(played in line for line in handheld.lines[seen:]):
        result.latencies[seat].append(took)


def motion_ms(uf2: Path, board: str = "duel", plays: int = 12) -> tuple[float, float]:
    """The longest from a press to the end of its motion, and the longest from one frame to the next."""
    lasted: list[float] = []
    gaps: list[float] = []
    with EmulatedHandheld(uf2, board, {"SPIT_START": "classic", "SPIT_SEED": SEED}) as handheld:
        handheld.boot()
        while len(lasted) < plays and (choice := handheld.next_play((len(lasted) % 2, 1 - len(lasted) % 2))):
            handheld.run(300)
            handheld.watch([regions.lane(handheld.board, choice[0])])
            began, changes = handheld.state.ms, set()
            handheld.button(handheld.pin(*choice), True)
            for _ in range(250):
                handheld.run(1)
                changes.add(handheld.state.last_change_ms)
            handheld.button(handheld.pin(*choice), False)
            times = sorted(ms for ms in changes if ms > began)
            frames = [times[0], *(ms for before, ms in pairwise(times) if ms - before > 4)]
            lasted.append(times[-1] - began)
            gaps += [ms - before for before, ms in pairwise(frames)]
    return max(lasted), max(gaps)


def start_ms(uf2: Path) -> float:
    """The time asleep is left out: all of it is the panel's wait after its reset."""
    with EmulatedHandheld(uf2, changes=before_code(STARTING_GUN)) as handheld:
        handheld.save_setup({})
        handheld.run_until("begun", BOOT_MS, 1)
        began = handheld.state
        handheld.run_until("@spit ready", BOOT_MS, 1)
        return handheld.state.last_change_ms - began.ms - (handheld.state.asleep_ms - began.asleep_ms)


def table_ms(uf2: Path) -> float:
    changes = before_code(TABLE_TIMER)
    with EmulatedHandheld(
        uf2, settings={"SPIT_START": "classic", "SPIT_SEED": SEED}, changes=changes
    ) as handheld:
        handheld.boot()
        handheld.tap(0, 0)
        handheld.tap(1, 0)
        line = handheld.run_until("table ", 9000)
        if not line:
            raise handheld.failure("The table was not timed.")
        return int(line.split()[1]) / 1e6


def menu_ms(uf2: Path, board: str = "duel") -> tuple[float, float, float]:
    """From letting a button go: the slowest step within a page, and the median and the slowest new page."""
    times: dict[bool, list[float]] = {False: [], True: []}
    with EmulatedHandheld(uf2, board) as handheld:
        handheld.save_setup({})
        handheld.boot()
        handheld.run(menus.PAGE_MS)
        for role, anew in menus.presses(handheld, MENU_WALK):
            began = handheld.state.ms + HOLD_MS
            handheld.tap(0, role, 900 if anew else 400)
            times[anew].append(handheld.state.last_change_ms - began)
    return max(times[False]), statistics.median(times[True]), max(times[True])
