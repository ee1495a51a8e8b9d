"""The match that the saves are keeping, as the pages see it."""

from __future__ import annotations

from struct import unpack

from spit.games import game_numbered
from spit.rules import MAX_SEED
from spit.saves import MATCH, TALLIES
from spit.saves.match import DROPPED, HEAD, HEAD_BYTES, is_unbroken, packed
from spit.settings import EVEN_UP, setup_for, setup_from, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.saves import Saves
    from spit.saves.match import Progress


class KeptMatch:
    def __init__(self, terms: Terms, progress: Progress, was_cut: bool) -> None:
        self.terms, self.progress, self.was_cut = terms, progress, was_cut


def unpacked(saved: bytes) -> tuple[bytes, Progress] | None:
    """The setup in a saved match, and how far it got."""
    if len(saved) < HEAD_BYTES:
        return None
    seed, rounds, size = unpack(HEAD, saved[:HEAD_BYTES])
    return saved[HEAD_BYTES : HEAD_BYTES + size], (seed & MAX_SEED, rounds, saved[HEAD_BYTES + size :])


def kept_match(saves: Saves) -> KeptMatch | None:
    """The saved match, or None if there is none that can be played."""
    saved = unpacked(saves.get(MATCH))
    if not saved:
        return None
    setup, progress = setup_from(saved[0]), saved[1]
    EVEN_UP.choose(setup, bool(EVEN_UP.of(setup)))  # a match is never evened up part of the way through
    terms = terms_of(setup)
    playable = terms.people() and game_numbered(terms.game).new_table(terms, 0).can_restore(progress[2])
    was_cut = bool(saves.get(TALLIES)) and not is_unbroken(saves)  # `keep_instead` saves no tallies
    return KeptMatch(terms, progress, was_cut) if playable else None


def keep_instead(saves: Saves, terms: Terms, progress: Progress) -> None:
    """Keeps a match that did not come from the menu."""
    sections = dict(DROPPED)
    sections[MATCH] = packed(bytes(setup_for(terms)), progress)
    saves.put(sections)
