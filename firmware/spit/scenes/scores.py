"""Wins, losses and best times in the chosen game: a player's own, and then the guests'."""

from __future__ import annotations

from spit import scenes
from spit.catalogue import sounds, words
from spit.play.roles import PAUSE
from spit.play.terms import GUEST, PLAYERS, Terms
from spit.saves.pairs import head_to_head
from spit.saves.scores import FASTEST_PLAY, QUICKEST_WIN, scores_in
from spit.scenes.scene import Scene, Target
from spit.screens.menu import MenuView
from spit.screens.text import Text, clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

    Row = tuple[int, str]
    Page = tuple[str, list[Row]]


def open_scene(app: App, detail: tuple[int, Terms]) -> Scores:
    return Scores(app, *detail)


class Scores(Scene):
    """The button that goes down a menu turns the page, and any other goes back."""

    def __init__(self, app: App, seat: int, terms: Terms) -> None:
        Scene.__init__(self, app)
        self._text, player = Text(app.panel), terms.players[seat]
        self.pages = self._pages_of(terms.game, player)
        if player != GUEST:
            self.pages.append(self._rivals(player))
            if any(scores_in(app.saves, terms.game, GUEST)):
                self.pages += self._pages_of(terms.game, GUEST)
        self._page = 0
        self._show(seat)

    def press(self, seat: int, role: int, ms: int) -> None:
        scheme = self.app.seating.scheme
        if role == PAUSE or self.app.leaving():
            return
        self.app.sound.play(sounds.CLICK)
        if role in (scheme.menu_up, scheme.menu_down):
            self._page = (self._page + (1 if role == scheme.menu_down else -1)) % len(self.pages)
            self._show(seat)
        else:
            self.app.go(scenes.MENU, (seat, words.MORE))

    def targets(self) -> list[Target]:
        scheme, seat = self.app.seating.scheme, self.app.panel.facing
        return [
            Target(words.NEXT_PAGE, seat, self._view.hint_box(0), scheme.menu_down),
            Target(words.BACK, seat, self._view.hint_box(1), scheme.menu_pick),
        ]

    def doing(self) -> str:
        return "scores"

    def _pages_of(self, game: int, player: int) -> list[Page]:
        """A guest's matches against another guest are counted for the first seat."""
        say, scores = self._text.say, scores_in(self.app.saves, game, player)
        title = say(words.PLAYER_AT, say(words.PLAYER + player), say(words.GAME_NAME + game))
        levels = [self._row(words.PERSON + at, scores[2 * at], scores[2 * at + 1]) for at in range(1, 6)]
        people = self._row(words.TWO_PEOPLE if player else words.SEAT, scores[0], scores[1])
        bests = (words.QUICKEST_WIN, scores[QUICKEST_WIN]), (words.FASTEST_PLAY, scores[FASTEST_PLAY])
        rest = [self._heading(), people] + [self._row(words.SEAT + 1, scores[1], scores[0])] * (not player)
        return [(title, rest + [(label, self._time(ms)) for label, ms in bests]), (title, [rest[0]] + levels)]

    def _rivals(self, player: int) -> Page:
        say, rows, pair = self._text.say, [self._heading()], Terms(0, 0)
        for other in range(1, PLAYERS + 1):
            if other != player:
                pair.players = player, other
                rows.append(self._row(words.PLAYER + other, *head_to_head(self.app.saves, pair)))
        return say(words.PLAYER_AGAINST, say(words.PLAYER + player)), rows

    def _heading(self) -> Row:
        return 0, self._text.say(words.WON_LOST)

    def _row(self, name: int, won: int, lost: int) -> Row:
        return name, self._text.say(words.WON_AND_LOST, won, lost)

    def _time(self, ms: int) -> str:
        if ms >= 10_000:
            return clock(ms // 1000)
        return self._text.say(words.SECONDS, "%d.%02d" % (ms // 1000, ms % 1000 // 10)) if ms else "-"

    def _show(self, seat: int) -> None:
        """The heading's row also says which page this is."""
        app, (title, rows) = self.app, self.pages[self._page]
        app.panel.face(seat)
        self._view = view = MenuView(
            app.panel, self._text, app.seating.menu_caps(seat), (words.NEXT_PAGE, words.BACK)
        )
        view.title(title)
        for at, (name, value) in enumerate(rows):
            view.row(at, name or self._text.say(words.PAGE_OF, self._page + 1, len(self.pages)), False)
            view.value(at, value)
