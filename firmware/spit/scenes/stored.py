"""What each section of the saves holds. docs/formats.md has the bytes."""

from __future__ import annotations

from struct import pack, unpack

import microcontroller
from micropython import const

from spit.play.setup import CHOICES, GAME, SETUP_BYTES, WHO, options_in, people_in
from spit.rules import GAMES, MAX_SEED, SPOONS, THREE
from spit.rules.cards import PACK
from spit.saves import MATCH, SCORES, SETUP, Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.referee import Referee
    from spit.scenes.results import Feats

    Unfinished = tuple[bytearray, int, int, bytes]  # setup, seed, rounds played, and the table's own bytes

# Wins and losses between two people (seat a's) and against each level, the quickest win, the fastest play.
_SCORE_FORMAT = "<12HIH"
QUICKEST_WIN = const(12)
FASTEST_PLAY = const(13)


def open_saves(app: App) -> Saves:
    """The first time, this also makes the saved setup the current one."""
    if not app.saves:
        assert microcontroller.nvm
        app.saves = Saves(microcontroller.nvm, app.board.nvm_appends, app.panel.buffer)
        app.keep("spit.saves")
        app.setup, app.demo = _setup_from(app.saves.get(SETUP)), False
    return app.saves


def save_setup(app: App) -> None:
    open_saves(app).put({SETUP: bytes(app.setup)})


def save_match(saves: Saves, setup: bytearray, match: Referee) -> None:
    head = pack("<IHB", match.table.seed, match.round, len(setup))
    saves.put({MATCH: head + bytes(setup) + match.table.saved()})


def unfinished_match(saves: Saves) -> Unfinished | None:
    saved = saves.get(MATCH)
    if len(saved) < 7:
        return None
    seed, rounds, size = unpack("<IHB", saved[:7])
    setup, cards = _setup_from(saved[7 : 7 + size]), saved[7 + size :]
    if setup[GAME] == SPOONS:
        makes_sense = len(cards) == (3 if options_in(setup) & THREE else 4) and max(cards) < 4
    else:
        makes_sense = sorted(cards[1:]) == list(range(PACK)) and 0 < cards[0] < PACK
        makes_sense = makes_sense and (cards[0] == PACK // 2 or GAMES[setup[GAME]] != "speed")
    return (setup, seed & MAX_SEED, rounds, cards) if makes_sense else None


def scores_from(saved: bytes) -> list[int]:
    return list(unpack(_SCORE_FORMAT, (saved + bytes(30))[:30]))


def keep_score(saves: Saves, setup: bytearray, winners: list[int], racing_ms: int, feats: Feats) -> None:
    """Counts a finished match, which is then no longer one to go on with."""
    people, section = people_in(setup), SCORES + setup[GAME]
    scores = scores_from(saves.get(section))
    seat = people[0]
    at = 2 * setup[WHO + 1 - seat]
    lost = 1 - seat in winners if len(people) > 1 else bool(winners) and seat not in winners
    scores[at] = min(scores[at] + (seat in winners), 0xFFFF)
    scores[at + 1] = min(scores[at + 1] + lost, 0xFFFF)
    for seat in people:
        if seat in winners and racing_ms:
            scores[QUICKEST_WIN] = min(racing_ms, scores[QUICKEST_WIN] or racing_ms)
        if feats[seat][1]:
            scores[FASTEST_PLAY] = min(feats[seat][1], scores[FASTEST_PLAY] or 0xFFFF)
    saves.put({section: pack(_SCORE_FORMAT, *scores), MATCH: b""})


def _setup_from(saved: bytes) -> bytearray:
    """A choice that the save lacks, or that this version does not have, takes its default."""
    setup = bytearray(SETUP_BYTES)
    for at, choice in enumerate(saved[:SETUP_BYTES]):
        setup[at] = choice if choice < CHOICES[at] else 0
    return setup
