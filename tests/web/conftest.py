import os
from pathlib import Path

import pytest

from host_tools.web import server, site
from host_tools.workshop import visit
from spit.catalogue import words
from spit.play.stages import PAUSED, RACE

from . import hosts

FOLDER = "games/my%20spit/"  # every test visits the site in a subfolder
DEAF_MS = """(max([end.deaf_until for end in scene.dialogue.ends]) - app.now() if scene.dialogue else
    max([0] + [each.deaf_until for each in host.touch.overlay.hotspots]) - app.device.ticks())"""
# Chromium takes a second to start its address bar for each test. The switch replaces Playwright's own, so
# the names after the first line are what that turns off.
UNWANTED = """WebUIOmniboxPopup WebUIOmniboxAimPopup
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning"""


class Player(visit.Visit):
    """Taps what is on the screen, knowing nothing of how the page finds what lies under a finger."""

    def tap(self, *points):
        """After time to read whatever is new."""
        return self.read().jab(*points)

    def read(self):
        self.wait(max(0, self.ask(DEAF_MS)))
        return self

    def jab(self, *points):
        self.touch(*points)
        self.wait(40)
        self.touch()
        self.wait(60)
        return self

    def drag(self, start, *points):
        self.touch(start)
        for point in points:
            self.wait(20)
            self.slide(point)
        self.touch()
        self.wait(60)
        return self

    def racing(self):
        """From a deal or a pause, with two people."""
        if self.stage() == PAUSED:
            return self.agree().until(RACE)
        return self.tap(self.card(0, 0), self.card(1, 0)).until(RACE)

    def a_play(self):
        """A seat, and a place in its row whose card fits."""
        choices = self.ask("[seat.choices for seat in scene.referee.seats]")
        seat = int(not choices[0])
        return seat, choices[seat].bit_length() - 1

    def doing(self):
        return self.page.get_attribute("#table", "data-doing")

    def title(self, far=0):
        return self.page.inner_text(f".page[data-far='{far}'] h1")

    def agree(self):
        """Each end taps its way on."""
        middles = """[...document.querySelectorAll('.page .go')].map((each) => each.getBoundingClientRect())
            .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
        return self.tap(*self.page.evaluate(middles))

    def centre(self, seat, side):
        return self.point(seat, f"layout.width / 2 + {side - 0.5} * layout.centre_w", "layout.lane_y - 20")

    def on(self, wanted, seat=0):
        """The middle of a button at that end, by the number of its words, or at the table its role."""
        return self.page.evaluate(
            """([id, far]) => {
                const ids = `:is(button[data-word="${id}"], .hotspot[data-id="${id}"])`;
                const box = document.querySelector(`[data-far="${far}"] ${ids}`).getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            [wanted, seat],
        )

    def control(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def choose(self, *wanted, seat=0):
        for each in wanted:
            self.tap(self.on(each, seat))
        return self

    def to_the_title(self):
        """Past the offer of a lesson."""
        return self.choose(words.SKIP)

    def with_company(self):
        """From the title, by way of a match between two, after which the title has a half for each."""
        self.agree().tap(self.control(".near .pause")).choose(words.GIVE_UP, words.YES_GIVE_UP).wait(4000)
        return self.choose(words.HOME).choose(words.HOME, seat=1)

    def settings(self):
        """From the title, or the offer of a lesson."""
        if self.page.is_visible(f"[data-word='{words.SKIP}']"):
            self.to_the_title()
        return self.menu().choose(words.SETTINGS).read()

    def menu(self, seat=0):
        return self.choose(words.MENU, seat=seat)

    def way_in(self, game):
        """From the title, as two grown-up guests, as far as choosing this game."""
        guest = words.GUEST, words.AGE
        return self.menu().choose(words.PLAY, *guest, words.A_FRIEND, *guest, words.GAME_NAME + game)

    def show(self, visible):
        """Brings the tab to the front, or hides it."""
        self.page.evaluate(
            """(hidden) => {
                Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
                document.dispatchEvent(new Event('visibilitychange'));
            }""",
            not visible,
        )
        return self

    def playing(self):
        """Waits until it is in charge of the saves, which other tabs hand over in real time."""
        self.page.wait_for_selector("#message", state="hidden")
        return self

    def stored(self, key="spit-saves"):
        return self.page.evaluate("(key) => localStorage.getItem(key)", key)

    def downloaded(self, selector):
        with self.page.expect_download() as download:
            self.page.click(selector)
        return Path(download.value.path()).read_text()

    def stage(self):
        return self.ask("scene.referee.stage")

    def until(self, stage):
        for _ in range(100):
            if self.stage() == stage:
                return self
            self.wait(200)
        raise AssertionError(f"stage {stage} never came")

    def moves(self):
        return [line.split()[2:] for line in self.log if line.startswith("@spit rec ") and line[10].isdigit()]

    def picture(self, name, showing=None):
        """Checks that this, or the table, is on show. SPIT_SCREENSHOTS names a folder for looking at them."""
        shown = self.page.is_visible(showing) if showing else self.page.is_hidden("#message")
        assert shown, self.page.inner_text("#words")
        if folder := os.environ.get("SPIT_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"), scale="css")


@pytest.fixture(scope="session")
def built():
    return site.files()


@pytest.fixture(scope="session")
def browser():
    with visit.chromium("--disable-features=" + ",".join(UNWANTED.split())) as browser:
        yield browser


@pytest.fixture
def served(built):
    serving = server.Server({}, "127.0.0.1", 0)

    def publish(files):
        serving.site = {FOLDER + name: content for name, content in files.items()}

    serving.publish = publish
    publish(built)
    with serving.in_the_background() as address:
        serving.address = address + FOLDER
        yield serving


@pytest.fixture
def host(served):
    """The same server, which takes on whatever `habits` it is given."""
    served.RequestHandlerClass, served.habits = hosts.Handler, []
    return served


@pytest.fixture
def play(browser, served):
    """Opens a tab. A test's tabs are all on one device, and may ask nothing of any other site."""
    contexts, tabs, asked = [], [], []

    def open_tab(query="", screen="phone", script=""):
        if not contexts:
            contexts.append(visit.device(browser, screen))
            contexts[0].on("request", lambda request: asked.append(request.url))
        if script:
            contexts[0].add_init_script(script)
        tabs.append(Player(contexts[0], served.address + query))
        return tabs[-1]

    yield open_tab
    errors = [error for tab in tabs for error in tab.errors]
    crashes = [line for tab in tabs for line in tab.log if line.startswith(("@spit crash", "@spit dropped"))]
    for context in contexts:
        context.close()
    assert not errors and not crashes
    assert [url for url in asked if not url.removeprefix("blob:").startswith(served.address[:-16])] == []
