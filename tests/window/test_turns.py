"""One window plays at a time, and `spit backup` and `spit restore` work on their saves."""

import re
import signal
import threading
from pathlib import Path

import pygame
import pytest

from host_tools import backup
from host_tools.languages.catalogue import said
from host_tools.simulator import driver
from host_tools.window import desktop, live, saving, store
from host_tools.window.store import Store
from spit.catalogue import words
from spit.play.roles import LEFT, RIGHT
from spit.saves import SETUP, Saves
from spit.settings import LESSON_OFFERED, setup_from

RELEASED = Path(__file__).parents[1] / "released/v1_1"
FULL = backup.fitted(bytes.fromhex((RELEASED / "full.hex").read_text()))
OTHER = (RELEASED / "duel.nvm").read_bytes()
BOTH = (0, RIGHT), (1, RIGHT)


class Window(saving.SavingDevice):
    def key(self, seat, role):
        return driver.seating_of(self.machine).keys_for(seat, role)[0]

    @property
    def position(self):
        return [self.machine.app.scene.referee.table.cards(pile) for pile in range(16)]

    def tap(self, *presses):
        for seat, role in presses:
            self.button(self.key(seat, role), True)
            self.button(self.key(seat, role), False)
        return self.run(driver.SETTLE_MS + 60)

    def run(self, ms):
        for _ in range(0, ms, 20):
            self.advance(20)
        return self

    @property
    def showing(self):
        """A page goes by the words of its way on."""
        page = driver.page_at(self.machine, 0)
        return said(page.go.label) if page else self.machine.app.scene.doing()


@pytest.fixture
def window(data):
    opened = []

    def open_one(**settings):
        opened.append(Window("duel", {"SPIT_SEED": 7, **settings}, lambda line: None, data, attended=True))
        return opened[-1].run(600)

    yield open_one
    for each in opened:
        each.close()


@pytest.fixture
def file(tmp_path):
    (tmp_path / "family.txt").write_text(backup.text_of(FULL))
    return tmp_path / "family.txt"


@pytest.fixture
def saves(data):
    data.mkdir()
    (data / "duel.nvm").write_bytes(OTHER)
    return data / "duel.nvm"


def hand_over(old, new):
    new.come_back()
    for each in new, old, new:
        each.run(600)
    assert (old.notice, new.notice) == (saving.ELSEWHERE, ())


def test_a_window_that_you_come_back_to_shows_the_present_saves(window, data):
    one, other = window(), window()
    assert (one.showing, other.notice) == ("Learn", saving.WAITING)
    hand_over(one, other)
    other.tap((0, LEFT))
    before = (data / "duel.nvm").read_bytes()
    one.tap((0, RIGHT)).run(2000)
    assert (data / "duel.nvm").read_bytes() == before
    hand_over(other, one)
    assert one.showing == "Play"


@pytest.mark.parametrize("closed", [False, True])
def test_a_match_goes_on_from_its_very_position_in_the_next_window(window, closed):
    one = window().tap((0, LEFT)).tap(*BOTH).run(1000).tap(*BOTH).run(3000)
    position = one.position
    assert position[-1]  # they have spat
    if closed:
        one.close()
    other = window()
    if not closed:
        hand_over(one, other)
    assert other.tap(*BOTH).position == position


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no such signal")
def test_closing_the_terminal_closes_the_window_in_the_usual_way(window, desk, monkeypatch):
    def hang_up(*waiting):
        signal.raise_signal(signal.SIGHUP)
        return desk.next_event(*waiting)

    one, before = window(), signal.signal(signal.SIGHUP, lambda *_: pytest.fail("It would have been killed."))
    monkeypatch.setattr(desktop, "next_event", hang_up)
    try:
        live.run(one, True, 5000, None)
    finally:
        signal.signal(signal.SIGHUP, before)
    assert one.now < 1000


def test_a_match_from_the_command_line_takes_the_turn_when_it_is_left(window):
    visitor, other = window(SPIT_START="four").run(1000).tap(*BOTH).run(3000), window().tap((0, LEFT))
    position, keys = visitor.position, [visitor.key(0, role) for role in (LEFT, RIGHT)]
    for down in True, False:
        for key in keys:
            visitor.button(key, down)
        visitor.run(1200)
    for role, _ in driver.presses_to(visitor.machine, words.LEAVE_FOR_NOW):
        visitor.tap((0, role))
    hand_over(other, visitor)
    assert visitor.run(500).showing == "Carry on" and visitor.tap(*BOTH).position == position
    assert LESSON_OFFERED.of(setup_from(visitor.machine.app.saves.get(SETUP)))


def test_closing_keeps_a_match_from_the_command_line_but_never_in_place_of_another(window, data, capsys):
    def played(rules):
        visitor = window(SPIT_START=rules).run(1000).tap(*BOTH).run(3000)
        while not (seat := visitor.machine.app.scene.referee.seats[0]).own_plays:
            visitor.tap(*[(0, seat.choices.bit_length() - 1)] * bool(seat.choices))
        return visitor

    window(SPIT_START="speed").run(1000).tap(*BOTH).run(3000).close()
    assert not list(data.glob("*.nvm"))  # nobody played
    first = played("four")
    first.close()
    kept = (data / "duel.nvm").read_bytes()
    played("speed").close()
    assert (data / "duel.nvm").read_bytes() == kept and "another is waiting" in capsys.readouterr().err
    again = window()
    assert not driver.page_at(again.machine, 0).lines  # which would tell of a power cut
    assert again.tap(*BOTH).position == first.position


def test_a_demo_and_a_run_with_no_display_leave_the_turn_alone(window, spit):
    playing, demo = window(), window(SPIT_DEMO=5)
    assert spit("play", "--for", 1).exit_code == 0
    assert (demo.run(3000).showing, demo.notice, playing.run(100).notice) == ("match", (), ())


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN])
def test_the_real_window_says_why_it_stands_by_and_comes_back(window, desk, data, event):
    one = window()
    shown = live.Window(one, (800, 500))
    shown.run(one.now + 100)
    hand_over(one, other := window())
    other.tap((0, LEFT)).close()
    shown.run(one.now + 100)
    assert one.notice and len(set(pygame.image.tobytes(desktop.screen(), "RGB")[:100_000])) <= 3
    desk.post(event, 10, key=pygame.K_q)
    shown.run(one.now + 1000)
    assert (one.notice, one.showing) == ((), "Play")


def test_saves_that_cannot_be_read_are_left_alone_and_can_be_backed_up(window, spit, saves, tmp_path):
    saves.write_bytes(b"half a save")
    opened = window().tap((0, RIGHT), (1, RIGHT)).run(1000)
    assert opened.machine.app.saves.unreadable
    opened.close()
    (aside,) = saves.parent.glob("*.damaged")
    assert saves.read_bytes() == aside.read_bytes() == b"half a save"
    result = spit("backup", tmp_path / "out", "--window")
    assert result.exit_code == 0 and aside.name in result.stderr
    assert b"half a save".hex() in (tmp_path / "out").read_text()


def test_a_file_that_is_cut_short_gives_what_is_left_and_says_so(spit, saves):
    saves.write_bytes(FULL[:3500])
    assert "damaged" in spit("play", "--for", 0.5).stderr
    left = Saves(bytearray(Store(saves.parent, "duel").read()), True, memoryview(b""))
    assert LESSON_OFFERED.of(setup_from(left.get(SETUP)))


def test_a_restore_says_where_it_keeps_what_it_replaces_and_that_can_be_restored(spit, saves, file):
    (kept,) = re.findall(r"as (.*\.txt)", spit("restore", file, "--window").stdout)
    assert saves.read_bytes() == FULL
    assert spit("restore", kept, "--window").exit_code == 0 and saves.read_bytes() == OTHER


def test_a_restore_takes_the_turn_from_an_open_window(spit, window, saves, file, monkeypatch):
    opened = window()
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0.05)
    result = spit("restore", file, "--window")
    assert result.exit_code == 1 and "does not answer" in result.stderr and saves.read_bytes() == OTHER
    saves.with_suffix(".wanted").unlink()
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 60)
    restoring = threading.Thread(target=spit, args=("restore", file, "--window"))
    restoring.start()
    while restoring.is_alive():
        opened.run(20)
    opened.come_back()
    assert opened.run(300).machine.nvm.content == saves.read_bytes() == FULL


def test_a_backup_replaces_only_a_backup_and_keeps_that(spit, saves, file, tmp_path):
    (kept,) = re.findall(r" as (.*\.txt)", spit("backup", file, "--window").stdout)
    assert [backup.saves_in(Path(each).read_text()) for each in (kept, file)] == [FULL, OTHER]
    assert spit("backup", saves, "--window").exit_code == 2 and saves.read_bytes() == OTHER
    saves.unlink()
    result = spit("backup", file, "--window")
    assert result.exit_code == 1 and "Nothing has been saved" in result.stderr


@pytest.mark.parametrize("played", [None, "duel", "duelxl", "pybadge"])
def test_what_is_restored_is_there_whichever_board_the_window_shows(spit, data, file, played):
    """`played` is the board for which an earlier release has left a file."""
    if played:
        data.mkdir()
        (data / f"{played}.nvm").write_bytes(OTHER)
    assert "to the window." in spit("restore", file, "--window").stdout
    for board in "duelxl", "duel":
        shown = Window(board, {}, lambda line: None, data, attended=True)
        assert shown.machine.nvm.content == FULL
        shown.close()


def test_windows_on_two_boards_take_turns_even_before_anything_is_saved(window, data):
    one, other = window(), Window("duelxl", {}, lambda line: None, data, attended=True)
    assert other.notice == saving.WAITING
    hand_over(one, other)
    other.close()


def test_boards_for_which_an_earlier_release_left_a_file_each_keep_their_own(saves):
    saves.with_stem("duelxl").write_bytes(FULL)
    assert [Store(saves.parent, board).read() for board in ("duel", "duelxl", "sprig")] == [
        OTHER,
        FULL,
        OTHER,
    ]


def test_with_several_boards_saves_one_has_to_be_chosen(spit, saves, file):
    saves.with_stem("duelxl").write_bytes(OTHER)
    assert "--board: duel; duelxl" in spit("restore", file, "--window").stderr
    assert spit("restore", file, "--board", "duel").exit_code == 2 and saves.read_bytes() == OTHER


@pytest.mark.parametrize(
    "change",
    [
        lambda text: ("\ufeff" + text.replace("\n", " \r\n\r\n")).encode(),
        lambda text: text.upper().encode("utf-16"),
        lambda text: text.replace("\n", " ").strip().encode(),
        lambda text: ("Café! My spit-backup is:\n>> " + text.replace("\n", "\xa0\n>> ") + text).encode(
            "latin-1"
        ),
    ],
)
def test_a_backup_survives_an_editor_or_a_mail(spit, data, file, change):
    file.write_bytes(change(file.read_text()))
    assert spit("restore", file, "--window").exit_code == 0 and (data / "duel.nvm").read_bytes() == FULL


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: "", "not a backup"),
        (lambda text: text + " " * backup.MOST_BYTES, "over 256 KiB"),
        (lambda text: text[:-10], "cut short"),
        (lambda text: text[:-3], "checksum"),
        (lambda text: text.replace("5301", "5302", 1), "checksum"),
        (lambda text: text.replace("5301", "53\x1b1", 1), "hexadecimal"),
        (lambda text: text.replace(" 1\n", " 2\n"), "version is 2"),
        (lambda text: text + backup.text_of(OTHER), "several"),
        (lambda text: backup.text_of(backup.BLANK), "no saves"),
        (lambda text: backup.text_of(bytes(4096)), "already damaged"),
    ],
)
def test_a_bad_backup_changes_nothing(spit, saves, file, change, cause):
    file.write_text(change(file.read_text()))
    result = spit("restore", file, "--window")
    assert result.exit_code == 1 and cause in result.stderr
    assert list(saves.parent.iterdir()) == [saves] and saves.read_bytes() == OTHER


def test_nothing_is_restored_if_what_it_replaces_cannot_be_kept(spit, saves, file):
    saves.with_name("earlier-saves").touch()
    assert "Nothing has changed" in spit("restore", file, "--window").stderr and saves.read_bytes() == OTHER
