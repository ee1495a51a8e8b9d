"""Every figure in docs/measurements.md, beside what it has to reach."""

import itertools
import os
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from host_tools import record
from host_tools.arena.matches import Masher, Player, matches
from host_tools.bench import heap, timing
from host_tools.bench.window import measure_window
from host_tools.emulator import cache
from spit.play.terms import Terms
from spit.rules.reading import read_rules

MATCHES = 400


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str = ""
    met: bool = True


def at_most(name: str, value: float, most: float, unit: str, digits: int = 0) -> Figure:
    return Figure(name, f"{value:.{digits}f}{unit}", f"at most {most}{unit}", value <= most)


def at_least(name: str, value: float, least: float, unit: str, digits: int = 0) -> Figure:
    return Figure(name, f"{value:.{digits}f}{unit}", f"at least {least}{unit}", value >= least)


def between(name: str, percent: float, least: int, most: int) -> Figure:
    return Figure(name, f"{percent:.0f}%", f"{least}% to {most}%", least <= percent <= most)


def fits(name: str, did: bool, kilobytes: int) -> Figure:
    return Figure(name, "runs" if did else "fails", f"in {kilobytes} KB", did)


def on_the_emulator(uf2: Path) -> Iterator[Figure]:
    cache.prepare()
    with ThreadPoolExecutor(os.cpu_count()) as pool:  # each is a Node.js process
        against_level_5 = pool.submit(timing.race, uf2, 5)
        two_people = pool.submit(timing.race, uf2)
        baseline = pool.submit(timing.baseline_ms, uf2)
        classic = pool.submit(heap.classic_fits, uf2, 72)
        everything = pool.submit(heap.everything_fits, uf2, 96)
        others = [pool.submit(job, uf2) for job in (heap.table_bytes, timing.start_ms, timing.table_ms)]
        menus = pool.submit(timing.menu_ms, uf2)

        race, races = two_people.result(), (two_people.result(), against_level_5.result())
        median = statistics.median(race.latencies[0] + race.latencies[1])
        a, b = map(statistics.median, race.latencies)
        yield Figure("Button to last pixel, median: baseline", f"{baseline.result():.1f} ms")
        yield Figure("Button to last pixel, median: Spit", f"{median:.2f} ms")
        yield at_least("Sooner than the baseline", baseline.result() / median, 8, " times", 1)
        yield at_most("Worst of 200, two people", max(race.latencies[0] + race.latencies[1]), 10, " ms", 1)
        yield at_most("Worst of 200, against level 5", max(races[1].latencies[0]), 10, " ms", 1)
        yield at_most("Difference between the seats' medians", abs(a - b), 0.3, " ms", 2)
        yield at_most(
            "Allocated in a round", max(abs(n) for run in races for n in run.allocated), 0, " bytes"
        )
        yield at_least("Asleep while waiting for a press", 100 * race.asleep_ms / race.waited_ms, 80, "%")
        yield Figure("Free heap at the title screen", f"{race.free} bytes")
        yield fits("A two-player classic match", classic.result(), 72)
        yield fits("Every game, menus, lessons, computers", everything.result(), 96)
        yield at_most("A table's state", others[0].result(), 512, " bytes")
        yield at_most("code.py to the title screen", others[1].result(), 400, " ms")
        yield at_most("Drawing the whole table", others[2].result(), 60, " ms", 1)
        yield at_most("Slowest step in a menu", menus.result()[0], 50, " ms")
        yield at_most("Slowest new menu screen", menus.result()[1], 250, " ms")


def _percent_won(rules: str, a: Player, b: Player, even: bool = False, games: int = MATCHES) -> float:
    terms = Terms(*read_rules(rules))
    terms.even_up = even
    winners = [
        played.referee.table.winners() for played in itertools.islice(matches(terms, (a, b), 1), games)
    ]
    return 100 * winners.count([0]) / (games - winners.count([]))


def of_the_players() -> Iterator[Figure]:
    for level in range(2, 6):
        yield at_least(
            f"Level {level} beats level {level - 1}", _percent_won("classic", level, level - 1), 70, "%"
        )
    for game in "classic", "four", "speed":  # three standard errors either way
        yield between(f"Seat a wins between equals, {game}", _percent_won(game, 3, 3, games=1000), 45, 55)
    for rate in 1, 5, 10, 20:
        yield at_most(
            f"mash:{rate} beats level 2", _percent_won("classic", Masher(rate), 2, games=200), 20, "%"
        )
    yield between("Level 2 beats level 4, evened up", _percent_won("classic", 2, 4, even=True), 35, 65)


def on_this_computer() -> Iterator[Figure]:
    began = time.process_time()
    _percent_won("classic", 3, 3)
    yield at_least("spit sim, classic", 60 * MATCHES / (time.process_time() - began), 1000, " a minute")
    window = measure_window()
    yield at_least("The window, drawing to memory", window.frames_a_second, 60, " frames a second")
    yield Figure("The window, idle", f"{window.idle_cpu_share:.0%} of a core")
    # In pairs, so that a slow spell of the computer falls on both lengths.
    ratios = [_replay_seconds(50_000) / _replay_seconds(5000) for _ in range(9)]
    yield at_most(
        "Replaying ten times the moves takes",
        statistics.median(ratios),
        13,
        " times",
        1,
    )


def _replay_seconds(moves: int) -> float:
    """Spoons, passing for ever, is a record of any length."""
    text = "spit-record 1\nrules spoons\nseed 1\n0 deal\n" + "".join(
        f"{n} {'abcd'[n % 4]} pass 0\n" for n in range(moves)
    )
    began = time.process_time()
    assert not record.replay(text).error
    return time.process_time() - began
