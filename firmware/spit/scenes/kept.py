"""What the saves are keeping: the offer to carry on a match, and the questions before anything is lost."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import words
from spit.games import game_numbered
from spit.memory import load
from spit.play import NEVER
from spit.play.taps import NO_TAP, Taps
from spit.saves import MATCH, TALLIES
from spit.saves.match import forget, packed, unpacked
from spit.scenes.front import Front, rules_of
from spit.scenes.poster import Poster
from spit.scenes.scene import Scene
from spit.settings import setup_for, setup_from, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.saves.match import Progress
    from spit.scenes.scene import Target
    from spit.screens.text import Said

    Match = tuple[Terms, Progress]
    Coming = tuple[Terms, Progress | None]  # a new match, or one from outside the menus that has been left

_READING_MS = const(500)


def open_scene(app: App, coming: Coming) -> Scene:
    kept = _kept(app)
    if kept:
        return InTheWay(app, kept, coming)
    _make_way(app, coming)
    return Scene(app)


def offer(app: App) -> Poster | None:
    kept = _kept(app)
    return CarryOn(app, kept) if kept else None


def _kept(app: App) -> Match | None:
    saved = unpacked(app.saves.get(MATCH))
    if not saved:
        return None
    terms, progress = terms_of(setup_from(saved[0])), saved[1]
    playable = terms.people() and game_numbered(terms.game).new_table(terms, 0).can_restore(progress[2])
    return (terms, progress) if playable else None


def _make_way(app: App, coming: Coming) -> None:
    terms, progress = coming
    if progress:
        app.saves.put({MATCH: packed(bytes(setup_for(terms)), progress), TALLIES: b""})
    app.go(scenes.TITLE if progress else scenes.GAME, None if progress else coming)


def _describe(poster: Poster, question: int, kept: Match) -> list[Said]:
    terms, (_, rounds_played, _) = kept
    return [question, rules_of(terms, poster.text), poster.text.say(words.ROUND, rounds_played + 1)]


class CarryOn(Front):
    def __init__(self, app: App, kept: Match) -> None:
        Front.__init__(self, app, kept[0].people())
        self._kept = kept
        self.show(_describe(self, words.CARRY_ON, kept), words.PRESS_TO_GO_ON, words.CHOOSE_A_GAME)

    def yes(self, seat: int) -> None:
        self.app.go(scenes.GAME, self._kept)


class Grave(Poster):
    """One yes keeps what there is. A no loses it, so only a tap after time to read the question counts."""

    everyone = False

    def __init__(self, app: App, people: tuple[int, ...]) -> None:
        Poster.__init__(self, app, people)
        self._taps = Taps(app.keys.held)
        self._deaf_until = _READING_MS

    def press(self, seat: int, role: int, ms: int) -> None:
        if ms < self._deaf_until:
            self._deaf_until = ms + _READING_MS  # so drumming never gets through
        elif seat in self.seats:
            self._taps.press(seat, role, ms)

    def chosen(self, target: Target, ms: int) -> None:
        if ms < self._deaf_until:
            self.press(target.seat, target.role, ms)
        else:
            Poster.press(self, target.seat, target.role, ms)

    def doing(self) -> str:
        return "question"

    def step(self, now: int) -> int:
        for seat in self.seats:
            role = self._taps.take(seat, now)
            if role != NO_TAP:
                Poster.press(self, seat, role, now)
        return NEVER


class InTheWay(Grave):
    def __init__(self, app: App, kept: Match, coming: Coming) -> None:
        Grave.__init__(self, app, kept[0].people())
        self._terms, self._coming, self._keen = kept[0], coming, list(self.seats)
        no = words.THROW_IT_AWAY if len(self.seats) > 1 else words.GIVE_IT_UP
        self.show(_describe(self, words.KEEP_THE_OLD, kept), words.PRESS_TO_KEEP, no)

    def yes(self, seat: int) -> None:
        self.app.go(scenes.TITLE)

    def no(self, seat: int) -> None:
        """Throwing a match away takes everyone in it. A computer never agrees, so it wins."""
        if seat in self._keen:
            self._keen.remove(seat)
        if self._keen:
            self.ends.ready(seat, words.BOTH_MUST_AGREE)
            return
        saves = self.app.saves
        forget(saves, load("saves.scores").given_up(saves, self._terms) if len(self.seats) == 1 else {})
        _make_way(self.app, self._coming)


class Unreadable(Grave):
    def __init__(self, app: App, people: tuple[int, ...]) -> None:
        Grave.__init__(self, app, people)
        self.show([words.CANNOT_READ, words.NOTHING_IS_SAVED], words.PRESS_TO_GO_ON, words.START_AFRESH)

    def yes(self, seat: int) -> None:
        self.app.warned = True
        self.app.go(scenes.TITLE)

    def no(self, seat: int) -> None:
        self.app.saves.start_afresh()
        self.yes(seat)
