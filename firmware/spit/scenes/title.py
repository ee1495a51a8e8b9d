"""The title screen, and what is offered before it: the lesson, or a match left unfinished."""

from __future__ import annotations

from spit import scenes
from spit.games import game_numbered
from spit.memory import load
from spit.play.roles import LEFT
from spit.saves import match as saved_match
from spit.saves.setup import open_saves, save_setup, saved_setup
from spit.scenes.question import Question
from spit.screens.colours import CREAM, GOLD
from spit.screens.ends import Ends
from spit.settings import LESSON_OFFERED, setup_from, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms


def open_scene(app: App, detail: object) -> Question:
    unfinished = saved_match.unfinished(open_saves(app))
    if unfinished:
        terms, progress = terms_of(setup_from(unfinished[0])), unfinished[1]
        if game_numbered(terms.game).new_table(terms.options, 0).can_restore(progress[2]):
            return Unfinished(app, terms, progress)
    setup = saved_setup(app)
    return (Title if LESSON_OFFERED.of(setup) else Welcome)(app, terms_of(setup))


class Poster(Question):
    def __init__(self, app: App, terms: Terms) -> None:
        Question.__init__(self, app, terms.people())
        self.terms = terms
        app.seat(terms.people())

    def rules(self) -> str:
        return game_numbered(self.terms.game).title(self.terms.options)

    def show(self, lines: list[str], yes: str, no: str, logo: bool = True) -> None:
        app = self.app
        ends = self._ends = Ends(app.panel, app.text(), self.seats)
        bars = app.device.battery() if app.device.battery else None
        if bars is not None:
            load("screens.gauge").draw(ends, bars)
        if bars == 0:
            lines, logo = ["Battery low"] + lines[:2], False
        ends.plan(len(lines), logo)
        if logo:
            ends.logo()
        for at, line in enumerate(lines):
            ends.line(line, CREAM if logo or at else GOLD)
        ends.hint([app.seating.keycap(seat, LEFT) for seat in self.seats], no)
        ends.strips(yes)

    def show_ready(self, seat: int) -> None:
        self._ends.ready(seat)


class Title(Poster):
    def __init__(self, app: App, terms: Terms) -> None:
        Poster.__init__(self, app, terms)
        levels = [f"Level {level}" for level in terms.levels if level]
        against = [" v ".join(["You"] * (len(levels) == 1) + levels)] if levels else []
        self.show([self.rules()] + against, "Press to play", "Menu")

    def yes(self, seat: int) -> None:
        self.app.go(scenes.GAME, (self.terms, None))

    def no(self, seat: int) -> None:
        self.app.go(scenes.MENU, seat)


class Welcome(Poster):
    everyone = False

    def __init__(self, app: App, terms: Terms) -> None:
        Poster.__init__(self, app, terms)
        self.show(["New to the game?"], "Press to learn", "Skip")

    def yes(self, seat: int) -> None:
        self._offered()
        self.app.go(scenes.LESSON, (seat, self.terms))

    def no(self, seat: int) -> None:
        self._offered()
        self.app.go(scenes.TITLE)

    def _offered(self) -> None:
        setup = saved_setup(self.app)
        LESSON_OFFERED.choose(setup, True)
        save_setup(self.app, setup)


class Unfinished(Poster):
    def __init__(self, app: App, terms: Terms, progress: saved_match.Progress) -> None:
        Poster.__init__(self, app, terms)
        self._progress = progress
        self.show(
            ["Carry on?", self.rules(), f"Round {progress[1] + 1}"], "Press to go on", "No thanks", False
        )

    def yes(self, seat: int) -> None:
        self.app.go(scenes.GAME, (self.terms, self._progress))

    def no(self, seat: int) -> None:
        saved_match.forget(open_saves(self.app))
        self.app.go(scenes.TITLE)
