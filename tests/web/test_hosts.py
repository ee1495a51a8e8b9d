"""The page on hosts of many kinds, over bad connections, offline, and from one build to the next."""

import gzip
import json
import threading
import zipfile
from pathlib import Path

import pytest

from host_tools.web import runtime, site
from host_tools.web.inside.tablet import SHAPES
from host_tools.web.page_words import WORDS
from released.test_version_1 import sections
from spit.saves import MATCH, TALLIES

from . import hosts
from .hosts import build_of, only, rebuilt

pytestmark = pytest.mark.browser
RELEASED = Path(__file__).parents[1] / "released/v1_1"
SAVES = bytes.fromhex((RELEASED / "full.hex").read_text()).ljust(4096, b"\xff").hex()
NEW = "spit-0123456789ab"
KEPT_KEYS = "inDatabase('readonly', (store) => store.getAllKeys())"
EMPTY_THE_DATABASE = "inDatabase('readwrite', (store) => store.clear())"
EMPTY_THE_CACHES = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


def until(tab, promise):
    """Waits in real time for some JavaScript to come true."""
    for _ in range(300):
        if tab.page.evaluate(promise):
            return
        tab.page.wait_for_timeout(100)
    raise AssertionError(promise)


def revisit(tab, host, *habits, address=None):
    """With nothing in the browser's own cache. Gives the build that is then playing."""
    host.habits = habits
    tab.devtools.send("Network.clearBrowserCache")
    tab.go(address or host.address)
    assert tab.page.is_hidden("#message"), tab.page.inner_text("#words")
    return site.BUILD.search(tab.page.content()).group()


def turned(tab):
    """Turns the device, and gives how large the cards then are, where 1 is as large as they can be."""
    size = tab.page.viewport_size
    tab.page.set_viewport_size({"width": size["height"], "height": size["width"]})
    shape, least = map(list, SHAPES["wide" if size["height"] > size["width"] else "tall"])
    for _ in range(100):
        art, glass = tab.ask("[app.device.board.art_glass, app.device.board.glass]")
        if art == shape:
            break
        tab.page.wait_for_timeout(100)
    assert art == shape
    return max(least[0] / glass[0], least[1] / glass[1])


def test_a_first_visit_is_under_a_megabyte_and_fetches_nothing_twice(play, host):
    play(screen="tablet").kept()
    assert len(host.sent) <= len(set(host.sent)) + 1  # the page goes by two names
    assert sum(len(gzip.compress(host.site[name])) for name in host.sent) < 1_000_000


@pytest.mark.parametrize(
    ("habits", "ending"),
    [
        ([hosts.redirects_to_the_page], "/"),
        ([hosts.redirects_to_the_folder], "/index.html"),
        ([hosts.serves_without_a_slash], ""),
        ([hosts.strips_the_slash, hosts.answers_everything], "/"),
        ([hosts.strips_the_type, hosts.answers_everything], "/index.html"),
        ([hosts.has_no_folders], "/index.html"),
        ([hosts.knows_few_types], "/"),
        ([hosts.changes_line_ends], "/"),
    ],
    ids=lambda value: value[0].__name__ if isinstance(value, list) else "",
)
def test_on_any_host_it_plays_twice_and_offline_and_then_a_new_build_does(play, host, built, habits, ending):
    host.habits, folder = habits, host.address
    host.address = folder[:-1] + ending
    tab = play("?rules=speed&seed=7")
    host.address = folder
    tab.kept()
    assert "@spit rec seed 7" in tab.log and tab.page.url.endswith("?rules=speed&seed=7")
    assert tab.page.get_attribute("link[rel=manifest]", "href") == folder + "manifest.json"
    assert revisit(tab, host, hosts.down, address=tab.page.url) == build_of(built)
    assert revisit(tab, host, *habits) == build_of(built)
    host.publish(rebuilt(built, NEW))
    assert revisit(tab, host, *habits) == NEW
    tab.kept()
    assert revisit(tab, host, hosts.down) == NEW
    assert not [key for key in tab.page.evaluate(KEPT_KEYS) if build_of(built) in key]


def test_a_site_that_moves_is_followed_and_one_that_fails_is_played_as_kept(play, host, built):
    tab = play()
    tab.kept()
    assert revisit(tab, host, hosts.failing) == build_of(built)
    host.site = {f"moved/{name}": content for name, content in rebuilt(built, NEW).items()}
    moved = only("spit/index.html", lambda request: request.redirect("/moved/"))
    assert revisit(tab, host, moved) == NEW and tab.page.url.endswith("/moved/")


def test_another_app_that_empties_the_caches_and_local_storage_takes_nothing(play, host):
    tab = play()
    tab.page.evaluate("(saves) => (localStorage['spit-saves'] = saves)", SAVES)
    revisit(tab, host)
    tab.kept()
    saves = tab.stored()
    tab.page.goto(host.address + "manifest.json")
    tab.page.evaluate(f"localStorage.clear(), {EMPTY_THE_CACHES}")
    revisit(tab, host, hosts.down)
    assert tab.stored() == saves and saves[:64] == SAVES[:64]


@pytest.mark.parametrize(
    "harm",
    [
        EMPTY_THE_DATABASE,
        "inDatabase('readwrite', (store) => store.delete(boot.folder + 'wide.txt'))",
        "new Promise((done) => (indexedDB.deleteDatabase('spit').onsuccess = () => done()))",
        "navigator.serviceWorker.getRegistration().then((ours) => ours.unregister())",
    ],
    ids=["emptied", "one file", "deleted", "unregistered"],
)
def test_whatever_is_lost_is_kept_again_on_the_next_visit(play, host, harm):
    tab = play()
    tab.kept()
    tab.page.evaluate(harm)
    revisit(tab, host)
    tab.kept()
    revisit(tab, host, hosts.down)
    assert turned(tab) == 1


def test_a_kept_script_that_is_damaged_is_fetched_afresh(play, host):
    tab = play()
    tab.kept()
    damage = "{ body: 'export const', headers: [['Content-Type', 'text/javascript']] }"
    tab.page.evaluate(f"inDatabase('readwrite', (store) => store.put({damage}, boot.folder + 'glass.js'))")
    tab.go(host.address)
    until(tab, "fetch(boot.folder + 'glass.js').then((file) => file.text()).then((text) => text.length > 99)")
    revisit(tab, host, hosts.down)


def test_a_new_build_behind_a_slow_page_is_kept_whole_before_the_old_goes(play, host, built):
    tab = play("?board=pybadge")
    tab.kept()
    host.publish(rebuilt(built, NEW))
    assert revisit(tab, host, hosts.slow_with_the_page) == build_of(built)
    until(tab, f"{KEPT_KEYS}.then((keys) => keys.some((key) => key.includes('{NEW}')))")
    assert revisit(tab, host, hosts.down) == NEW
    assert turned(tab) == 1
    assert revisit(tab, host, hosts.down, address=host.address + "?board=pybadge") == NEW


@pytest.mark.parametrize(
    "habit",
    [
        only("tall.txt", hosts.cuts),
        only("main.js", hosts.lacks),
        only("tall.txt", hosts.sends(lambda text: text[::-1])),
        only("index.html", hosts.sends(lambda text: text[:9000], "text/html")),
    ],
    ids=["cut", "missing", "damaged", "half a page"],
)
def test_a_new_build_that_does_not_all_arrive_leaves_the_old_to_play(play, host, built, habit):
    tab = play()
    tab.kept()
    host.publish(rebuilt(built, NEW))
    for _ in range(2):
        assert revisit(tab, host, habit) == build_of(built)
    assert revisit(tab, host, hosts.down) == build_of(built)
    assert revisit(tab, host) == NEW


@pytest.mark.parametrize("screen", ["tablet", "phone-wide"])
def test_offline_and_turned_the_way_that_was_never_visited_the_cards_are_full_size(play, host, screen):
    tab = play(screen=screen)
    tab.kept()
    revisit(tab, host, hosts.down)
    assert turned(tab) == 1
    revisit(tab, host, hosts.down)
    tab.picture(f"{screen}-offline-turned")
    assert turned(tab) == 1


def test_with_no_worker_it_can_still_be_turned_once_the_host_has_gone(play, host):
    tab = play(script="delete Navigator.prototype.serviceWorker")
    until(tab, "performance.getEntriesByName(boot.folder + 'wide.txt').length")
    host.habits = [hosts.down]
    assert turned(tab) == 1


def test_offline_a_handheld_that_was_never_opened_says_why_not(play, host):
    tab = play()
    tab.kept()
    host.habits = [hosts.down]
    tab.page.context.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    tab.go(host.address + "?board=duel")
    assert tab.page.inner_text("#words").endswith(WORDS["offline"])


def test_a_failed_download_gives_its_cause_and_trying_again_works(play, host):
    tab, page = play(script="delete Navigator.prototype.serviceWorker"), hosts.sends(bytes, "text/html")
    for file, habit, cause in [
        *[(file, hosts.cuts, "cut") for file in ("glass.js", "python.txt", "game.txt", "tall.txt")],
        *[(file, hosts.lacks, "missing") for file in ("main.js", "python.txt")],
        *[(file, page, "wrong_file") for file in ("xz.js", "game.txt")],
        ("python.txt", hosts.sends(lambda text: text[:4000]), "damaged_file"),
        ("tall.txt", hosts.sends(lambda text: text[:4000] + text[4000:].swapcase()), "damaged_file"),
    ]:
        host.habits = [only(file, habit)]
        tab.devtools.send("Network.clearBrowserCache")
        tab.go(host.address + "?rules=speed")
        said = WORDS["failed"].format(cause=WORDS[cause].format(file=file, status=404))
        assert tab.page.inner_text("#words") == said
        tab.picture(f"phone-{cause}", "#again")
        host.habits = []
        tab.page.click("#again")
        assert tab.playing().doing() == "match"


@pytest.mark.parametrize("file", ["micropython.js", "python.txt", "tall.txt"])
def test_a_slow_download_shows_its_progress_and_one_that_stalls_says_so_and_may_yet_finish(play, host, file):
    tab, flowing = play(script="delete Navigator.prototype.serviceWorker"), threading.Event()
    host.habits = [only(file, hosts.stalls_until(flowing))]
    tab.devtools.send("Network.clearBrowserCache")
    tab.page.goto(host.address, wait_until="commit")
    try:
        tab.page.wait_for_selector("#progress:visible")
        if file.endswith(".txt"):
            until(tab, "document.getElementById('progress').value > 0.7")
            assert tab.page.evaluate("document.getElementById('progress').value") < 0.9
        else:
            until(tab, "performance.getEntriesByType('resource').length >= boot.scripts.length - 1")
        assert tab.page.inner_text("#words") == WORDS["dealing"]
        until(tab, "advance(10_000), !document.getElementById('again').hidden")
        assert tab.page.inner_text("#words") == WORDS["stalled"]
        tab.picture(f"phone-stalled-{file}", "#again")
    finally:
        flowing.set()
    assert tab.playing().doing() == "title"


def test_opened_as_a_file_or_without_webassembly_it_says_so(play, built, tmp_path):
    tab = play(script="delete globalThis.WebAssembly")
    assert tab.page.inner_text("#words").endswith(WORDS["no_wasm"])
    site.write(built, tmp_path)
    with tab.page.context.browser.new_page() as page:
        page.goto((tmp_path / "index.html").as_uri())
        assert page.inner_text("#words").endswith(WORDS["not_served"])


@pytest.fixture(scope="session")
def version_1_1():
    """Its site, as its own code built it."""
    with zipfile.ZipFile(RELEASED / "page.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return files | {f"{build_of(files)}/{name}": content for name, content in runtime.files().items()}


@pytest.mark.parametrize("habits", [[], [hosts.slow_with_the_page]], ids=["quick", "slow"])
def test_an_installed_version_1_1_is_replaced_and_its_saves_stay(play, host, built, version_1_1, habits):
    host.publish(version_1_1)
    tab = play(script=f"localStorage['spit-saves'] ??= '{SAVES}'")
    until(
        tab, "navigator.serviceWorker.getRegistration().then((ours) => ours?.active?.state === 'activated')"
    )
    assert revisit(tab, host, hosts.down) == build_of(version_1_1)
    tab.page.evaluate("localStorage['mark'] = 'kept'")
    saves = tab.stored()
    host.publish(built)
    assert revisit(tab, host, *habits) == build_of(version_1_1 if habits else built)
    if habits:
        replaced = "!ours.installing && !ours.waiting && (await indexedDB.databases()).length"
        until(tab, f"navigator.serviceWorker.getRegistration().then(async (ours) => {replaced})")
    else:
        tab.kept()
    assert revisit(tab, host, hosts.down) == build_of(built)
    tab.kept()
    assert turned(tab) == 1 and tab.page.evaluate("caches.keys()") == []
    assert (tab.stored(), tab.stored("mark")) == (saves, "kept")
    full = json.loads((RELEASED / "saves.json").read_text())["full"]
    tab.agree()
    record = [line[10:] for line in tab.log if line.startswith("@spit rec")]
    as_then = [line for line in record if not line.startswith(("note length", "note who"))]
    assert as_then[: len(full["record"])] == full["record"]
    held = {number: list(data) for number, data in sections(bytes.fromhex(SAVES)).items()}
    del held[MATCH], held[TALLIES]  # which have moved on
    assert tab.ask(f"[list(app.saves.get(number)) for number in {list(held)}]") == list(held.values())
