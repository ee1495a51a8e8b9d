"""Wins, losses and best times, in the saves. docs/formats.md has the bytes."""

from __future__ import annotations

from struct import pack, unpack

from micropython import const

from spit.saves import MATCH, SCORES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.saves import Saves
    from spit.scenes.results import Feats

# Wins and losses between two people (seat a's) and against each level, the quickest win, the fastest play.
_FORMAT = "<12HIH"
QUICKEST_WIN = const(12)
FASTEST_PLAY = const(13)


def scores_in(saves: Saves, game: int) -> list[int]:
    return list(unpack(_FORMAT, (saves.get(SCORES + game) + bytes(30))[:30]))


def keep_score(saves: Saves, terms: Terms, winners: list[int], racing_ms: int, feats: Feats) -> None:
    """Counts a finished match, which is then no longer one to go on with."""
    people, scores = terms.people(), scores_in(saves, terms.game)
    seat = people[0]
    at = 2 * terms.levels[1 - seat]
    lost = 1 - seat in winners if len(people) > 1 else bool(winners) and seat not in winners
    scores[at] = min(scores[at] + (seat in winners), 0xFFFF)
    scores[at + 1] = min(scores[at + 1] + lost, 0xFFFF)
    for seat in people:
        if seat in winners and racing_ms:
            scores[QUICKEST_WIN] = min(racing_ms, scores[QUICKEST_WIN] or racing_ms)
        if feats[seat][1]:
            scores[FASTEST_PLAY] = min(feats[seat][1], scores[FASTEST_PLAY] or 0xFFFF)
    saves.put({SCORES + terms.game: pack(_FORMAT, *scores), MATCH: b""})
