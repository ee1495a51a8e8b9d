"""The fixture, used only as docs/testing.md says."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from host_tools.commands.cli import main
from host_tools.plumbing.errors import Failure

ROOT = Path(__file__).parent.parent
UNUSED = """
import sys
def test_another_projects_tests_load_none_of_it():
    assert "pytest_spit" in sys.modules and not {"spit", "host_tools", "PIL"} & set(sys.modules)
"""


def test_the_examples_pass_in_a_strangers_folder(tmp_path):
    pages = [(ROOT / name).read_text("utf-8") for name in ("README.md", "docs/testing.md")]
    examples = [re.search(r"```python\n(def test_.*?)```", page, re.DOTALL)[1] for page in pages]
    (tmp_path / "test_mine.py").write_text("\n".join([UNUSED, *examples]))
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert "3 passed" in done.stdout and (tmp_path / "paused.png").exists(), done.stdout


def test_several_in_one_test_keep_apart(handheld):
    device = handheld("duel", rules="speed", seed=7)
    assert device.table["phase"] == "play"
    assert handheld("pybadge").page.choices == ["Skip", "Learn"]
    own = handheld(ROOT / "docs/hx8357.py", rules="speed", seed=8)  # whose panel is slow to start
    assert own.row("a") != device.row("a") and own.picture().size != device.picture().size
    assert device.page is None and device.told("a") == ["Press a button"]


def test_each_card_is_reached_by_name_on_every_board(handheld, board):
    device = handheld(board, rules="speed").start()
    assert device.told("b")[:6] == ["Press a button", "Ready!", "1", "2", "3", "SPIT!"]
    for _ in range(8):
        seat = "a" if device.playable("a") else "b"
        card = device.playable(seat)[-1]
        assert card in [pile[-1] for pile in device.play(seat, card).table["centre"]]
        cards = device.table["centre"]
        assert device.pause(seat).is_paused() and device.table["centre"] == cards
        device.start()
    wrong = next(card for card in device.row("b") if card not in device.playable("b"))
    assert device.play("b", wrong).is_locked_out("b") and not device.is_locked_out("a")
    assert device.told("b")[-1] == "Locked out" and "Locked out" not in device.told("a")


@pytest.mark.parametrize("board", ["duel", "picosystem"])
@pytest.mark.parametrize(("seat", "side", "pile"), [("a", "left", 0), ("a", "right", 1), ("b", "right", 0)])
def test_a_card_that_fits_both_piles_goes_where_it_is_sent(handheld, board, seat, side, pile):
    device = handheld(board, rules="speed", seed=14).start()  # which spits two threes
    card = device.playable(seat)[-1]
    assert device.play(seat, card, side).table["centre"][pile][-1] == card


def test_a_run_from_one_place_is_not_taken_for_a_bounce(handheld):
    device = handheld(rules="speed", seed=0).start()
    place = device.row("a").index(device.playable("a")[0])
    assert device.play("a", place).play("a", place).record.count(f" a play {place} ") == 2


def test_the_table_is_what_replay_gives(handheld, tmp_path):
    device = handheld("picosystem", rules="classic")
    device.play_until(lambda: device.table["phase"] == "pick")
    seat = next(seat for seat in "ab" if not any(device.row(seat)))
    assert f" {seat} take {'ab'.index(seat)}" in device.take(seat, "left").record
    device.start().pause("b").choose("Give up", "Yes, give up", seat="b")
    assert "You gave up" in device.told("b") and device.page.title == "You win!"
    (tmp_path / "a.spit").write_text(device.record)
    replayed = json.loads(CliRunner().invoke(main, ["replay", "--json", str(tmp_path / "a.spit")]).stdout)
    assert replayed == {"file": replayed["file"], **device.table} and replayed["gave_up"] == "b"
    assert device.choose("Play again").table["phase"] == "play"


def test_a_page_has_its_values_and_a_doze_swallows_no_choice(handheld):
    device = handheld().choose("skip", "menu", "Settings").wait(100)
    assert device.choose("Fill by hand").page.values == {"Brightness": "4", "Fill by hand": True}


def test_a_lesson_is_heard_and_has_a_table(handheld):
    device = handheld().choose("Learn", "Guest", "Grown-up", seat="b")
    assert "Play your cards" in device.wait(1).told("a") and device.table["phase"] == "play"


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda handheld: handheld("dual"), "'dual' is not one of displaypack2, duel, "),
        (lambda handheld: handheld("gone.py"), "Could not read the board file gone.py"),
        (lambda handheld: handheld(rules="snap"), "'snap' is not a game: choose classic, "),
        (lambda handheld: handheld(seed=-1), "from 0 to"),
        (lambda handheld: handheld(settings={"SPIT_DEMO": 9}).page, 'SPIT_DEMO = "9" is wrong'),
        (lambda handheld: handheld().choose("Plya"), "page 'New to the game?' offers 'Skip', 'Learn'"),
        (lambda handheld: handheld().table, "No match has been dealt. Seat a's page"),
        (lambda handheld: handheld().told("c"), "The seats are 'a' and 'b'"),
        (lambda handheld: handheld("pybadge", "speed").press("a", 0), "It has 'left', 'right', 'pause'"),
        (lambda handheld: handheld(rules="speed").play("a"), "waiting for start()"),
        (lambda handheld: handheld(rules="speed").start().play("a", "1X"), "Its row is '"),
        (lambda handheld: handheld("displaypack2", "speed").start().play("a", 0, "left"), "with two buttons"),
        (lambda handheld: handheld(settings={"SPIT_DEMO": 1}).play("b"), "The computer plays seat b"),
    ],
)
def test_a_mistake_says_what_there_is(handheld, mistake, says):
    with pytest.raises(Failure, match=re.escape(says)):
        mistake(handheld)
