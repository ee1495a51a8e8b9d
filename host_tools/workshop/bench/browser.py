"""The page's figures for `spit bench`, from headless Chromium at a tablet's size."""

import gzip
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from host_tools.web import server, site
from host_tools.web.visit import Visit, chromium, device
from host_tools.workshop.bench.figures import Figure, at_least, at_most
from spit.play.stages import PICK, RACE, READY

VISITS, TAPS, SLOWER = 5, 40, 4
PROBES = Path(__file__).with_name("probes.js")
_MIDDLE = "[layout.centre_x, layout.centre_y, layout.width - 2 * layout.centre_x, layout.centre_h]"
_LOOK = "[scene.referee.stage, [seat.choices for seat in scene.referee.seats]]"


def in_a_browser() -> Iterator[Figure]:
    with server.Server(site.files(), "127.0.0.1", 0).in_the_background() as address, chromium() as browser:
        yield at_most("A first visit, compressed", first_visit_bytes(browser) / 1000, 1000, " KB")
        yield at_most("To the title, median", title_ms(browser, address), 1500, " ms")
        drawn, work_ms = zip(*taps(browser, address), strict=True)
        yield at_least("Taps drawn by the next frame, slowed", 100 * sum(drawn) / len(drawn), 100, "%")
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


def taps(browser: Browser, address: str) -> list[tuple[bool, float]]:
    """For each play, whether the centre had changed in the next frame, and how long the script took."""
    with device(browser, "tablet", virtual_clock=False) as context:
        context.add_init_script(path=PROBES)
        tab = Visit(context, address + "?rules=classic&seed=1")
        cards = [[tab.card(seat, place) for place in range(5)] for seat in range(2)]
        pile = tab.point(0, "layout.centre_x + layout.cap", "layout.lane_y - layout.cap")
        middle = tab.ask(_MIDDLE)
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        found: list[tuple[bool, float]] = []
        while len(found) < TAPS:
            stage, choices = tab.ask(_LOOK)
            seat = len(found) % 2 if all(choices) else int(not choices[0])
            if stage == RACE and choices[seat]:
                tab.page.evaluate("(box) => watchNextTap(box)", middle)
                tab.touch(cards[seat][choices[seat].bit_length() - 1])
                found.append(tab.page.evaluate("tapped"))
            elif stage in (READY, PICK):
                tab.touch(*([cards[0][0], cards[1][0]] if stage == READY else [pile]))
            if stage in (READY, PICK) or (stage == RACE and choices[seat]):
                tab.touch()
            tab.page.wait_for_timeout(250)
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
