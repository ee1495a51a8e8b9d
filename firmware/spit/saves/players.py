"""Giving the guests' progress to a player, and clearing a player."""

from __future__ import annotations

from struct import pack

from spit.play.terms import GUEST, OPPONENTS
from spit.rules import GAMES
from spit.saves import LADDERS, SETUP, pairs
from spit.saves.scores import LADDER_FORMAT, QUICKEST_WIN, SCORES_FORMAT, ladder_of, scores_in, section_of
from spit.settings import HANDICAPPED, OUTFIT, SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.saves import Saves


def has_progress(saves: Saves, player: int) -> bool:
    """Of the kind that can be given. A guest's matches against another guest are those of an end."""
    first = 0 if player else 2
    scores = [any(scores_in(saves, game, player)[first:]) for game in range(len(GAMES))]
    return any(scores) or any(ladder_of(saves, player))


def give(saves: Saves, setup: bytearray, player: int) -> None:
    """Stars and wins are added to the player's own, and the better of two times is kept."""
    ours, theirs = ladder_of(saves, GUEST), ladder_of(saves, player)
    stars = [ours[rung] | theirs[rung] for rung in range(OPPONENTS)]
    sections = {
        LADDERS: b"",
        LADDERS + player: pack(LADDER_FORMAT, *(stars + _bests(ours, theirs, OPPONENTS))),
    }
    for game in range(len(GAMES)):
        ours, theirs = scores_in(saves, game, GUEST), scores_in(saves, game, player)
        if any(ours[2:]):
            counts = theirs[:2] + [min(ours[at] + theirs[at], 0xFFFF) for at in range(2, QUICKEST_WIN)]
            sections[section_of(game, player)] = pack(
                SCORES_FORMAT, *(counts + _bests(ours, theirs, QUICKEST_WIN))
            )
            sections[section_of(game, GUEST)] = pack("<2H", *ours[:2])
    for seat in range(2):
        OUTFIT[seat].choose(setup, 0)
    sections[SETUP] = bytes(setup)
    saves.put(sections)


def clear(saves: Saves, setup: bytearray, player: int) -> None:
    """Their stars, scores, rivalries, picture and help, in one write."""
    sections = {LADDERS + player: b""}
    for section in [section_of(game, player) for game in range(len(GAMES))] + pairs.sections_of(player):
        sections[section] = b""
    for setting in SETTINGS:
        if setting.page == HANDICAPPED[1 + player] or setting is OUTFIT[1 + player]:
            setup[setting.byte] = 0
    sections[SETUP] = bytes(setup)
    saves.put(sections)


def _bests(ours: list[int], theirs: list[int], first: int) -> list[int]:
    return [min(ours[at] or theirs[at], theirs[at] or ours[at]) for at in range(first, len(ours))]
