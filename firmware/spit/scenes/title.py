"""The title screen, and what is offered before it at power-on: the lesson, or a match left unfinished."""

from __future__ import annotations

from spit.play.roles import LEFT
from spit.play.setup import LESSON_OFFERED, WHO
from spit.saves import MATCH
from spit.scenes import stored
from spit.scenes.names import rules_name
from spit.scenes.question import Question
from spit.screens.colours import CREAM, GOLD
from spit.screens.ends import Ends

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


class Poster(Question):
    def show(self, lines: list[str], yes: str, no: str, logo: bool = True) -> None:
        app = self.app
        ends = self._ends = Ends(app.panel, app.text(), self.seats)
        ends.plan(len(lines), logo)
        if logo:
            ends.logo()
        for at, line in enumerate(lines):
            ends.line(line, CREAM if logo or at else GOLD)
        ends.hint([app.keycap(seat, LEFT) for seat in self.seats], no)
        ends.strips(yes)

    def show_ready(self, seat: int) -> None:
        self._ends.ready(seat)


class Title(Poster):
    def __init__(self, app: App) -> None:
        Poster.__init__(self, app, app.setup)
        levels = [f"Level {level}" for level in app.setup[WHO : WHO + 2] if level]
        against = [" v ".join(["You"] * (len(levels) == 1) + levels)] if levels else []
        self.show([rules_name(app.setup)] + against, "Press to play", "Menu")

    def yes(self, seat: int) -> None:
        self.app.go("game")

    def no(self, seat: int) -> None:
        self.app.go("menu", seat)


class Welcome(Poster):
    everyone = False

    def __init__(self, app: App) -> None:
        Poster.__init__(self, app, app.setup)
        self.show(["New to the game?"], "Press to learn", "Skip")

    def yes(self, seat: int) -> None:
        self._offered()
        self.app.go("lesson", seat)

    def no(self, seat: int) -> None:
        self._offered()
        self.app.go("title")

    def _offered(self) -> None:
        self.app.setup[LESSON_OFFERED] = 1
        stored.save_setup(self.app)


class Unfinished(Poster):
    def __init__(self, app: App, match: stored.Unfinished) -> None:
        self._match = match
        setup, _, rounds_played, _ = match
        app.seat_players(setup)
        Poster.__init__(self, app, setup)
        self.show(
            ["Carry on?", rules_name(setup), f"Round {rounds_played + 1}"],
            "Press to go on",
            "No thanks",
            False,
        )

    def yes(self, seat: int) -> None:
        self.app.go("game", self._match)

    def no(self, seat: int) -> None:
        stored.open_saves(self.app).put({MATCH: b""})
        self.app.go("title")
