"""Wins, losses, best times and stars, in the saves. docs/formats.md has the bytes."""

from __future__ import annotations

from struct import pack, unpack

from micropython import const

from spit.play.terms import FIRST_OPPONENT, OPPONENTS
from spit.saves import LADDERS, PLAYERS_SCORES, SCORES, pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.play.terms import Terms
    from spit.saves import Saves

# Wins and losses between two people (for guests, seat a's) and against each level, then the two best times.
SCORES_FORMAT = "<12HIH"
_SCORES_BYTES = const(30)
QUICKEST_WIN = const(12)
FASTEST_PLAY = const(13)

LADDER_FORMAT = "<10B10H"  # the stars won from each opponent, then the quickest win over each, in seconds
_LADDER_BYTES = const(30)

# What a match can earn. The first three are the ladder's stars.
WIN_STAR = const(1)
CLEAN_STAR = const(2)
QUICK_STAR = const(4)
BEST_WIN = const(8)
BEST_PLAY = const(16)
# Why a win could earn no time.
HELPED = const(32)
INTERRUPTED = const(64)
IDLE = const(128)  # or anything at all: the device played every card


def scores_in(saves: Saves, game: int, player: int) -> list[int]:
    return list(
        unpack(SCORES_FORMAT, (saves.get(section_of(game, player)) + bytes(_SCORES_BYTES))[:_SCORES_BYTES])
    )


def ladder_of(saves: Saves, player: int) -> list[int]:
    return list(unpack(LADDER_FORMAT, (saves.get(LADDERS + player) + bytes(_LADDER_BYTES))[:_LADDER_BYTES]))


def reckon(saves: Saves, referee: Referee, unbroken: bool) -> tuple[dict[int, bytes], list[int]]:
    """The sections that a finished match changes, and what each end has earned for the first time."""
    terms, winners = referee.terms, referee.winners()
    sections: dict[int, bytes] = {}
    untimed = HELPED if terms.is_handicapped() else 0 if unbroken else INTERRUPTED
    earned, timed = [untimed * (seat in winners) for seat in range(2)], not untimed
    racing_ms = referee.racing_ms if timed and referee.conceded < 0 else 0
    seat = terms.people()[0]
    if len(terms.people()) == 1 and seat in winners and not referee.seats[seat].own_plays:
        earned[seat] = IDLE
        return sections, earned
    if terms.opponent:
        if seat in winners:
            clean = timed and not referee.seats[seat].slips
            earned[seat] |= _climb(saves, terms, clean, racing_ms, sections)
        return sections, earned
    if terms.even_up:
        pairs.note_learnt(saves, terms, sections)
    if len(terms.people()) > 1 and len(winners) == 1 and winners[0] < 2:
        pairs.note_win(saves, terms, winners[0], sections)
    for seat in terms.people():
        player, fastest_ms = terms.players[seat], referee.seats[seat].fastest_ms * timed
        section = section_of(terms.game, player)
        shared = section in sections  # by two guests, whose wins are counted as seat a's
        saved = scores_in(saves, terms.game, player)
        scores = list(unpack(SCORES_FORMAT, sections[section]) if shared else saved)
        if not shared:
            _count(scores, terms, seat, winners)
        won_ms = racing_ms if seat in winners and not terms.rounds else 0
        if _better(scores, QUICKEST_WIN, won_ms) and saved[QUICKEST_WIN]:
            earned[seat] |= BEST_WIN
        if _better(scores, FASTEST_PLAY, min(fastest_ms, 0xFFFF)) and saved[FASTEST_PLAY]:
            earned[seat] |= BEST_PLAY
        sections[section] = pack(SCORES_FORMAT, *scores)
    return sections, earned


def given_up(saves: Saves, terms: Terms) -> dict[int, bytes]:
    """The sections that change when one person will not finish a match against the computer."""
    seat = terms.people()[0]
    if terms.opponent:
        return {}
    scores = scores_in(saves, terms.game, terms.players[seat])
    _count(scores, terms, seat, [1 - seat])
    return {section_of(terms.game, terms.players[seat]): pack(SCORES_FORMAT, *scores)}


def section_of(game: int, player: int) -> int:
    return PLAYERS_SCORES + 8 * (player - 1) + game if player else SCORES + game


def _count(scores: list[int], terms: Terms, seat: int, winners: list[int]) -> None:
    level = terms.levels[1 - seat]
    lost = bool(winners) and seat not in winners if level else 1 - seat in winners
    for at, count in (2 * level, seat in winners), (2 * level + 1, lost):
        scores[at] = min(scores[at] + count, 0xFFFF)


def _better(bests: list[int], at: int, time: int) -> bool:
    """Keeps the lower of two times, where 0 is none. True if it has beaten an earlier best."""
    before = bests[at]
    bests[at] = min(time, before or time) if time else before
    return bests[at] < before


def _climb(saves: Saves, terms: Terms, clean: bool, racing_ms: int, sections: dict[int, bytes]) -> int:
    player, rung = terms.players[terms.people()[0]], terms.opponent - FIRST_OPPONENT
    ladder, seconds = ladder_of(saves, player), min((racing_ms + 999) // 1000, 0xFFFF)
    stars = WIN_STAR | CLEAN_STAR * clean | QUICK_STAR * (0 < seconds <= terms.par_seconds)
    earned = stars & ~ladder[rung] | BEST_WIN * _better(ladder, OPPONENTS + rung, seconds)
    ladder[rung] |= stars
    sections[LADDERS + player] = pack(LADDER_FORMAT, *ladder)
    return earned
