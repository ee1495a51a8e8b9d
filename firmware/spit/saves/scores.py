"""Wins, losses, best times and stars, in the saves. docs/formats.md has the bytes."""

from __future__ import annotations

from struct import pack, unpack

from micropython import const

from spit.play.terms import FIRST_OPPONENT, GUEST, OPPONENTS
from spit.saves import LADDERS, PLAYED, PLAYERS_SCORES, SCORES, pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.play.terms import Terms
    from spit.saves import Saves

# Wins and losses against people and against each level, and then the two best times. The guests share these,
# but for the first two, which are Orange's. Blue's follow.
_SCORES_FORMAT = "<12HI3H"
_SCORES_BYTES = const(30)
QUICKEST_WIN = const(12)
FASTEST_PLAY = const(13)
BLUE_GUEST = const(14)

LADDER_FORMAT = "<10B10H"  # the stars won from each opponent, then the quickest win over each, in seconds
_LADDER_BYTES = const(30)

# What a match can earn. The first three are the ladder's stars.
WIN_STAR = const(1)
CLEAN_STAR = const(2)
QUICK_STAR = const(4)
BEST_WIN = const(8)
BEST_PLAY = const(16)
IDLE = const(32)  # nothing, because the device played every card


def scores_in(saves: Saves, game: int, player: int) -> list[int]:
    return _unpacked(saves.get(section_of(game, player)), player)


def packed_scores(scores: list[int], player: int) -> bytes:
    return pack(_SCORES_FORMAT, *scores)[: _SCORES_BYTES + 4 * (player == GUEST)]


def ladder_of(saves: Saves, player: int) -> list[int]:
    return list(unpack(LADDER_FORMAT, (saves.get(LADDERS + player) + bytes(_LADDER_BYTES))[:_LADDER_BYTES]))


def section_of(game: int, player: int) -> int:
    return PLAYERS_SCORES + 8 * (player - 1) + game if player else SCORES + game


def score_match(saves: Saves, referee: Referee) -> tuple[dict[int, bytes], list[int]]:
    """The sections that a finished match changes, and what each end has earned for the first time."""
    terms, winners, people = referee.terms, referee.winners(), referee.terms.people()
    played = sum(saves.get(PLAYED))
    for seat in people:
        played |= 1 << terms.players[seat]
    sections, earned, seat = {PLAYED: bytes([played])}, [0, 0], people[0]
    timed = referee.unbroken and not terms.is_handicapped()  # whether it may set a best time
    if len(people) == 1 and seat in winners and not referee.seats[seat].own_plays:
        earned[seat] = IDLE
        return sections, earned
    if terms.opponent:
        if seat in winners:
            earned[seat] = _climb(saves, referee, seat, timed, sections)
        return sections, earned
    if terms.even_up:
        pairs.note_learnt(saves, terms, sections)
    if len(people) > 1 and len(winners) == 1 and winners[0] < 2:
        pairs.note_win(saves, terms, winners[0], sections)
    for seat in people:
        player, fastest_ms = terms.players[seat], referee.seats[seat].fastest_ms * timed
        section, saved = section_of(terms.game, player), scores_in(saves, terms.game, player)
        scores = _unpacked(sections.get(section) or saves.get(section), player)  # two guests share one
        if winners:
            at = _place_of(terms, seat) + (seat not in winners)
            scores[at] = min(scores[at] + 1, 0xFFFF)
        in_full = timed and seat in winners and not terms.rounds and referee.conceded < 0
        if _better(scores, QUICKEST_WIN, referee.racing_ms * in_full) and saved[QUICKEST_WIN]:
            earned[seat] |= BEST_WIN
        if _better(scores, FASTEST_PLAY, min(fastest_ms, 0xFFFF)) and saved[FASTEST_PLAY]:
            earned[seat] |= BEST_PLAY
        sections[section] = packed_scores(scores, player)
    return sections, earned


def _unpacked(saved: bytes, player: int) -> list[int]:
    """The scores in a section. In one with no figures for Blue's guest, Orange's losses are Blue's wins."""
    scores = list(unpack(_SCORES_FORMAT, (saved + bytes(_SCORES_BYTES + 4))[: _SCORES_BYTES + 4]))
    if player == GUEST and len(saved) <= _SCORES_BYTES:
        scores[BLUE_GUEST:] = [scores[1], scores[0]]
    return scores


def _place_of(terms: Terms, seat: int) -> int:
    """The index of the seat's wins against such an opponent. Its losses come next."""
    return 2 * terms.levels[1 - seat] or BLUE_GUEST * (terms.who(seat) == 1)


def _better(bests: list[int], at: int, time: int) -> bool:
    """Keeps the lower of two times, where 0 is none. True if it has beaten an earlier best."""
    before = bests[at]
    bests[at] = min(time, before or time) if time else before
    return bests[at] < before


def _climb(saves: Saves, referee: Referee, seat: int, timed: bool, sections: dict[int, bytes]) -> int:
    terms = referee.terms
    player, rung = terms.players[seat], terms.opponent - FIRST_OPPONENT
    ladder, seconds = ladder_of(saves, player), min((referee.racing_ms + 999) // 1000, 0xFFFF)
    stars = WIN_STAR
    if referee.unbroken:
        stars |= CLEAN_STAR * (not referee.seats[seat].slips) | QUICK_STAR * (seconds <= terms.par_seconds)
    earned = stars & ~ladder[rung] | BEST_WIN * _better(ladder, OPPONENTS + rung, seconds * timed)
    ladder[rung] |= stars
    sections[LADDERS + player] = pack(LADDER_FORMAT, *ladder)
    return earned
