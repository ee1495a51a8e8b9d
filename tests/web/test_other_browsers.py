"""A match and a reload in the system's Firefox and WebKit, which is Safari's engine, through Selenium."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from host_tools import backup
from host_tools.workshop import visit
from spit.rules import GAMES
from spit.saves import MATCH, SETUP, Saves
from spit.settings import GAME, LESSON_OFFERED, setup_from

from . import hosts
from .conftest import Player

pytestmark = [pytest.mark.browser, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]
CLOCK = Path(visit.__file__).with_name("virtual_clock.js").read_text()
LISTEN = """window.heard = [];
    console.log = console.error = (line) => heard.push(String(line));
    onerror = onunhandledrejection = (fault) => heard.push(`@spit crash ${fault.reason ?? fault}`);"""
CARDS = "list(scene.referee.table.top)"
CHOICES = "[seat.choices for seat in scene.referee.seats] if scene.doing() == 'match' else None"
SHADES = """(() => {
    const canvas = document.querySelector('canvas'), { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    return new Set(new Uint32Array(data.buffer)).size;
})()"""


def program(name, *others):
    found = shutil.which(name) or next(filter(None, map(shutil.which, others)), None)
    if not found:
        (pytest.fail if os.environ.get("SPIT_NEED_BROWSERS") else pytest.skip)(f"{name} is not installed")
    return found


@contextlib.contextmanager
def firefox():
    """As a tablet."""
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # so that it calls nobody
    options.set_preference("ui.primaryPointerCapabilities", 1)  # coarse
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.set_window_size(700, 1000)
        yield driver, "touch"


@contextlib.contextmanager
def webkit():
    """As a computer. It cannot run without a display."""
    path = program("WebKitWebDriver")
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"],
        stdout=subprocess.PIPE,
        text=True,
    ) as display:
        try:
            environment = os.environ | {"DISPLAY": ":" + display.stdout.readline().strip()}
            service = webdriver.WebKitGTKService(path, env=environment)
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver, "mouse"
        finally:
            display.terminate()


class Driven(Player):
    """The other tests' player, with Selenium in place of Playwright. It stands in for its own `page`."""

    def __init__(self, driver, pointer):
        self.page, self.driver, self._pointer = self, driver, PointerInput(pointer, "hand")

    def evaluate(self, script, given=None):
        """By the page's own `eval`, since Firefox gives a driver's script other copies of the modules."""
        call = "const value = window.eval(arguments[0]); return value?.call ? value(arguments[1]) : value;"
        return self.driver.execute_script(call, script, given)

    def started(self):
        """Waits for the game, on a page that has just been loaded."""
        settled = "!window.old && !!document.querySelector('#message[hidden], #again:not([hidden])')"
        WebDriverWait(self.driver, 60, 0.1, [WebDriverException]).until(lambda _: self.evaluate(settled))
        assert self.evaluate("document.getElementById('message').hidden"), self.evaluate("heard")
        return self

    def doing(self):
        return self.ask("scene.doing()")

    def jab(self, *points):
        for x, y in points:
            actions = ActionBuilder(self.driver, mouse=self._pointer, duration=0)
            actions.pointer_action.move_to_location(round(x), round(y)).pointer_down().pointer_up()
            actions.perform()
            self.wait(100)
        return self

    def photograph(self, name):
        if folder := os.environ.get("SPIT_SCREENSHOTS"):
            self.driver.save_screenshot(f"{folder}/{name}.png")

    def play(self, most_cards):
        for _ in range(500):
            choices = self.ask(CHOICES)
            if not choices or not most_cards:
                return self
            if any(choices):
                seat = int(not choices[0])
                self.tap(self.card(seat, choices[seat].bit_length() - 1))
                most_cards -= 1
            self.wait(300 if any(choices) else 1000)
        raise AssertionError("the match never ended")


def saves_for_speed():
    nvm, setup = bytearray(backup.BLANK), setup_from(b"")
    GAME.choose(setup, GAMES.index("speed"))
    LESSON_OFFERED.choose(setup, True)
    Saves(nvm, True, memoryview(bytearray(4096))).put({SETUP: bytes(setup)})
    return nvm.hex()


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_match_is_played_through_a_reload_with_the_host_gone(served, built, start):
    script = f"<script>{CLOCK}{LISTEN} localStorage['spit-saves'] ??= '{saves_for_speed()}'</script><title>"
    served.publish(built | {"index.html": built["index.html"].replace(b"<title>", script.encode(), 1)})
    served.RequestHandlerClass, served.habits = hosts.Handler, [hosts.redirects_to_the_page]
    with start() as (driver, pointer):
        driver.get(served.address + "?seed=7")
        tab = Driven(driver, pointer).started()
        tab.kept()
        tab.photograph(f"{start.__name__}-title")
        tab.agree().racing().play(5)
        cards, heard = tab.ask(CARDS), tab.evaluate("heard")
        assert sum(" play " in line for line in heard) == 5

        served.habits = [hosts.down]
        tab.evaluate("window.old = true, location.reload()")  # a driver's skips the worker
        assert tab.started().agree().ask(CARDS) == cards
        tab.racing()
        assert tab.evaluate(SHADES) > 100
        tab.photograph(start.__name__)
        assert tab.play(100).doing() == "menu"
        tab.photograph(f"{start.__name__}-result")
        heard += tab.evaluate("heard")
        saves = Saves(bytearray.fromhex(tab.stored()), True, memoryview(bytearray(4096)))
    assert not saves.get(MATCH) and [line for line in heard if line.startswith("@spit rec note winner")]
    assert not [line for line in heard if line.startswith("@spit crash")]
