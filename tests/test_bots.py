"""Bots in `spit sim`: what they see, how quickly they may move, and what is said when they go wrong."""

import gc
import itertools
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from host_tools.arena import bot_seat, bot_view, bots, matches
from host_tools.arena.bot_view import Card, Table
from host_tools.arena.players import OPPONENTS
from host_tools.boards import BOARDS
from host_tools.commands.cli import main
from spit.play.computer import QUICKEST_MS
from spit.play.seat import LOCKED
from spit.play.terms import Terms
from spit.rules import moves, new_table
from spit.rules.cards import card_name
from spit.rules.race import CENTRE
from spit.rules.reading import read_rules

PAGE = (Path(__file__).parents[1] / "docs/bots.md").read_text("utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
GAMES = ["classic slap stack", "four", "speed doubles", "spoons"]


@pytest.fixture
def sim(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(source, *words, name="mybot.py"):
        Path(name).write_bytes(source if isinstance(source, bytes) else source.encode())
        usual = ["sim", "--a", name, "--games", "2", "--rounds", "2", "--json"]
        return CliRunner().invoke(main, [*usual, *map(str, words)], catch_exceptions=False)

    return run


def played(tmp_path, source, rules, against=5, pace="0.7", board="duel", count=2):
    (tmp_path / "bot.py").write_text(source)
    terms = Terms(*read_rules(rules))
    terms.rounds = 3
    bot = bots.Bot(f"{tmp_path / 'bot.py'}:{pace}").load()
    return list(itertools.islice(matches.matches(terms, (bot, against), 1, BOARDS[board]), count))


def test_the_example_beats_playing_the_first_card_that_fits(sim):
    Path("first.py").write_text(EXAMPLE.replace("max(plays, key=worth)", "plays[0]"))
    run = sim(EXAMPLE, "--b", "first.py", "--rules", "speed", "--games", 200, "--seed", 2028)
    assert json.loads(run.stdout)["wins"]["a"] > 110


@pytest.mark.parametrize("rules", ["classic", "classic doubles"])
def test_a_bot_is_told_what_fits_by_the_rules_themselves(rules):
    table, cards = new_table(*read_rules(rules), 0), [Card(rank, "clubs") for rank in range(1, 14)]
    seen = Table("classic", tuple(rules.split()[1:]), ())
    for card, onto in itertools.product(cards, cards):
        table.top[CENTRE] = 4 * (onto.rank - 1)
        assert seen.fits(card, onto) == table.fits(4 * (card.rank - 1), 0)


def test_the_examples_results_are_true(sim):
    runs = [sim(EXAMPLE, "--b", name, "--rounds", 3, "--games", 50) for name in OPPONENTS]
    wins = [json.loads(run.stdout)["wins"]["a"] for run in runs]
    for row in map(str.title, OPPONENTS), map(str, wins):
        assert f"| {' | '.join(row)} |\n" in PAGE


@pytest.mark.parametrize("board", ["duel", "displaypack2"])
@pytest.mark.parametrize("rules", GAMES)
def test_the_example_plays_every_game_with_or_without_a_cursor(tmp_path, rules, board):
    games = played(tmp_path, EXAMPLE, rules, against=1, board=board, count=6)
    assert sum(game.ahead == 0 for game in games) >= 4
    assert not any(game.referee.seats[0].slips for game in games)


@pytest.mark.parametrize("rules", GAMES)
def test_what_it_is_handed_holds_only_the_cards_on_show(tmp_path, monkeypatch, rules):
    looks = []

    def checked(referee, seat):
        seen, table = bot_view.view_for(referee, seat), referee.table
        piles = [seat * table.stride + place for place in range(table.places)]
        if rules != "spoons":
            piles += [14, 15] + [7 + place for place in range(5) if referee.seats[1].state != LOCKED]
        reached, cards = [seen.table], set()
        while reached:
            each = reached.pop()
            assert type(each) in (bot_view.Table, bot_view.Card, tuple, str, int, bool)
            cards |= {repr(each)} if type(each) is bot_view.Card else set()
            reached += [inner for inner in gc.get_referents(each) if inner is not type(each)]
        assert cards == {card_name(table.top[pile]) for pile in piles if table.size[pile]}
        assert not referee.hidden and all(card.beneath <= 28 for card in seen.table.centre)
        looks.append(seen.table)
        return seen

    monkeypatch.setattr(bot_seat, "view_for", checked)
    played(tmp_path, EXAMPLE, rules, against=OPPONENTS["bee"])
    assert len(looks) > 30 and (rules == "spoons" or not all(table.their_row for table in looks))


GUESSER = """
def bot(table):
    if table.picking:
        return "take", table.centre[0]
    if table.row and table.centre:
        return "play", table.row[len(table.their_row) % len(table.row)], table.centre[0]
"""


@pytest.mark.parametrize("source", [EXAMPLE, GUESSER], ids=["example", "guesser"])
def test_even_by_guessing_no_card_is_played_sooner_than_a_person_could_have_seen_it_fit(tmp_path, source):
    plays = 0
    for game in played(tmp_path, source, "classic", pace="0.25", count=5):
        table, since = matches.game_numbered(0).new_table(game.referee.terms, game.seed), {}
        table.open_pack()
        for ms, move in game.moves:
            if moves.kind_of(move) == moves.PLAY and moves.seat_of(move) == 0:
                assert ms - since[table.top[moves.number_of(move, 0)]] >= QUICKEST_MS
                plays += 1
            assert table.apply(move)
            fitting = [table.top[place] for place in range(5) if table.playable(0) >> place & 1]
            since = {card: since.get(card, ms) for card in fitting}
        assert (game.referee.seats[0].slips > 0) == (source == GUESSER)
    assert plays > 30


def test_a_bot_can_stack_and_an_early_grab_costs_it_a_letter(tmp_path):
    stacker = EXAMPLE + (
        "    for card in table.row:\n"
        "        if sum(other.rank == card.rank for other in table.row) > 1:\n"
        "            return 'stack', card\n"
    )

    def moved(source):
        games = played(tmp_path, source, "four stack", against=1, count=4)  # which has no fills
        return [move for game in games for _, move in game.moves if move & 0xFF == moves.MOVE]

    assert len(moved(stacker)) > 3 * len(moved(EXAMPLE))  # whose late press may make one
    assert played(tmp_path, "def bot(table): return 'grab'", "spoons")[0].referee.scores() == [3, 0, 0, 0]


def test_a_class_is_new_for_each_match_and_a_run_with_random_repeats(sim, capfd):
    source = "import random\nfrom helper import bot as choose\n\nclass Bot:\n"
    source += "    def __init__(self): print('new', random.random())\n"
    source += "    def move(self, table): return choose(table)\n"
    Path("helper.py").write_text(EXAMPLE)
    one, again = (
        (sim(source, "--b", "My Bot.PY:0.5", name="My Bot.PY").stdout, *capfd.readouterr()) for _ in "12"
    )
    assert one == again and json.loads(one[0])["games"] == 2
    assert not one[1] and len(set(one[2].splitlines())) == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_plays_the_same(sim, encoding):
    assert sim(EXAMPLE.replace("\n", "\r\n").encode(encoding)).stdout == sim(EXAMPLE).stdout != ""


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("x = 1\ndef bot(table)\n  pass", "line 2: expected ':'."),
        ("\nimport nonesuch", "line 2: ModuleNotFoundError: No module named 'nonesuch'."),
        ("\n\nreturn 1", "line 3: 'return' outside function."),
        ("def play(table): pass", "mybot.py: it must define `def bot(table)`"),
        ("\nclass Bot: pass", "line 2: it must define"),
        ("\ndef bot(): pass", "line 2: TypeError: bot() takes 0 positional"),
        ("class Bot:\n def __init__(s):\n  1 / 0\n def move(s, t): pass", "line 3: ZeroDivisionError"),
        (
            "def f(t):\n  return t.row[9]\ndef bot(t):\n  return f(t)",
            "line 2: IndexError: tuple index out of",
        ),
        ("def bot(t):\n  exit(3)", "line 2: SystemExit: 3. Its row was "),
        ("def bot(t):\n  raise ValueError('\\x1b[2J')", "line 2: ValueError: \\x1b[2J."),
        ("def bot(t):\n  t.row = ()", "line 2: AttributeError"),
        (
            "def f():\n  return 7\ndef bot(t):\n  return f()\n  return 1",
            "line 4: it returned 7, but a move now",
        ),
        ("def bot(t):\n  return 'grab'", "is ('play', row card, centre card), or None to wait."),
        ("def bot(t):\n  return 'stack', t.row[0]", "line 2: it returned ('stack', "),
        ("def bot(t):\n  return 'play', t.their_row[0], t.centre[0]", "not one of the cards in `table.row`"),
        ("def bot(t):\n  return ['play', t.row[0], 0]", "but 0 is not one of the cards in `table.centre`"),
        ("\ndef bot(t):\n  yield 1", "line 2: it returned <generator"),
        ("def bot(t):\n  return \u201cgrab\u201d", "line 2: \u201c is a curly quote"),
        ("import os\ndef bot(t):\n  os._exit(0)", "it crashed, or ended its own process."),
        (b"\x89PNG\0", "it is not plain text"),
        (b"#" * (bots.MAX_BYTES + 1), "over 1 MiB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bot_that_goes_wrong_is_named_with_its_line(sim, source, said):
    done = sim(source)
    assert done.exit_code == 1 and not done.stdout
    assert done.stderr.startswith("Error: mybot.py") and said in done.stderr and done.stderr.count("\n") == 1


HANGS = {
    "loop": "while True: pass",
    "in C": "max(itertools.permutations(range(15)))",
    "asleep": "time.sleep(999)",
    "stubborn": "while True:\n        with contextlib.suppress(BaseException): time.sleep(999)",
}


HURRIED = "from host_tools.arena import bots; bots.THINKING_SECONDS = 0.5; "


def hanging(how):
    return f"import contextlib, itertools, os, time\ndef bot(t):\n    print(os.getpid())\n    {HANGS[how]}\n"


@pytest.mark.parametrize("how", HANGS)
def test_a_bot_that_hangs_is_stopped_and_named_with_its_line(sim, capfd, how):
    done = sim(HURRIED + hanging(how), name="Zoë.py")
    assert done.exit_code == 1 and not psutil.pid_exists(int(capfd.readouterr().err))
    assert f"Zoë.py, line {4 + (how == 'stubborn')}: it was still running after 0.5 seconds." in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="only a console can send Ctrl-C")
def test_ctrl_c_ends_the_command_and_a_bot_that_has_hung(tmp_path):
    (tmp_path / "mybot.py").write_text(hanging("in C"))
    words = [sys.executable, "-m", "host_tools", "sim", "--a", tmp_path / "mybot.py"]
    with subprocess.Popen(
        words,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as command:
        bot = int(command.stderr.readline())
        os.killpg(command.pid, signal.SIGINT)
        assert (command.stderr.read().strip(), command.wait()) == ("Aborted!", 1)
    assert not psutil.pid_exists(bot)


def test_a_bot_in_a_debugger_has_all_the_time_that_it_wants(sim):
    source = "import pdb, time\nnaps = [1.2]\ndef bot(t):\n    if naps: pdb.Pdb(), time.sleep(naps.pop())\n"
    assert sim(HURRIED + source).exit_code == 0


@pytest.mark.parametrize("answer", ["None", "7"])
def test_a_bots_own_files_are_closed_however_the_command_ends(sim, answer):
    sim(f"notes = open('notes', 'w')\nnotes.write('learnt')\ndef bot(t): return {answer}")
    assert Path("notes").read_text() == "learnt"


def test_a_bot_may_have_the_name_of_one_of_pythons_modules(sim):
    for name in "random.py", "select.py":
        assert sim(EXAMPLE, name=name).exit_code == 0


def test_a_missing_file_a_bad_pace_and_a_match_with_no_end_are_refused(sim):
    assert "Could not read the bot other.py" in sim(EXAMPLE, "--b", "other.py").stderr
    for pace in "0.1", "11", "", "nan":
        done = sim(EXAMPLE, "--b", f"mybot.py:{pace}")
        assert done.exit_code == 2 and "S from 0.25 to 10" in done.stderr
    idle = "from host_tools.arena import matches\nmatches.LONGEST_MS = 60_000\ndef bot(table): pass"
    assert "Give --rounds" in sim(idle, "--b", "mybot.py").stderr


def test_a_bot_plays_on_a_makers_own_board(sim):
    board = Path(__file__).parents[1] / "firmware/spit/boards/displaypack2.py"
    assert sim(EXAMPLE, "--board", board).stdout == sim(EXAMPLE, "--board", "displaypack2").stdout != ""
