"""The page's figures for `spit bench`, from headless Chromium at a tablet's size."""

import gzip
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from host_tools.web import server, site
from host_tools.workshop.bench.figures import Figure, at_least, at_most
from host_tools.workshop.visit import Visit, chromium, device
from spit.play.stages import PICK, RACE, READY
from spit.rules.race import SIDE

VISITS, TAPS, SLOWER = 5, 40, 4
FEWEST = 10  # of the taps, during a flight and during a drag
PROBES = Path(__file__).with_name("probes.js")
_MIDDLE = "[layout.centre_x, layout.centre_y, layout.width - 2 * layout.centre_x, layout.centre_h]"
_CARDS = "[(seat, at) for seat in range(2) for at in range(5) if {}]"
_FITTING = _CARDS.format("scene.referee.seats[seat].choices >> at & 1")
_EITHER = _CARDS.format(f"len({{scene.referee.table.target(seat * {SIDE} + at, to) for to in (0, 1)}}) > 1")
_HELD = "[(held.seat, held.place) for held in host.touch._held.values()]"
_LOOK = f"[scene.referee.stage, {_FITTING}, {_EITHER}, {_HELD}]"


class Tap(NamedTuple):
    drawn: bool  # whether the centre had changed in the next frame
    work_ms: float
    flying: bool  # whether another card was in the air
    dragging: bool


def in_a_browser() -> Iterator[Figure]:
    with server.Server(site.files(), "127.0.0.1", 0).in_the_background() as address, chromium() as browser:
        yield at_most("A first visit, compressed", first_visit_bytes(browser) / 1000, 1000, " KB")
        yield at_most("To the title, median", title_ms(browser, address), 1500, " ms")
        found = taps(browser, address)
        for name, drawn in (
            ("Taps drawn by the next frame, slowed", [tap.drawn for tap in found]),
            ("Of those during a flight", [tap.drawn for tap in found if tap.flying]),
            ("Of those during a drag", [tap.drawn for tap in found if tap.dragging]),
        ):
            yield at_least(name, 100 * sum(drawn) / len(drawn), 100, "%")
        work_ms = [tap.work_ms for tap in found]
        yield at_most("That frame's work, median", statistics.median(work_ms), 16, " ms", 1)
        yield Figure("That frame's work, worst", f"{max(work_ms):.1f} ms")
        for name, grown in growth(browser, address, 60).items():
            yield at_most(f"Growth in an hour: {name}", grown / 1000, 100, " KB")


def first_visit_bytes(browser: Browser) -> int:
    """All that is fetched until it is ready for use offline, as a host that uses gzip would send it."""
    serving = server.Server(site.files(), "127.0.0.1", 0)
    with serving.in_the_background() as address, device(browser, "tablet") as context:
        Visit(context, address).kept()
    return sum(len(gzip.compress(serving.site[name])) for name in serving.sent)


def title_ms(browser: Browser, address: str) -> float:
    times: list[float] = []
    for _ in range(VISITS):
        with device(browser, "tablet", virtual_clock=False) as context:
            page = context.new_page()
            page.wait_for_timeout(1000)  # for the browser's own start, which is not the page's
            page.goto(address)
            page.wait_for_selector("#message[hidden]", state="attached")
            times.append(page.evaluate("performance.getEntriesByName('spit-ready')[0].startTime"))
    return statistics.median(times)


def taps(browser: Browser, address: str) -> list[Tap]:
    """Fingers play both seats. The mouse drags any card that fits both piles, for as long as others fit."""
    with device(browser, "tablet", virtual_clock=False) as context:
        context.add_init_script(path=PROBES)
        tab = Visit(context, address + "?rules=classic&seed=13")
        cards = {(seat, place): tab.card(seat, place) for seat in range(2) for place in range(5)}
        pads = [tab.point(seat, "layout.pads[0][0] + 99", "layout.pads[0][1] + 50") for seat in range(2)]
        middle = tab.ask(_MIDDLE)
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        found: list[Tap] = []
        while len(found) < TAPS or min(sum(t.flying for t in found), sum(t.dragging for t in found)) < FEWEST:
            stage, *lists = tab.ask(_LOOK)
            fitting, either, held = ([(seat, place) for seat, place in each] for each in lists)
            plays = [card for card in fitting if card not in held]
            if stage in (READY, PICK):
                tab.touch(*([cards[0, 0], cards[1, 0]] if stage == READY else pads))
                tab.touch()
            elif stage != RACE or not plays:
                tab.page.mouse.up()
            elif either and not held and len(plays) > 1:
                tab.page.mouse.up()
                tab.page.mouse.move(*cards[either[0]])
                tab.page.mouse.down()
            else:
                card = plays[-(len(found) % 2)]
                tab.page.evaluate("(given) => watchNextTap(...given)", [middle, card in either])
                tab.touch(cards[card])
                tab.touch()
                found.append(Tap(*tab.page.evaluate("tapped")))
            tab.page.wait_for_timeout(300)
        return found


def growth(browser: Browser, address: str, minutes: int) -> dict[str, int]:
    """Bytes, over so many minutes of demos that follow the first ten, by a virtual clock."""
    with device(browser, "tablet") as context:
        context.add_init_script(path=PROBES)
        tab = Visit(context, address + "?demo=5&seed=1")
        before, after = _memory_after(tab, 10), _memory_after(tab, minutes)
    return {name: after[name] - before[name] for name in before}


def _memory_after(tab: Visit, minutes: int) -> dict[str, int]:
    for _ in range(minutes * 6):
        tab.wait(10_000)
    tab.ask("__import__('gc').collect()")  # which is done as the call returns
    tab.devtools.send("Runtime.discardConsoleEntries")
    tab.devtools.send("HeapProfiler.collectGarbage")
    return {
        "Python's heap": tab.ask("__import__('gc').mem_alloc()"),
        "WebAssembly": tab.page.evaluate("wasmMemory.buffer.byteLength"),
        "JavaScript": tab.devtools.send("Runtime.getHeapUsage")["usedSize"],
    }
