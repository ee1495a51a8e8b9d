"""A quick part of `python -m host_tools.soak`."""

import pytest

from host_tools.workshop.soak.replays import EVERY_RULES, soak_match
from host_tools.workshop.soak.storm import Storm


@pytest.mark.parametrize("rules", range(len(EVERY_RULES)))
def test_seeded_matches_end_and_replay(rules):
    for lap in range(8):
        assert soak_match(lap * len(EVERY_RULES) + rules) > 4


@pytest.mark.parametrize("seed", [1, 16, 18])
def test_a_storm_of_buttons_breaks_nothing(board, seed):
    storm = Storm(board, seed)
    storm.press_until(8000)
    assert storm.seen["moves"] > 20 and storm.seen["wraps"]
