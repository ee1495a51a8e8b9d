"""Wins, losses and best times in the chosen game: a player's own, and then the guests'."""

from __future__ import annotations

from spit import scenes, words
from spit.play.roles import RIGHT
from spit.play.terms import GUEST, PLAYERS, Terms
from spit.saves.pairs import head_to_head
from spit.saves.scores import FASTEST_PLAY, QUICKEST_WIN, scores_in
from spit.scenes.scene import Scene, Target
from spit.screens.menu import MenuView
from spit.screens.text import Text, clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

    Page = tuple[str, list[tuple[int, str]]]


def open_scene(app: App, detail: tuple[int, Terms]) -> Scores:
    return Scores(app, *detail)


class Scores(Scene):
    """Any button turns a page."""

    def __init__(self, app: App, seat: int, terms: Terms) -> None:
        Scene.__init__(self, app)
        self._text, player = Text(app.panel), terms.players[seat]
        self.pages = self._pages_of(terms.game, player)
        if player != GUEST:
            self.pages.append(self._rivals(player))
            if any(scores_in(app.saves, terms.game, GUEST)):
                self.pages += self._pages_of(terms.game, GUEST)
        self._show(seat)

    def press(self, seat: int, role: int, ms: int) -> None:
        if len(self.pages) > 1:
            self.pages.pop(0)
            self._show(seat)
        else:
            self.app.go(scenes.MENU, seat)

    def targets(self) -> list[Target]:
        panel = self.app.panel
        return [Target(words.NEXT, panel.facing, (0, 0, panel.layout.width, panel.layout.height), RIGHT)]

    def doing(self) -> str:
        return "scores"

    def _pages_of(self, game: int, player: int) -> list[Page]:
        say, scores = self._text.say, scores_in(self.app.saves, game, player)
        title = say(words.PLAYER_AT, say(words.PLAYER + player), say(words.GAME_NAME + game))
        results = [
            (
                words.PERSON + at if at else words.TWO_PEOPLE,
                say(words.WON_AND_LOST, *scores[2 * at : 2 * at + 2]),
            )
            for at in range(6)
        ]
        bests = (words.QUICKEST_WIN, scores[QUICKEST_WIN]), (words.FASTEST_PLAY, scores[FASTEST_PLAY])
        return [(title, results), (title, [(label, self._time(ms)) for label, ms in bests])]

    def _rivals(self, player: int) -> Page:
        say, rows, pair = self._text.say, [], Terms(0, 0)
        for other in range(1, PLAYERS + 1):
            if other != player:
                pair.players = player, other
                rows.append(
                    (words.PLAYER + other, say(words.WON_AND_LOST, *head_to_head(self.app.saves, pair)))
                )
        return say(words.PLAYER_AGAINST, say(words.PLAYER + player)), rows

    def _time(self, ms: int) -> str:
        if ms >= 10_000:
            return clock(ms // 1000)
        return self._text.say(words.SECONDS, "%d.%02d" % (ms // 1000, ms % 1000 // 10)) if ms else "-"

    def _show(self, seat: int) -> None:
        self.app.panel.face(seat)
        view = MenuView(self.app.panel, self._text, [])
        view.title(self.pages[0][0])
        for at, (name, value) in enumerate(self.pages[0][1]):
            view.row(at, name, False)
            view.value(at, value)
