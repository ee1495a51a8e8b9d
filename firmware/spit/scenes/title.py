"""The title screen, and what is offered before it at power-on: the lesson, or a match left unfinished."""

from __future__ import annotations

from spit.play.setup import LESSON_OFFERED, WHO, people_in
from spit.saves import MATCH
from spit.scenes import stored
from spit.scenes.names import rules_name
from spit.scenes.question import Question
from spit.screens.colours import GOLD, MINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App


def open_scene(app: App, after: str | None) -> Question:
    saves = stored.open_saves(app)
    if after == "quit":
        saves.put({MATCH: b""})
    unfinished = stored.unfinished_match(saves) if after == "power-on" else None
    if unfinished:
        return Unfinished(app, unfinished)
    app.seat_players(app.setup)
    return Title(app) if app.setup[LESSON_OFFERED] else Welcome(app)


class Title(Question):
    def __init__(self, app: App) -> None:
        Question.__init__(self, app, app.setup)
        people = people_in(app.setup)
        self.ends.plan(1 if len(people) == 2 else 2, logo=True)
        self.ends.logo()
        self.ends.line(rules_name(app.setup))
        if len(people) == 1:
            self.ends.line(f"against level {app.setup[WHO + 1 - people[0]]}")
        elif not people:
            self.ends.line(f"Level {app.setup[WHO]} against {app.setup[WHO + 1]}")
        self.ask("Press to play", "Menu")

    def yes(self, seat: int, ms: int) -> None:
        self.app.go("game")

    def no(self, seat: int, ms: int) -> None:
        self.app.go("menu", seat)


class Welcome(Question):
    def __init__(self, app: App) -> None:
        Question.__init__(self, app, app.setup)
        self.ends.plan(1, logo=True)
        self.ends.logo()
        self.ends.line("New to the game?")
        self.ask("Press to learn", "Skip", everyone=False)

    def yes(self, seat: int, ms: int) -> None:
        self._offered()
        self.app.go("lesson", seat)

    def no(self, seat: int, ms: int) -> None:
        self._offered()
        self.app.go("title")

    def _offered(self) -> None:
        self.app.setup[LESSON_OFFERED] = 1
        stored.save_setup(self.app)


class Unfinished(Question):
    def __init__(self, app: App, match: stored.Unfinished) -> None:
        self._match = match
        setup, _, rounds_played, _ = match
        app.seat_players(setup)
        Question.__init__(self, app, setup)
        self.ends.plan(2, big=1)
        self.ends.line("Carry on?", GOLD, True)
        self.ends.line(rules_name(setup))
        self.ends.line(f"Round {rounds_played + 1}", MINT)
        self.ask("Press to go on", "No thanks")

    def yes(self, seat: int, ms: int) -> None:
        self.app.go("game", self._match)

    def no(self, seat: int, ms: int) -> None:
        stored.open_saves(self.app).put({MATCH: b""})
        self.app.go("title")
