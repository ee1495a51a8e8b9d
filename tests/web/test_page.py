"""The page on a computer, its address, its saves, and installing it."""

import base64
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from host_tools.boards import BOARDS
from host_tools.web import site
from host_tools.workshop.visit import Visit, device
from rig import Rig
from spit.catalogue import words
from spit.play.roles import RIGHT

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("name", sorted(BOARDS))
def test_a_handheld_shows_the_simulators_pixels_and_its_buttons_work(play, name):
    tab = play(f"?board={name.upper()}", "computer")
    tab.picture(f"board-{name}")
    address = tab.page.evaluate("document.querySelector('canvas').toDataURL()")
    shown = Image.open(BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
    simulated = Rig(name).boot().glass.memory
    assert max(most for _, most in ImageChops.difference(shown, simulated).getextrema()) <= 1
    assert tab.page.locator(".view >> nth=0 >> .cap").count() == len(BOARDS[name].buttons)
    key = tab.ask(f"scene.dialogue.presenter.seating.keys_for(0, {RIGHT})[0]")
    tab.read().page.mouse.click(*tab.control(f".view >> nth=0 >> [data-button='{key}']"))
    tab.wait(100)
    assert tab.ask("scene.dialogue.ends[0].page.title") == words.WHO_ARE_YOU and tab.page.is_hidden("#pages")


def test_a_link_shares_a_deal_and_a_demo_plays_itself(play):
    tab = play("?rules=Spoons+three&seed=1_234&demo", "tablet")
    tab.wait(8000)
    tab.picture("tablet-spoons")
    assert tab.log[0].startswith("@spit ready") and all("\n" not in line for line in tab.log)
    assert {"@spit rec rules spoons three outright", "@spit rec seed 1234"} <= set(tab.log)
    assert len(tab.moves()) > 2


def test_a_bad_value_is_named_as_text(play, served):
    tab = play()
    for query, said in {
        "rules=<b>snap</b>": 'rules = "<b>snap</b>" is wrong: choose classic (+slap +stack +doubles), four',
        "rules=speed+slap&language=es": 'En la dirección, rules = "speed slap" no vale: elige classic',
        "demo=6": 'demo = "6" is wrong: give a whole number from 0 to 5',
        "board=../<i>": 'board = "../<i>" is wrong: choose displaypack2',
        "seed=-1": 'seed = "-1" is wrong: give a whole number from 0 to 1073741823.',
        "seed=" + "0" * 300: f'seed = "{"0" * 24}" is wrong: give a whole number',
    }.items():
        tab.go(f"{served.address}?{query}")
        assert said in tab.page.inner_text("#words") and not tab.page.locator("#words *").count()
    assert tab.page.locator("#again").evaluate("(link) => link.href") == served.address


def test_a_match_survives_a_reload(play):
    tab = play("?seed=5").to_the_title()
    tab.agree()
    cards = tab.ask("list(scene.referee.table.top)")
    tab.go(tab.page.url.replace("seed=5", "seed=6"))
    tab.picture("phone-carry-on")
    assert tab.agree().ask("list(scene.referee.table.top)") == cards


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no'); } })",
        "Storage.prototype.setItem = () => { throw new DOMException('full'); }",
    ],
)
def test_with_storage_refused_it_plays_and_says_that_it_cannot_save(play, refusal):
    tab = play(script=refusal).to_the_title()
    tab.picture("phone-no-storage")
    assert tab.agree().doing() == "match"
    assert "cannot save" in tab.page.inner_text("#notice")


def test_the_written_site_works_from_a_plain_file_host_and_can_be_installed(built, tmp_path, browser):
    site.write(built, tmp_path / "deep" / "er")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as plain, device(browser, "phone") as context:
        threading.Thread(target=plain.serve_forever, daemon=True).start()
        try:
            tab = Visit(context, f"http://127.0.0.1:{plain.server_port}/deep/er/index.html")
            assert tab.page.is_hidden("#message")
            tab.kept()
            assert not tab.devtools.send("Page.getAppManifest")["errors"]
            faults = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        finally:
            plain.shutdown()
