import itertools
import json

import pytest
from click.testing import CliRunner

from host_tools.arena.matches import matches
from host_tools.commands.cli import main
from laying import lay
from spit.games import game_numbered
from spit.play.schemes import DIRECT
from spit.play.terms import Terms
from spit.rules import GAMES, moves, new_table
from spit.rules.race import CENTRE


def share_of_a(rules, a, b, games, *more):
    arguments = [
        "sim",
        "--rules",
        rules,
        "--a",
        a,
        "--b",
        b,
        "--games",
        str(games),
        "--seed",
        "1",
        "--json",
        *more,
    ]
    result = json.loads(CliRunner().invoke(main, arguments).stdout)
    assert result["games"] == games == sum(result["wins"].values()) + result["draws"]
    return result["wins"]["a"] / sum(result["wins"].values())


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_each_level_beats_the_one_below(level):
    assert share_of_a("classic", str(level), str(level - 1), 60) >= 0.7


@pytest.mark.parametrize("rules", ["classic", "four", "speed", "classic slap"])
def test_equal_levels_split_evenly(rules):
    assert abs(share_of_a(rules, "4", "4", 225) - 0.5) < 0.1  # three standard errors


@pytest.mark.parametrize("rate", [1, 5, 20])
def test_mashing_loses(rate):
    assert share_of_a("classic", f"mash:{rate}", "2", 40) <= 0.2


def test_even_it_up_evens_it_up():
    assert 0.35 <= share_of_a("classic", "2", "4", 100, "--even") <= 0.65


@pytest.mark.parametrize(("level", "about_ms"), [(1, 2500), (2, 1500)])
def test_the_low_levels_take_their_time(level, about_ms):
    seats = [
        played.referee.seats[0] for played in itertools.islice(matches(Terms(0, 0), (level, level), 1), 10)
    ]
    assert sum(seat.thinking_ms for seat in seats) / sum(seat.plays for seat in seats) == pytest.approx(
        about_ms, 0.1
    )


@pytest.mark.parametrize("game", GAMES[:3])
def test_no_card_is_played_within_230_ms_of_it_or_the_card_under_it_showing(game):
    gaps = []
    for played in itertools.islice(matches(Terms(GAMES.index(game), 4), (5, 5), 1), 20):
        table, shown_at = new_table(GAMES.index(game), 4, played.seed), [0] * 16
        table.open_pack()
        for ms, move in played.moves:
            if moves.kind_of(move) == moves.PLAY:
                piles = (
                    moves.seat_of(move) * table.stride + moves.number_of(move, 0),
                    CENTRE + moves.number_of(move, 1),
                )
                gaps.append(ms - max(shown_at[pile] for pile in piles))
            before = bytes(table.top)
            table.apply(move)
            shown_at = [
                at if old == new else ms for at, old, new in zip(shown_at, before, table.top, strict=True)
            ]
    assert min(gaps) >= 230 and len(set(gaps)) > 100


def test_what_is_face_down_does_not_change_a_computers_first_play():
    def first_play(swap):
        played = new_table(0, 0, 3)
        played.open_pack()
        chosen = Terms(0, 0)
        chosen.levels = (5, 5)
        match = game_numbered(0).new_match(played, chosen, DIRECT, [0, 0])
        now = match.tick(0)
        if swap:
            for seat in 0, 7:  # turns each deepest pile's hidden cards over
                cards = played.cards(seat + 4)
                lay(played, seat + 4, cards[-2::-1] + cards[-1:])
        while match.referee.journal.count < 3:
            now = match.tick(now)
        return match.referee.journal.time(2), match.referee.journal.move(2)

    assert first_play(False) == first_play(True)


@pytest.mark.parametrize(
    "arguments", [["--a", "6"], ["--b", "mash:0"], ["--rules", "snap"], ["--games", "0"]]
)
def test_wrong_usage_names_the_value(arguments):
    result = CliRunner().invoke(main, ["sim", *arguments])
    assert result.exit_code == 2 and arguments[1] in result.stderr
