"""Times on the emulated `duel` board, with sound on and a terminal connected."""

import random
import statistics
from dataclasses import dataclass, field
from pathlib import Path

from host_tools.emulator.handheld import BOOT_MS, HOLD_MS, SEED, Handheld, before_code
from host_tools.emulator.pico import Pico
from spit.play.roles import LEFT, RIGHT
from spit.screens.layout import Layout
from spit.settings import WHO

PLAYS = 200
MENU, PICK = LEFT, RIGHT

# Waits for the terminal, so that the start of the game's own code can be seen.
STARTING_GUN = """
import time, usb_cdc
time.sleep(1)
usb_cdc.console.write(b"begun\\r\\n")
"""

# Draws the whole table afresh at each step and times it, from the felt to the last badge.
TABLE_TIMER = """
import time
from spit.scenes.table import TableScene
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
    free: int = 0
    asleep_ms: float = 0
    waited_ms: float = 0


def race(uf2: Path, level: int = 0, plays: int = PLAYS) -> Race:
    """Plays by the pins, for two people or for seat a against a computer of this level."""
    result, luck, seats = Race(), random.Random(SEED), (0,) if level else (0, 1)
    with Handheld(uf2, settings={"SPIT_SEED": SEED}) as handheld:
        handheld.save_setup({WHO[1]: level})
        result.free = int(handheld.boot().partition("free=")[2])
        handheld.follower.finished = True
        while sum(map(len, result.latencies)) < plays:
            behind = sorted(seats, key=lambda seat: len(result.latencies[seat]))
            if choice := handheld.next_play(tuple(behind)):
                _time_play(handheld, choice[0], choice[1], luck.uniform(60, 420 if level else 900), result)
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


def start_ms(uf2: Path) -> float:
    """The time asleep is left out: all of it is the panel's wait after its reset."""
    with Handheld(uf2, changes=before_code(STARTING_GUN)) as handheld:
        handheld.save_setup({})
        handheld.run_until("begun", BOOT_MS, 1)
        began = handheld.state
        handheld.run_until("@spit ready", BOOT_MS, 1)
        return handheld.state.last_change_ms - began.ms - (handheld.state.asleep_ms - began.asleep_ms)


def table_ms(uf2: Path) -> float:
    changes = before_code(TABLE_TIMER)
    with Handheld(uf2, settings={"SPIT_START": "classic", "SPIT_SEED": SEED}, changes=changes) as handheld:
        handheld.boot()
        handheld.tap(0, 0)
        handheld.tap(1, 0)
        handheld.run_until(" spit", 9000)
        handheld.run(900)
        times = [int(line.split()[1]) for line in handheld.lines if line.startswith("table")]
        return times[-1] / 1e6


def menu_ms(uf2: Path) -> tuple[float, float]:
    """The slowest step within a screen, and the slowest new screen. Colours work the menu's rows."""
    step, screen = False, True
    walk = [(MENU, screen), (LEFT, step), (PICK, screen), (1, step)]  # Game
    walk += [(0, step), (0, screen), (0, screen), (0, screen), (4, screen)]  # other games have other rows
    walk += [(2, screen), (1, step), (1, step), (3, screen), (2, step), (3, screen)]  # Players, a handicap
    walk += [(LEFT, step), (LEFT, step), (PICK, screen)]
    walk += [(3, screen), (0, step), (0, step), (4, step), (LEFT, step), (PICK, screen)]  # Settings
    walk += [(4, screen), (1, screen), (PICK, screen), (PICK, screen), (0, screen)]  # Scores, then the title
    times: dict[bool, list[float]] = {step: [], screen: []}
    with Handheld(uf2) as handheld:
        handheld.save_setup({})
        handheld.boot()
        for role, kind in walk:
            began = handheld.state.ms
            handheld.tap(0, role, 400)
            times[kind].append(handheld.state.last_change_ms - began)
    return max(times[step]), max(times[screen])
