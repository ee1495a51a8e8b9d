"""The page in a browser's own language, and in a theme."""

import gzip
import io
from pathlib import Path

import pytest
from PIL import Image

from host_tools import languages
from host_tools.art.theme import reading
from host_tools.web import site
from spit.catalogue import words

from . import hosts

pytestmark = pytest.mark.browser
EXAMPLE = Path(__file__).parents[2] / "docs/theme/space.toml"
OFFLINE = "Object.defineProperty(navigator, 'onLine', { value: false })"


def speaking(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)}, configurable: true }})"


def language_of(tab):
    """The page's words and the game's have to agree."""
    code = tab.playing().page.get_attribute("html", "lang")
    said = {english: each.text for english, each in languages.translations(code).items()}
    assert tab.page.text_content("#load") == said.get("Load a backup", "Load a backup")
    assert tab.ask(f"app.panel.say({words.SETTINGS})") == said.get("Settings", "Settings")
    return code


@pytest.mark.parametrize(
    ("query", "tags", "code"),
    [("", ["ja", "es-MX", "en"], "es"), ("", ["ja"], "en"), ("?language=FR&board=pybadge", ["de"], "fr")],
)
def test_it_follows_the_address_or_else_the_browser(play, query, tags, code):
    assert play(query, script=speaking(*tags)).playing().page.get_attribute("html", "lang") == code


def test_a_first_visit_fetches_one_language_and_then_works_offline_in_it(play, host):
    tab = play(script=speaking("de-AT"))
    tab.kept()
    assert sum(len(gzip.compress(host.site[name])) for name in host.sent) < 1_000_000
    assert "Überspringen" in tab.page.locator("#table").aria_snapshot()
    tab.picture("phone-german")
    host.habits = [hosts.down]
    tab.devtools.send("Network.clearBrowserCache")
    tab.page.add_init_script(speaking("fr"))
    tab.go(host.address)
    assert language_of(tab) == "de"
    tab.page.add_init_script(OFFLINE)
    tab.go(host.address)
    assert language_of(tab) == "de"
    tab.settings().page.click(".page [data-extra=language]")
    tab.page.click("text=Español")
    tab.page.wait_for_selector("#languages-words:has-text('offline')")
    assert language_of(tab) == "de"


def test_a_choice_outlasts_the_visit_and_the_network_and_keeps_the_saves(play, host):
    tab = play("?language=de").to_the_title()
    tab.kept()
    saves = tab.stored()
    tab.settings().page.click(".page [data-extra=language]")
    tab.picture("phone-languages", "#languages")
    with tab.page.expect_navigation(url=host.address):
        tab.page.click("text=Français")
    tab.page.wait_for_selector("html[lang=fr] #pages")
    host.habits = [hosts.down]
    tab.devtools.send("Network.clearBrowserCache")
    tab.go(host.address)
    assert language_of(tab) == "fr" and tab.stored() == saves


def test_a_theme_reaches_the_game_and_the_page_round_it(play, served, monkeypatch):
    monkeypatch.setattr(site, "SHAPES", ["tall"])  # since painting is slow
    monkeypatch.setattr(site, "BOARDS", {"pybadge": site.BOARDS["pybadge"]})
    served.publish(site.files(reading.load(EXAMPLE).in_language("es")))
    tab = play("?rules=speed", script=speaking("ja"))
    assert tab.page.get_attribute("html", "lang") == "es"
    assert tab.ask(f"[app.panel.say(n) for n in ({words.NAME + 2}, {words.NAME})]") == ["Zoë", "Rosa"]
    tab.picture("phone-theme")
    shown = Image.open(io.BytesIO(tab.page.screenshot(scale="css"))).convert("RGB")
    felt, colours = (41, 45, 123), shown.getcolors(1 << 20)
    assert felt in [colour for _, colour in colours]
    for colour in max(colours)[1], shown.getpixel((1, 1)):  # the cloth is darker towards its edges
        assert colour == pytest.approx([level * colour[2] / felt[2] for level in felt], abs=1)
