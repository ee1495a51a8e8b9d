"""A visit to the page in headless Chromium, for tests and the bench. It needs Playwright."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from host_tools.plumbing.errors import Failure
from host_tools.workshop import NO_BROWSER, chromium_path

# CSS pixels across and down, and the screen's own pixels in each.
SCREENS = {
    "tablet": (820, 1180, 2),
    "tablet-wide": (1180, 820, 2),
    "phone": (360, 740, 3),
    "small-phone": (320, 568, 2),
    "phone-wide": (740, 360, 3),
    "computer": (1280, 800, 1),
}
Point = tuple[float, float]
MAIN = "import(boot.folder + 'main.js')"
KEPT = """new Promise((resolve, reject) => {
    const look = (list) => list.getEntriesByName('spit-kept').length && resolve();
    new PerformanceObserver(look).observe({ type: 'mark', buffered: true });
    AbortSignal.timeout(30_000).onabort = () => reject(new Error('It was never kept.'));
})"""


@contextlib.contextmanager
def chromium(*switches: str) -> Iterator[Browser]:
    if (path := chromium_path()) is None:
        raise Failure(NO_BROWSER)
    with sync_playwright() as driver, driver.chromium.launch(executable_path=path, args=switches) as browser:
        yield browser


def device(browser: Browser, screen: str, virtual_clock: bool = True) -> BrowserContext:
    """A browser context of this screen's size, with nothing stored or cached."""
    (width, height, density), touch = SCREENS[screen], screen != "computer"
    context = browser.new_context(
        viewport={"width": width, "height": height},
        device_scale_factor=density,
        has_touch=touch,
        is_mobile=touch,
    )
    if virtual_clock:
        context.add_init_script(path=Path(__file__).with_name("virtual_clock.js"))
    return context


class Visit:
    """One tab, open at the page."""

    def __init__(self, context: BrowserContext, address: str) -> None:
        self.page = context.new_page()
        self.log: list[str] = []
        self.errors: list[str] = []
        self.page.on("console", lambda message: self.log.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.devtools = context.new_cdp_session(self.page)
        self.go(address)

    def go(self, address: str) -> None:
        """Returns once the game, or a reason why not, is on show."""
        self.page.goto(address)
        self.page.wait_for_selector(
            "#message[hidden], #again:not([hidden]), #here:not([hidden])", state="attached"
        )

    def kept(self) -> None:
        """Returns once this build is kept for use offline."""
        self.page.evaluate(KEPT)

    def ask(self, expression: str) -> Any:  # noqa: ANN401
        """The value of some Python in the page, where `app`, `scene` and `layout` are the firmware's."""
        code = (
            "import json\nfrom host_tools.web.inside.host import host\n"
            f"app = host.app; scene = app.scene; layout = app.panel.layout; answer = json.dumps({expression})"
        )
        return json.loads(self.in_python("python.runPython(given), python.globals.get('answer')", code))

    def in_python(self, javascript: str, given: object = None) -> Any:  # noqa: ANN401
        """The value of some JavaScript that has MicroPython as `python`."""
        return self.page.evaluate(f"(given) => {MAIN}.then(({{ python }}) => ({javascript}))", given)

    def wait(self, ms: int) -> None:
        """Lets time pass on the virtual clock."""
        self.page.evaluate("(ms) => advance(ms)", ms)

    def point(self, seat: int, x: str, y: str) -> Point:
        """Where on the page a seat sees a place. `x` and `y` are as for `ask`."""
        across, down, turn = self.ask(f"[({x}) / layout.width, ({y}) / layout.height, app.seating.turn]")
        if (turn + 2 * seat) & 2:
            across, down = 1 - across, 1 - down
        box = self.page.evaluate("document.querySelector('canvas').getBoundingClientRect().toJSON()")
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def card(self, seat: int, place: int) -> Point:
        x = f"layout.row_x({place}, scene.referee.table.places) + layout.card_w / 2"
        return self.point(seat, x, "layout.row_y + layout.card_h / 2")

    def touch(self, *points: Point) -> None:
        """Puts these fingers down together, or with none lifts them all."""
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        kind = "touchStart" if points else "touchEnd"
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def slide(self, *points: Point) -> None:
        """Moves the fingers that are down to these places."""
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": fingers})
