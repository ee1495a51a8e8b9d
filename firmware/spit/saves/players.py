"""Whether a player is new, passing the guests' progress to one who is, changing help, and clearing one."""

from __future__ import annotations

from struct import pack

from spit.play.terms import GUEST
from spit.rules import GAMES
from spit.saves import LADDERS, MATCH, PLAYED, SETUP, TALLIES, pairs
from spit.saves.kept import kept_match
from spit.saves.match import DROPPED, HEAD_BYTES, packed
from spit.saves.scores import BLUE_GUEST, LADDER_FORMAT, ladder_of, packed_scores, scores_in, section_of
from spit.settings import MANUAL_FILLS, OWN, WAS_HELPED, saved_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.saves import Saves


def has_played(saves: Saves, player: int) -> bool:
    """Whether they have finished a match."""
    scores = [any(scores_in(saves, game, player)) for game in range(len(GAMES))]
    return bool(sum(saves.get(PLAYED)) >> player & 1) or any(scores) or any(ladder_of(saves, player))


def guests_have_stars(saves: Saves) -> bool:
    return any(ladder_of(saves, GUEST))


def has_a_kept_match(saves: Saves, player: int) -> bool:
    kept = kept_match(saves)
    return kept is not None and player in [kept.terms.players[seat] for seat in kept.terms.people()]


def inherited(saves: Saves, player: int) -> dict[int, bytes]:
    """The sections that change when a new player takes the guests' stars and scores against computers."""
    sections = {LADDERS: b"", LADDERS + player: pack(LADDER_FORMAT, *ladder_of(saves, GUEST))}
    for game in range(len(GAMES)):
        scores = scores_in(saves, game, GUEST)
        if any(scores[2:BLUE_GUEST]):
            sections[section_of(game, player)] = packed_scores([0, 0] + scores[2:], player)
            scores[2:BLUE_GUEST] = [0] * (BLUE_GUEST - 2)
            sections[section_of(game, GUEST)] = packed_scores(scores, GUEST)
    return sections


def save_setup(saves: Saves, setup: bytearray) -> None:
    """Saves a setup. Any help, outfit or way of filling that has changed does so in the kept match too."""
    before, kept, sections = saved_setup(saves), kept_match(saves), {SETUP: bytes(setup)}
    changed = [each.byte for each in sum(OWN, [MANUAL_FILLS]) if each.of(setup) != each.of(before)]
    if kept and changed:
        its_own = bytearray(kept.terms.setup)
        for byte in changed:
            its_own[byte] = setup[byte]
        WAS_HELPED.choose(its_own, kept.terms.is_handicapped())
        match = sections[MATCH] = packed(bytes(its_own), kept.progress)
        # The tallies start with the match's head, which has the setup's length. An older one is shorter.
        sections[TALLIES] = saves.get(TALLIES).replace(saves.get(MATCH)[:HEAD_BYTES], match[:HEAD_BYTES], 1)
    saves.put(sections)


def clear(saves: Saves, player: int) -> None:
    """Erases a player's stars, scores, rivalries, outfit, help and any kept match, in one write."""
    setup, sections = saved_setup(saves), dict(DROPPED) if has_a_kept_match(saves, player) else {}
    for section in [section_of(game, player) for game in range(len(GAMES))] + pairs.sections_of(player):
        sections[section] = b""
    for own in OWN:
        setup[own[1 + player].byte] = 0
    sections[LADDERS + player], sections[SETUP] = b"", bytes(setup)
    sections[PLAYED] = bytes([sum(saves.get(PLAYED)) & ~(1 << player)])
    saves.put(sections)
