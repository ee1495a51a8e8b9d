"""The measurements on the emulated `duel` board, with sound on and a terminal connected."""

import random
import statistics
from dataclasses import dataclass, field
from pathlib import Path

from host_tools import payload
from host_tools.emulator.handheld import BOOT_MS, HOLD_MS, Handheld
from host_tools.emulator.pico import Pico
from host_tools.errors import Failure
from spit.play import setup
from spit.play.roles import LEFT, RIGHT
from spit.saves import SETUP, Saves
from spit.screens.layout import Layout

SEED = 7
PLAYS = 200
MENU, PICK = LEFT, RIGHT

# Runs before the game's own code.py. It leaves one stretch of heap, and takes all the rest.
BALLAST = """
import gc
gc.collect()
room, taken, size = bytearray({room} - gc.mem_alloc()), None, 65536
while size:
    try:
        taken = [taken, bytearray(size)]
    except MemoryError:
        size //= 2
room = None
gc.collect()
"""

# Waits for the terminal, so that the start of the game's own code can be seen.
STARTING_GUN = """
import time, usb_cdc
time.sleep(1)
usb_cdc.console.write(b"begun\\r\\n")
"""

# Draws the whole table afresh at each step and times it, from the felt to the last badge.
TABLE_TIMER = """
import time
from spit.scenes.game import TableScene
step = TableScene.step
def timed(self, now):
    if now > 1000:
        began = time.monotonic_ns()
        self.view.clear()
        while not self.view.paint() or self.view.update(now) <= now:
            pass
        print("table", time.monotonic_ns() - began)
    return step(self, now)
TableScene.step = timed
"""


def _before_code(prelude: str) -> dict[str, bytes | None]:
    return {"code.py": prelude.encode() + payload.sources("duel")["code.py"].read_bytes()}


def with_setup(handheld: Handheld, choices: dict[int, int]) -> None:
    """Saves these bytes of the setup, as if the menus had been left like that."""
    nvm = bytearray(b"\xff" * 4096)
    chosen = bytes({setup.LESSON_OFFERED: 1, **choices}.get(at, 0) for at in range(setup.SETUP_BYTES))
    Saves(nvm, True, memoryview(bytearray(4096))).put({SETUP: chosen})  # type: ignore[arg-type]
    handheld.nvm = bytes(nvm)


def baseline_ms(uf2: Path) -> float:
    times = []
    with Pico(Path(__file__).with_name("baseline"), uf2) as pico:
        pico.run_until("ready", BOOT_MS)
        for press in range(20):
            pico.run(-pico.state.ms % 1000 / 1024 * 20 + press)  # spreads the presses over its 20 ms scan
            began = pico.state.ms
            pico.button(2, True)
            pico.run(55)
            times.append(pico.state.last_change_ms - began)
            pico.button(2, False)
            pico.run(25)
    return statistics.median(times)


@dataclass
class Race:
    latencies: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))
    allocated: list[int] = field(default_factory=list)  # in each round
    asleep_ms: float = 0
    waited_ms: float = 0


def race(uf2: Path, level: int = 0, plays: int = PLAYS, rules: tuple[int, int] = (0, 0)) -> Race:
    """Plays by the pins, for two people or for seat a against a computer of this level."""
    result, luck, seats = Race(), random.Random(SEED), (0,) if level else (0, 1)
    game, options = rules
    with Handheld(uf2, settings={"SPIT_SEED": SEED}) as handheld:
        choices = {setup.OPTION + bit: options >> bit & 1 for bit in range(4)}
        with_setup(handheld, {setup.GAME: game, setup.WHO + 1: level, **choices})
        handheld.boot()
        handheld.follower.finished = True
        while sum(map(len, result.latencies)) < plays:
            behind = sorted(seats, key=lambda seat: len(result.latencies[seat]))
            if choice := handheld.next_play(tuple(behind)):
                _time_play(handheld, *choice, luck.uniform(60, 420 if level else 900), result)
                continue
            handheld.run(2000)
            for seat in seats:
                handheld.tap(seat, 0)
            handheld.run_until(" deal", 2000)
        used = [int(line.partition("=")[2]) for line in handheld.lines if line.startswith("@spit heap")]
    result.allocated = [end - start for start, end in zip(used[::2], used[1::2], strict=False)]
    return result


def _time_play(handheld: Handheld, seat: int, place: int, think_ms: float, result: Race) -> None:
    before = handheld.state
    handheld.run(think_ms)
    result.asleep_ms += handheld.state.asleep_ms - before.asleep_ms
    result.waited_ms += think_ms
    if place not in handheld.follower.plays(seat):
        return
    handheld.watch(_boxes_of_a_play(Layout(handheld.board, 0), seat))
    began, seen = handheld.state.ms, len(handheld.lines)
    handheld.button(handheld.pin(seat, place), True)
    # The move is logged after its pixels. What is drawn later than that is another move's.
    handheld.run_until(f" {'ab'[seat]} play {place}", HOLD_MS, 0.25)
    if any(f" {'ab'[seat]} play {place}" in line for line in handheld.lines[seen:]):
        result.latencies[seat].append(handheld.state.last_change_ms - began)
    handheld.run(began + HOLD_MS - handheld.state.ms)
    handheld.button(handheld.pin(seat, place), False)


def _boxes_of_a_play(layout: Layout, seat: int) -> list[tuple[int, int, int, int]]:
    """The seat's row with its edges, and both centre cards with the arrow between them."""
    top = layout.height - layout.row_y - layout.card_h - layout.depth_h if seat else layout.row_y
    centre = layout.centre_x, layout.centre_y, layout.width - layout.centre_x, layout.centre_y + layout.card_h
    return [(0, top, layout.width, top + layout.card_h + layout.depth_h), centre]


def classic_fits(uf2: Path, kilobytes: int) -> bool:
    """A whole two-player match, its result and a rematch, from power-on."""
    changes = _before_code(BALLAST.format(room=kilobytes * 1024))
    with Handheld(uf2, settings={"SPIT_START": "classic", "SPIT_SEED": SEED}, changes=changes) as handheld:
        try:
            handheld.boot()
            handheld.play_out((0, 1))
            handheld.run(2000)
            handheld.tap(0, 0)
            handheld.tap(1, 0)
            return handheld.run_until(" deal", 3000) is not None and not handheld.crashed()
        except Failure:
            return False


def everything_fits(uf2: Path, kilobytes: int) -> bool:
    """From power-on, for each game with all its options: the menus, the lesson, and a round against level 5."""
    changes = _before_code(BALLAST.format(room=kilobytes * 1024))
    with Handheld(uf2, settings={"SPIT_SEED": SEED}, changes=changes) as handheld:
        options = {setup.OPTION + bit: 1 for bit in range(3)}
        with_setup(
            handheld, {**options, setup.WHO + 1: 5, setup.EVEN_UP: 1, setup.LENGTH: 1, setup.SEAT_HINTS: 1}
        )
        try:
            handheld.boot()
            for _ in range(4):
                _visit_everything(handheld)
        except Failure:
            return False
        return not handheld.crashed() and sum("note winner" in line for line in handheld.lines) == 4


def _visit_everything(handheld: Handheld) -> None:
    """From the title screen round to it again, with the next game chosen. Colours work the menu's rows."""
    handheld.steps(MENU, 4, 1, PICK, PICK, 4, 2)  # More, Scores; More, Hardware test
    handheld.hold(0, (0,), 2600)
    handheld.steps(MENU, 4, 0, 0)  # More, Learn to play; ready
    handheld.run(3000)
    handheld.steps(0, 1, 2)
    handheld.hold(0, (LEFT, RIGHT), 1600)
    handheld.steps(PICK)
    handheld.run_until(" deal", 2000)
    handheld.play_out((0,))
    handheld.run(2000)
    handheld.steps(MENU, MENU, 1, 0, LEFT, LEFT)  # to the title; Game, next game
    game = handheld.follower.table.game if handheld.follower.table else 0
    handheld.steps((4, 2, 3, 4)[game], 0)  # Back, Play


def start_ms(uf2: Path) -> float:
    """The time asleep is left out: all of it is the panel's wait after its reset."""
    with Handheld(uf2, changes=_before_code(STARTING_GUN)) as handheld:
        with_setup(handheld, {})
        handheld.run_until("begun", BOOT_MS, 1)
        began = handheld.state
        handheld.run_until("@spit ready", BOOT_MS, 1)
        return handheld.state.last_change_ms - began.ms - (handheld.state.asleep_ms - began.asleep_ms)


def table_ms(uf2: Path) -> float:
    changes = _before_code(TABLE_TIMER)
    with Handheld(uf2, settings={"SPIT_START": "classic", "SPIT_SEED": SEED}, changes=changes) as handheld:
        handheld.boot()
        handheld.tap(0, 0)
        handheld.tap(1, 0)
        handheld.run_until(" spit", 9000)
        handheld.run(900)
        times = [int(line.split()[1]) for line in handheld.lines if line.startswith("table")]
        return times[-1] / 1e6


def menu_ms(uf2: Path) -> tuple[float, float]:
    """The slowest step within a screen, and the slowest new screen."""
    step, screen = False, True
    walk = [
        (MENU, screen),
        (LEFT, step),
        (PICK, screen),
        (0, step),
        (1, step),
        (0, step),
        (0, step),
        (0, step),
    ]
    walk += [(4, screen), (2, screen), (1, step), (1, step), (3, screen), (2, step), (3, screen)]
    walk += [
        (LEFT, step),
        (LEFT, step),
        (PICK, screen),
        (3, screen),
        (0, step),
        (0, step),
        (4, step),
        (LEFT, step),
    ]
    walk += [
        (PICK, screen),
        (4, screen),
        (1, screen),
        (PICK, screen),
        (PICK, screen),
        (0, screen),
        (PICK, screen),
    ]
    times: dict[bool, list[float]] = {step: [], screen: []}
    with Handheld(uf2) as handheld:
        with_setup(handheld, {})
        handheld.boot()
        for role, kind in walk:
            began = handheld.state.ms
            handheld.watch([(0, 0, 240, 320)])
            handheld.tap(0, role, 600)
            times[kind].append(handheld.state.last_change_ms - began)
    return max(times[step]), max(times[screen])
