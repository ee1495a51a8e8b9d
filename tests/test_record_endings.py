"""A record's notes give its result, and the table checks them."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from host_tools.commands.cli import main
from host_tools.record import replay
from rig import Rig
from spit.play.stages import RACE
from spit.record import heading, position
from spit.settings import GAME, LENGTH

RELEASED = Path(__file__).with_name("released")


def old(name):
    return (RELEASED / f"v1_1/{name}.spit").read_text()


def noted(name, length, *last):
    """One of 1.1.0's matches, with the notes that it would have today."""
    text = re.sub(r"(note players.*\n)", rf"\1note length {length}\n", old(name))
    return text[: text.rindex("note ")] + "".join(f"note {note}\n" for note in last)


def said(text):
    replayed = replay(text)
    return replayed.error.message if replayed.error else str(replayed.result)


def with_winner(text, winner):
    return re.sub(r"note winner.*", f"note winner {winner}", text)


def test_the_command_names_the_winner_in_words_and_in_json():
    files = [str(RELEASED / name) for name in ("v1_1/ladder.spit", "v1_1/conceded.spit", "v1/spoons.spit")]
    words, lines = (CliRunner().invoke(main, ["replay", *more, *files]).stdout for more in ([], ["--json"]))
    assert [line.rpartition(": ")[2] for line in words.splitlines()[::6]] == [
        "a wins",
        "b wins, because a gave up",
        "a and b win",
    ]
    assert [
        [each[key] for key in ("winner", "winners", "gave_up")]
        for each in map(json.loads, lines.splitlines())
    ] == [
        ["a", ["a"], None],
        ["b", ["b"], "a"],
        [None, ["a", "b"], None],
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (noted("ladder", 2, "winner a"), "a wins"),
        (noted("ladder", 2), "a wins"),
        (noted("ladder", 3), "None"),
        (noted("ladder", 3, "left"), "None"),
        (noted("ladder", "full", "gave-up a", "winner b"), "b wins, because a gave up"),
        (noted("spoons-one-round", 1, "winner b"), "b wins"),
        (old("thrown-away"), "None"),
        (old("ladder") + "note winner of the cup\nnote length unknown\n", "a wins"),
        (old("ladder").upper().replace(" ", "  ").replace("\n", " # so\r\n"), "a wins"),
        (with_winner(old("even"), "b"), "b wins"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_result(text, words):
    assert said(text) == words


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (noted("ladder", 2, "winner b"), "the result is 'a wins'"),
        (noted("ladder", 2, "winner none"), "the result is 'a wins'"),
        (noted("ladder", 2, "winner a c"), "the result is 'a wins'"),
        (noted("ladder", 3, "winner a"), "not over"),
        (noted("ladder", "full", "winner a"), "not over"),
        (noted("ladder", 1, "winner a"), "length is 1"),
        (noted("ladder", 2, "winner a", "winner b"), "contradicts"),
        (noted("conceded", "full", "winner b"), "not over"),
        (noted("conceded", "full", "gave-up a", "winner a"), "because a gave up"),
        (with_winner(old("ladder"), "b"), "the result is 'a wins'"),
        (with_winner(old("spoons-outright"), "b"), "the result is 'a wins'"),
        (with_winner(old("conceded"), "a"), "is wrong"),  # a computer never gives up
        (with_winner(old("conceded"), "none"), "is wrong"),
        (with_winner(old("even"), "a"), "the result is 'b wins'"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_note_that_the_table_contradicts_is_an_error(text, why):
    assert why in said(text) and replay(text).error.line and replay(text).table


def test_one_round_is_won_by_going_out_with_or_without_the_pick():
    *lines, pick, winner = noted("one-round", 1, "winner a").splitlines()
    assert "take" in pick
    for last in [winner], [winner, pick], [pick, winner], [pick.replace("a take", "b take"), winner]:
        assert said("\n".join(lines + last)) == "a wins"


def test_a_record_that_starts_in_mid_match_may_have_had_more_rounds():
    lines = old("three-rounds").splitlines()
    last_deal = max(at for at, line in enumerate(lines) if line.endswith("deal"))
    table, (*moves, winner) = replay("\n".join(lines[: last_deal + 1])).table, lines[last_deal + 1 :]
    start = [*heading(table, table.seed), *position(table), "note length 3"]
    assert said("\n".join([*start, *moves, winner])) == f"{winner[-1]} wins"
    assert said("\n".join([*start, *moves])) == "None"
    assert "not over" in said("\n".join([*start, *moves[:3], winner]))


@pytest.mark.parametrize("game", range(4))
@pytest.mark.parametrize("how", ["one round", "carried on", "given up"])
def test_the_devices_record_gives_the_winner_that_its_referee_did(game, how):
    rig = Rig(setup={GAME: game, LENGTH: 1 if how == "one round" else 3}).boot().everyone().run(100)
    rig.play_until(lambda: rig.referee.stage == RACE)
    if how == "carried on":
        rig.leave().run(1000).everyone()
    referee = rig.referee
    (rig.give_up(1) if how == "given up" else rig.play_out()).run(100)
    result = replay(rig.follower.text()).result
    assert (list(result.winners), result.gave_up) == (referee.winners(), 1 if how == "given up" else None)
