"""The title screen, and the lesson that is offered before it."""

from __future__ import annotations

from spit import scenes, words
from spit.memory import load
from spit.saves import MATCH
from spit.saves.setup import save_setup, saved_setup
from spit.scenes.front import Front
from spit.scenes.poster import Poster
from spit.screens.colours import SEAT_COLOURS, SHADE
from spit.screens.panel import WIDTH
from spit.screens.sheets import PLAYER
from spit.settings import LESSON_OFFERED, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.screens.text import Said


def open_scene(app: App, from_the_menus: object) -> Poster:
    """Anyone who has not just come from the menus is first offered a match that was kept."""
    setup, poster = saved_setup(app), None
    if app.saves.unreadable and not app.warned:
        poster = load("scenes.kept").Unreadable(app, terms_of(setup).people())
    elif app.saves.get(MATCH) and not from_the_menus:
        poster = load("scenes.kept").offer(app)
    return poster or (Title if LESSON_OFFERED.of(setup) or from_the_menus else Welcome)(app, terms_of(setup))


class Title(Front):
    def __init__(self, app: App, terms: Terms) -> None:
        Front.__init__(self, app, terms.people())
        self.terms, say = terms, self.text.say
        lines: list[Said] = [self.rules(terms)]
        levels = [say(words.PERSON + level) for level in terms.levels if level]
        if levels:
            lines.append(say(words.LEVEL_AGAINST if len(levels) > 1 else words.YOU_AGAINST, *levels))
        self.show(lines, words.PRESS_TO_PLAY, words.HOLD_FOR_MENU, logo=True)
        if any(terms.players[seat] for seat in terms.people()):
            self._show_players()

    def _show_players(self) -> None:
        """Each end has its own picture on its left, and its rival's on its right, with their wins below."""
        ends, panel, players = self.ends, self.app.panel, self.terms.players
        wins = load("saves.pairs").head_to_head(self.app.saves, self.terms)
        size, layout = panel.find(PLAYER)[WIDTH], panel.layout
        reach = min(layout.width - size - 2 * layout.line, 5 * layout.card_w) // 2
        y = min(
            (self.words_y + ends.y + ends.text.height - size) // 2,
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
        self.start(self.terms)


class Welcome(Poster):
    everyone = False

    def __init__(self, app: App, terms: Terms) -> None:
        Poster.__init__(self, app, terms.people())
        self.terms = terms
        self.show([words.NEW_TO_THE_GAME], words.PRESS_TO_LEARN, words.SKIP, logo=True)

    def doing(self) -> str:
        return "title"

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
