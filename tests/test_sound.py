"""What is heard: the shape of each cue's WAV file, and when the game plays it."""

import array
import itertools
import wave

import pytest

from host_tools.art import tunes
from host_tools.languages.catalogue import TUNES
from host_tools.workshop.sounds import RATE, write
from rig import Rig
from spit import settings
from spit.catalogue import sounds, words
from spit.play import stages
from spit.play.referee import DEAL_MS
from spit.play.roles import LEFT, A
from test_controls import racing

SLICE = RATE // 200


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    """For each file, the hertz in each 5 ms, by counting how often it crosses zero."""
    folder, found = tmp_path_factory.mktemp("sounds"), {}
    write(folder)
    for path in folder.iterdir():
        with wave.open(str(path)) as file:
            samples = array.array("h", file.readframes(file.getnframes()))
        parts = [samples[at : at + SLICE] for at in range(0, len(samples) - SLICE + 1, SLICE)]
        found[path.stem] = [
            100 * sum(a * b < 0 for a, b in itertools.pairwise(part)) if all(part) else 0 for part in parts
        ]
    return found


def test_every_cue_is_where_the_piezo_is_loud_and_is_unlike_the_others(shapes):
    assert len(shapes) == len(TUNES) - 2
    for name, shape in shapes.items():
        assert shape[0] and all(1900 <= hertz <= 5400 for hertz in shape if hertz), name
    assert len({tuple(shape) for shape in shapes.values()}) == len(shapes)


def test_good_news_rises_and_bad_news_falls(shapes):
    for name in "start", "out", "round", "win", "winning", "star", "match-point", "champion":
        assert shapes[name][-1] > shapes[name][0] + 300, name
    for name in "wrong", "beaten":
        assert shapes[name][-1] < shapes[name][0] - 300, name


def test_tension_rises_in_pitch_and_length_over_the_last_three_cards(shapes):
    three, two, one = (shapes[f"last-card-{left}"] for left in (3, 2, 1))
    assert max(three) < min(two) and max(two) < min(one) and len(three) < len(two) < len(one)


def test_each_cue_fits_its_moment(shapes):
    longest_ms = {"deal": DEAL_MS, "beat": 350, "go": 350, "take": 1900, "winning": 1900, "win": 2800}
    longest_ms |= {name: 50 for name in shapes if name.startswith("run")}  # one hand's quickest
    for name, ms in longest_ms.items():
        assert 5 * len(shapes[name]) <= ms, name


def has_played(rig, cue):
    wanted, heard = [hertz for hertz, _ in tunes.notes(TUNES[cue])], rig.tones
    return any(heard[at : at + len(wanted)] == wanted for at in range(len(heard)))


def test_it_starts_with_a_tune_and_a_round_with_the_deal():
    rig = Rig(setup={}).boot().run(600)
    assert has_played(rig, sounds.START) and not has_played(rig, sounds.DEAL)
    assert has_played(rig.everyone().everyone().run(700), sounds.DEAL)  # which the presses have not cut short


def test_an_opponent_has_its_own_tune():
    rig = Rig(setup={}).boot().way_in().choose(words.LADDER, words.OPPONENT).run(1500)
    assert has_played(rig, sounds.OPPONENT) and not has_played(rig, sounds.OPPONENT + 1)


def test_the_last_cards_are_heard_and_the_winning_one_is_like_no_other():
    rig = racing("6H 7H 8H 9H -", rules="speed")
    for place, cue in enumerate(
        [sounds.LAST_CARD + 2, sounds.LAST_CARD + 1, sounds.LAST_CARD, sounds.WINNING]
    ):
        rig.tones.clear()
        assert has_played(rig.tap(A, place, then=1300 if cue == sounds.WINNING else 400), cue)


def test_a_press_that_does_nothing_cuts_no_tune_short():
    rig = racing("6H 7H - - -").tap(A, 0, then=10).tap(A, LEFT).run(400)
    assert rig.referee.stage == stages.RACE and has_played(rig, sounds.LAST_CARD)


@pytest.mark.parametrize("board", ["duel", "pybadge"])
def test_quiet_is_a_third_choice_that_is_kept(board):
    rig = Rig(board, setup={}).boot()
    loud = rig.loudness
    rig.menu().choose(words.SOUND, words.SOUND).interrupt()
    rig.tones.clear()
    assert any(rig.boot().tones) and 0 < rig.loudness < loud / 4
    assert settings.SOUND.of(rig.saves().get(0)) == settings.QUIETLY
