"""Wins, losses and best times in the chosen game: a player's own, and then the guests'."""

from __future__ import annotations

from spit import scenes
from spit.play.terms import GUEST, Terms
from spit.saves.pairs import head_to_head
from spit.saves.scores import FASTEST_PLAY, QUICKEST_WIN, scores_in
from spit.scenes.scene import Scene
from spit.screens.menu import MenuView
from spit.screens.text import clock
from spit.settings import PLAYER_NAMES, rules_in_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

    Page = tuple[str, list[tuple[str, str]]]


def open_scene(app: App, detail: tuple[int, Terms]) -> Scores:
    return Scores(app, *detail)


class Scores(Scene):
    """Any button turns a page."""

    def __init__(self, app: App, seat: int, terms: Terms) -> None:
        Scene.__init__(self, app)
        player = terms.players[seat]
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

    def _pages_of(self, game: int, player: int) -> list[Page]:
        scores = scores_in(self.app.saves, game, player)
        title = f"{PLAYER_NAMES[player]} at {rules_in_words(game)}"
        names = ["Two people"] + [f"Level {level}" for level in range(1, 6)]
        times = [("Quickest win", _time(scores[QUICKEST_WIN])), ("Fastest play", _time(scores[FASTEST_PLAY]))]
        return [
            (title, [(names[at], f"{scores[2 * at]} - {scores[2 * at + 1]}") for at in range(6)]),
            (title, times),
        ]

    def _rivals(self, player: int) -> Page:
        rows, pair = [], Terms(0, 0)
        for other in range(1, len(PLAYER_NAMES)):
            if other != player:
                pair.players = player, other
                rows.append((PLAYER_NAMES[other], "%d - %d" % head_to_head(self.app.saves, pair)))
        return PLAYER_NAMES[player] + " against", rows

    def _show(self, seat: int) -> None:
        self.app.panel.face(seat)
        view = MenuView(self.app.panel, self.app.text(), [])
        view.title(self.pages[0][0])
        for at, (name, value) in enumerate(self.pages[0][1]):
            view.row(at, name, False)
            view.value(at, value)


def _time(ms: int) -> str:
    if not ms:
        return "-"
    return "%d.%02ds" % (ms // 1000, ms % 1000 // 10) if ms < 10_000 else clock(ms // 1000)
