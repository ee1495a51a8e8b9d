"""Every figure in docs/measurements.md, beside what it has to reach."""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from host_tools import record
from host_tools.arena.trials import Trial, percent_won
from host_tools.emulator import supplies
from host_tools.flashing import image
from host_tools.packing import payload
from host_tools.workshop.bench import heap, timing
from host_tools.workshop.bench.window import measure_window

MATCHES = 400
SPARE_KB = 20  # that each board must leave on the smallest drive that it is meant for
DRIVES = dict.fromkeys(("duel", "displaypack2", "waveshare13"), "raspberry_pi_pico_w") | {
    "duelxl": "raspberry_pi_pico"
}
HEAPS: tuple[tuple[str, Callable[[Path, int, str], bool], str, int], ...] = (
    *(
        (f"A two-player match, seed {n}", partial(heap.classic_fits, seed=n), "duel", heap.MATCH_KB)
        for n in (1, 2, 7)
    ),
    ("Everything on duel", heap.everything_fits, "duel", heap.EVERYTHING_KB),
    ("Everything on duelxl", heap.everything_fits, "duelxl", heap.EVERYTHING_ON_DUELXL_KB),
)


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
    supplies.prepare()
    with ThreadPoolExecutor(os.cpu_count()) as pool:  # each is a Node.js process
        races = {board: _start_races(pool, uf2, board) for board in ("duel", "duelxl")}
        baseline, menus = pool.submit(timing.baseline_change, uf2), pool.submit(timing.menu_ms, uf2)
        own = pool.submit(timing.own_change, uf2)
        motions = [pool.submit(timing.motion_ms, uf2, board) for board in races]
        others = [pool.submit(job, uf2) for job in (heap.table_bytes, timing.start_ms, timing.table_ms)]
        heaps = [(name, most, pool.submit(job, uf2, most, board)) for name, job, board, most in HEAPS]

        race = races["duel"]["two people"].result()
        median, (a, b) = statistics.median(race.times()), map(statistics.median, race.latencies)
        yield Figure("The baseline: two thirds of the change", f"{baseline.result().two_thirds_ms:.1f} ms")
        yield Figure("The baseline: all of the change", f"{baseline.result().all_ms:.1f} ms")
        yield at_most("Button to two thirds of the change", own.result().two_thirds_ms, 7.5, " ms", 1)
        yield at_most("Button to all of the change", own.result().all_ms, 9.5, " ms", 1)
        yield at_most("Button to last rank, median", median, 5.5, " ms", 2)
        for name, run in races["duel"].items():
            yield at_most(f"Worst of {timing.PLAYS}, {name}", max(run.result().times()), 12, " ms", 1)
        yield at_most("Difference between the seats' medians", abs(a - b), 0.3, " ms", 2)
        large = [run.result().times() for run in races["duelxl"].values()]
        yield at_most("duelxl: button to last rank, median", statistics.median(large[0]), 10, " ms", 1)
        yield at_most("duelxl: worst of all three runs", max(map(max, large)), 16, " ms", 1)
        yield at_most("Button to the end of its motion", max(run.result()[0] for run in motions), 200, " ms")
        yield at_least("Motion", 1000 / max(run.result()[1] for run in motions), 30, " frames a second")
        allocated = [n for runs in races.values() for run in runs.values() for n in run.result().allocated]
        yield at_most("Allocated in a round", max(map(abs, allocated)), 0, " bytes")
        yield at_least("Asleep once the table is still", 100 * race.still.share(), 80, "%")
        yield Figure("Asleep between plays, motion included", f"{race.waiting.share():.0%}")
        yield Figure("Free heap at the title screen", f"{race.free} bytes")
        for name, kilobytes, did in heaps:
            yield fits(name, did.result(), kilobytes)
        yield at_most("A table's state", others[0].result(), 512, " bytes")
        yield at_most("code.py to the title screen", others[1].result(), 385, " ms")
        yield at_most("Drawing the whole table", others[2].result(), 105, " ms", 1)
        yield at_most("Slowest step on a page", menus.result()[0], 50, " ms")
        yield at_most("A new page, median", menus.result()[1], 90, " ms")
        yield at_most("Slowest new page", menus.result()[2], 200, " ms")


def _start_races(pool: ThreadPoolExecutor, uf2: Path, board: str) -> dict[str, Future[timing.Race]]:
    return {
        "two people": pool.submit(timing.race, uf2, board),
        "during motion": pool.submit(timing.race, uf2, board, 0, timing.IN_MOTION),
        "against level 5": pool.submit(timing.race, uf2, board, 5, timing.BRISK),
    }


def _of_the_installs() -> Iterator[Figure]:
    for board, drive in DRIVES.items():
        left = image.room_left(drive, board, payload.files(board, True))
        yield at_least(f"Left on a {drive} by {board}", left / 1024, SPARE_KB, " KB")


def on_this_computer() -> Iterator[Figure]:
    yield from _of_the_installs()
    began = time.process_time()
    percent_won(Trial("classic", "3", "3"), MATCHES)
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
