"""The title screen, and what is offered before it: the lesson, or a match left unfinished."""

from __future__ import annotations

from spit import scenes
from spit.memory import load
from spit.play.roles import LEFT
from spit.saves import MATCH, TALLIES
from spit.saves.setup import open_saves, save_choice, saved_setup
from spit.scenes.question import Question
from spit.screens.colours import CREAM, GOLD, SEAT_COLOURS, SHADE
from spit.screens.ends import Ends
from spit.screens.panel import WIDTH
from spit.screens.sheets import PLAYER
from spit.settings import LESSON_OFFERED, rules_in_words, setup_from, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.saves.match import Progress


def open_scene(app: App, detail: object) -> Question:
    saved = open_saves(app).get(MATCH)
    unfinished = saved and load("saves.match").unfinished(saved)
    if unfinished:
        terms, progress = terms_of(setup_from(unfinished[0])), unfinished[1]
        if load("games").game_numbered(terms.game).new_table(terms, 0).can_restore(progress[2]):
            return Unfinished(app, terms, progress)
    setup = saved_setup(app)
    return (Title if LESSON_OFFERED.of(setup) else Welcome)(app, terms_of(setup))


class Poster(Question):
    def __init__(self, app: App, terms: Terms) -> None:
        Question.__init__(self, app, terms.people())
        self.terms = terms
        app.seat(terms.people())

    def rules(self) -> str:
        if self.terms.opponent:
            return "The ladder"
        return rules_in_words(self.terms.game, self.terms.options)

    def show(self, lines: list[str], yes: str, no: str, logo: bool = True) -> None:
        app = self.app
        ends = self._ends = Ends(app.panel, app.text(), self.seats)
        bars = app.device.battery() if app.device.battery else None
        if bars is not None:
            load("screens.gauge").draw(ends, bars)
        if bars == 0:
            lines, logo = ["Battery low"] + lines[:2], False
        ends.plan(len(lines), logo * app.panel.layout.logo_h)
        if logo:
            ends.logo()
        self._words_y = ends.y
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
        if any(terms.players[seat] for seat in terms.people()):
            self._show_players()

    def _show_players(self) -> None:
        """Each end has its own picture on its left, and its rival's on its right, with their wins below."""
        ends, panel, players = self._ends, self.app.panel, self.terms.players
        wins = load("saves.pairs").head_to_head(open_saves(self.app), self.terms)
        size, layout = panel.find(PLAYER)[WIDTH], panel.layout
        reach = min(layout.width - size - 2 * layout.line, 5 * layout.card_w) // 2
        y = min(
            (self._words_y + ends.y + ends.text.font.height - size) // 2,
            layout.height - ends.strip_h - size - 1,
        )
        for seat in self.seats:
            ends.to_one(seat)
            for side in range(len(self.seats)):
                x = ends.middle + (2 * side - 1) * reach
                panel.draw(PLAYER + players[seat ^ side], x, y)
                if len(self.seats) > 1:
                    x = ends.middle + (2 * side - 1) * (layout.width // 4 + layout.card_w)
                    foot = layout.height - ends.strip_h + layout.rim
                    ends.text.draw(str(min(wins[seat ^ side], 999)), x, foot, SHADE, SEAT_COLOURS[seat])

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
        save_choice(self.app, LESSON_OFFERED, True)


class Unfinished(Poster):
    def __init__(self, app: App, terms: Terms, progress: Progress) -> None:
        Poster.__init__(self, app, terms)
        self._progress = progress
        self._declined: set[int] = set()
        self.show(
            ["Carry on?", self.rules(), f"Round {progress[1] + 1}"],
            "Press to go on",
            "No thanks" if len(self.seats) > 1 else "Give up",
            False,
        )

    def show_ready(self, seat: int) -> None:
        self._declined.discard(seat)
        Poster.show_ready(self, seat)

    def yes(self, seat: int) -> None:
        self.app.go(scenes.GAME, (self.terms, self._progress))

    def no(self, seat: int) -> None:
        """Throwing a match away takes everyone in it. A computer never agrees, so it wins."""
        saves, people = open_saves(self.app), self.terms.people()
        self._declined.add(seat)
        if len(people) > 1 and len(self._declined) < 2:
            self.take_back(seat)
            self._ends.ready(seat, "Both must say no")
            return
        scores = load("saves.scores").given_up(saves, self.terms) if len(people) == 1 else {}
        scores[MATCH] = scores[TALLIES] = b""
        saves.put(scores)
        self.app.go(scenes.TITLE)
