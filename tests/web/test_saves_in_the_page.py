"""Tabs take turns with the saves, which can be taken along and are never replaced without a copy."""

import json
from pathlib import Path

import pytest

from host_tools import backup, record
from released import test_version_1_2 as v1_2
from spit.catalogue import words
from spit.play.stages import RACE
from spit.saves import MATCH, SETUP, Saves
from spit.settings import LESSON_OFFERED, MANUAL_FILLS, SOUND, setup_from

pytestmark = pytest.mark.browser
RELEASED = Path(__file__).parents[1] / "released/v1_1"
FULL = backup.fitted(bytes.fromhex((RELEASED / "full.hex").read_text()))
STORED = json.loads((RELEASED / "local-storage.json").read_text())
POSITION = "[scene.referee.table.cards(pile) for pile in range(16)]"
SAVES, RECORD = ".page [data-extra=saves]", ".page [data-extra=record]"
PLAIN_HTTP = "delete Navigator.prototype.locks; delete Navigator.prototype.storage;"


def saves_of(tab):
    return Saves(bytearray.fromhex(tab.stored()), True, memoryview(bytearray(4096)))


def storing(items):
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(items)});"


def keys(tab, *names):
    for name in names:
        tab.wait(700)
        tab.page.keyboard.down(name)
        tab.wait(50)
        tab.page.keyboard.up(name)
    return tab


def in_a_match(tab):
    return tab.agree().racing()


def load(tab, content, name="family.txt"):
    """Returns what the page says of it."""
    if tab.page.is_hidden("#backup"):
        tab.settings().page.click(SAVES)
    tab.page.evaluate("document.getElementById('backup-words').textContent = ''")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.click("#load")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
    return tab.page.wait_for_selector("#backup-words:not(:empty)").inner_text()


def test_a_tab_that_you_come_back_to_shows_the_present_saves(play):
    one = play(script=PLAIN_HTTP).to_the_title().menu().choose(words.SETTINGS).show(False)
    other = play().menu().choose(words.SOUND).show(False)
    assert one.show(True).playing().doing() == "title"
    one.menu().choose(words.SETTINGS, words.FILL_BY_HAND)
    setup = setup_from(saves_of(one).get(SETUP))
    assert (MANUAL_FILLS.of(setup), SOUND.of(setup)) == (True, False)
    assert "another tab" in other.page.wait_for_selector("#words").inner_text()


def test_a_tab_that_is_no_longer_in_charge_writes_nothing_whatever_is_done_in_it(play):
    one = in_a_match(play("?seed=1").to_the_title())
    other = play()
    one.page.wait_for_selector("#here")
    one.picture("phone-elsewhere", "#here:focus")
    assert one.page.evaluate("document.getElementById('table').inert")
    before = other.stored()
    one.page.keyboard.press("Digit1")
    one.wait(600_000)
    one.show(False).page.close()
    assert other.stored() == before and other.menu().page.is_hidden("#message")


@pytest.mark.parametrize("how", ["asked", "hidden", "reloaded"])
def test_a_match_goes_on_from_its_very_position_in_the_next_tab(play, how):
    one = in_a_match(play("?seed=1").to_the_title())
    position = one.ask(POSITION)
    if how == "hidden":
        one.show(False)
    if how == "reloaded":
        one.go(one.page.url)
    other = one if how == "reloaded" else play()
    assert other.agree().ask(POSITION) == position


def test_a_match_from_the_address_takes_charge_when_it_is_left_and_is_kept_in_the_present_saves(play):
    visitor = keys(play("?rules=four&seed=1", "computer"), "d", "l").until(RACE)
    position, other = visitor.ask(POSITION), keys(play(), "s")  # which skips the lesson
    keys(visitor, "1", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")
    other.page.wait_for_selector("#here")
    visitor.page.wait_for_selector("[data-doing=title]")
    assert LESSON_OFFERED.of(setup_from(saves_of(visitor).get(SETUP)))
    assert keys(visitor, "d", "l").ask(POSITION) == position and "?" not in visitor.page.url


def test_a_tab_that_does_not_answer_is_not_waited_for_for_ever(play):
    assert play(script=storing({"spit-turn": "a tab that crashed"})).to_the_title().stored()


def test_a_demo_and_a_hidden_tab_do_not_take_charge(play, served):
    playing = in_a_match(play().to_the_title())
    before = playing.page.evaluate("({ ...localStorage })")
    demo = play("?demo=5&rules=speed")
    demo.wait(90_000)
    assert any("note winner" in line for line in demo.log)
    demo.page.add_init_script(
        "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
    )
    demo.go(served.address)
    assert demo.page.evaluate("({ ...localStorage })") == before and playing.page.is_hidden("#message")
    assert demo.show(True).playing().doing() != "match" and playing.page.wait_for_selector("#here")


def test_save_record_gives_your_own_last_match(play):
    first = play("?seed=1").to_the_title().show(False)
    in_a_match(play("?seed=2")).show(False)
    demo = play("?demo=5&rules=speed")
    for _ in range(100):
        if demo.doing() == "match":
            demo.wait(2000)
    texts = [demo.choose(words.FIGURES).read().downloaded(RECORD)]
    demo.show(False)
    texts.append(first.show(True).playing().settings().downloaded(RECORD))
    assert texts[0] == texts[1] and "seed 2\nnote players person person" in texts[0]
    assert not record.replay(texts[0]).error


def test_what_1_1_0_stored_opens_whole(play):
    tab = play(script=storing(STORED))
    assert tab.settings().downloaded(RECORD) == STORED["spit-record"] and tab.stored() == STORED["spit-saves"]
    tab.choose(words.BACK, words.BACK).agree()
    old = json.loads((RELEASED / "saves.json").read_text())["page"]["record"]
    assert [line[10:] for line in tab.log if line.startswith("@spit rec")][: len(old)] == old


def test_what_1_2_0_stored_opens_whole(play):
    tab = play(script=storing(v1_2.STORED))
    assert tab.page.get_attribute("html", "lang") == "es" and tab.stored() == v1_2.STORED["spit-saves"]
    assert tab.ask(f"app.saves.get({MATCH}).hex()") == saves_of(tab).get(MATCH).hex() != ""
    assert tab.settings().downloaded(RECORD) == v1_2.STORED["spit-record"]
    tab.page.click(SAVES)
    (earlier,) = [value for key, value in v1_2.STORED.items() if "until" in key]
    assert backup.saves_in(tab.downloaded("#earlier button >> nth=0")).hex() == earlier


@pytest.mark.parametrize("screen", ["phone", "phone-wide", "tablet", "computer"])
def test_a_backup_is_loaded_and_what_it_replaced_can_be_put_back(play, screen):
    tab = play(screen=screen, script=storing(STORED))
    mailed = "\ufeffHere it is!\r\n\r\n> " + backup.text_of(FULL).upper().replace("\n", " \r\n> ")
    assert "<b>ours is loaded. The saves that it replaced are kept below" in load(
        tab, mailed.encode(), "<b>ours"
    )
    tab.picture(f"{screen}-saves")
    assert tab.downloaded("#download") == backup.text_of(FULL) and tab.stored() == FULL.hex()
    assert tab.ask(f"app.saves.get({MATCH}).hex()") == saves_of(tab).get(MATCH).hex()
    assert backup.saves_in(tab.downloaded("#earlier >> text=Download")).hex() == STORED["spit-saves"]
    tab.page.click("text=Put back")
    tab.page.wait_for_selector("#earlier li >> nth=1")
    assert tab.stored() == STORED["spit-saves"]
    tab.page.get_by_role("button", name="Close").click()
    assert tab.page.is_hidden("#backup")


def test_a_refusal_is_in_the_pages_language_and_a_backup_that_powershell_wrote_is_loaded(play):
    tab = play("?language=de")
    assert "geladen: Die Datei hat Version 2, und dieses Spit liest Version 1." in load(tab, b"spit-backup 2")
    assert "ist geladen" in load(tab, backup.text_of(FULL).encode("utf-16")) and tab.stored() == FULL.hex()


def test_a_bad_backup_changes_nothing(play):
    tab, good = play(script=storing(STORED)), backup.text_of(FULL)
    for content, cause in {
        b"": "not a backup",
        bytes(range(1, 256)) * 9: "not a backup",
        b"a " * 130_000: "not a backup",
        b"{\\rtf1 " + good.encode(): "rich text",
        b"a" * 300_000: "over 256 KiB",
        good[:4000].encode(): "cut short",
        good.replace("5301", "5302", 1).encode(): "checksum does not match",
        good.replace("5301", "53é1", 1).encode(): "hexadecimal",
        good.replace(" 1\n", " 2\n").encode(): "its version is 2",
        backup.text_of(bytes(4096)).encode(): "already damaged",
    }.items():
        assert cause in load(tab, content)
    assert tab.stored() == STORED["spit-saves"] and tab.page.is_hidden("#earlier")


def test_a_backup_is_not_loaded_if_what_it_replaces_cannot_be_kept(play):
    full = """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, value) {
            if (key.includes('until')) throw new DOMException('full');
            set.call(this, key, value);
        };"""
    tab = play(script=storing(STORED) + full)
    assert "not loaded" in load(tab, backup.text_of(FULL).encode()) and tab.stored() == STORED["spit-saves"]


@pytest.mark.parametrize("stored", ["torn", "00" * 4096], ids=["bad hex", "foreign"])
def test_saves_that_cannot_be_read_are_left_alone_and_can_be_backed_up(play, stored):
    tab = play(script=storing({"spit-saves": stored}))
    assert tab.ask("app.saves.unreadable") and tab.title() == "Cannot read the saves"
    tab.choose(words.GO_ON).to_the_title().agree().wait(1000)
    kept = tab.page.evaluate("Object.entries(localStorage).filter(([key]) => key.startsWith('spit-saves'))")
    assert [value for _, value in kept] == [stored, stored]
    tab.go(tab.page.url)
    tab.read().page.click(SAVES)
    assert tab.downloaded("#download").startswith("spit-backup 1\n0000")


def test_saves_that_are_cut_short_give_what_is_left_and_say_so_once(play):
    tab = play(script=storing({"spit-saves": FULL.hex()[:7001]}))
    assert "damaged" in tab.page.inner_text("#backup-words") and tab.page.locator("#earlier li").count() == 1
    assert tab.ask("bool(app.saves.get(18))")
    tab.go(tab.page.url)
    assert tab.page.is_hidden("#backup")


def test_it_asks_for_persistent_storage_once_there_is_something_to_lose(play):
    tab = play(script="window.asked = 0; navigator.storage.persist = async () => ++asked;")
    assert tab.page.evaluate("asked") == 0
    assert in_a_match(tab.to_the_title()).page.evaluate("asked") == 1
