"""The menus. They face whoever pressed last."""

from __future__ import annotations

from spit import scenes
from spit.games import game_numbered
from spit.play import cues
from spit.play.roles import LEFT, PAUSE
from spit.saves.setup import save_setup, saved_setup, suit_device
from spit.scenes.scene import Scene
from spit.screens.menu import MenuView
from spit.settings import (
    GAME,
    HANDICAPPED,
    LENGTH,
    OPTION,
    OPTION_BITS,
    OTHERS,
    SETTINGS,
    SOUND,
    Setting,
    handicap_at,
    terms_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.scenes import Door

    Row = tuple[str, Setting | str | Door]  # its name, and the setting, page or scene that it leads to

# Each page's parent, and the rows that follow its settings.
_PAGES: dict[str, tuple[str, list[Row]]] = {
    "Menu": (
        "",
        [("Play", scenes.TITLE), ("Ladder", scenes.LADDER)]
        + [(page, page) for page in ("Game", "Players", "Settings", "More")],
    ),
    "Game": ("Menu", []),
    "Players": ("Menu", [("Pick pictures", scenes.PLAYERS), ("Handicaps", "Handicaps")]),
    "Handicaps": ("Players", []),
    "Settings": ("Menu", []),
    "More": (
        "Menu",
        [
            ("Learn to play", scenes.LESSON),
            ("Scores", scenes.SCORES),
            ("Hardware test", scenes.HARDWARE_TEST),
        ],
    ),
}
_HANDICAP: tuple[str, list[Row]] = ("Handicaps", [])  # each person's own page


def open_scene(app: App, seat: int) -> Menu:
    return Menu(app, seat)


class Menu(Scene):
    def __init__(self, app: App, seat: int) -> None:
        Scene.__init__(self, app)
        self.setup = saved_setup(app)
        self.page, self.row = "Menu", 0
        self._face(seat)
        self._refresh()

    def press(self, seat: int, role: int, ms: int) -> None:
        app, scheme = self.app, self.app.seating.scheme
        if role == PAUSE or app.leaving():
            return
        app.sound.play(cues.CLICK)
        if role in (scheme.menu_up, scheme.menu_down):
            self.row = (self.row + (1 if role == scheme.menu_down else -1)) % len(self.rows)
        elif role >= LEFT or role < len(self.rows):
            if role < LEFT:  # a pile's button works the row that has its colour
                self.row = role
            self._choose(self.rows[self.row][1], seat)
        if not app.leaving():
            if seat != self._seat:
                self._face(seat)
            self._refresh()

    def _choose(self, target: Setting | str | Door, seat: int) -> None:
        app = self.app
        if isinstance(target, Setting):
            target.step(self.setup)
            save_setup(app, self.setup)
            suit_device(app)
            app.light(app.brightness)
            return
        if not isinstance(target, str):
            app.go(target, (seat, terms_of(self.setup)))
            return
        came_from, self.page = self.page, target
        leads = [row[1] for row in self._rows_of(target)]
        self.row = leads.index(came_from) if _PAGES.get(came_from, _HANDICAP)[0] == target else 0

    def _face(self, seat: int) -> None:
        app, seating, self._seat = self.app, self.app.seating, seat
        app.panel.face(seat)
        down, pick = seating.menu_caps(seat)
        self.view = MenuView(app.panel, app.text(), [(down, "Next"), (pick, "Pick")])
        # What is on the screen.
        self.rows: list[Row] = []
        self._title, self._values = "", [""] * 6

    def _refresh(self) -> None:
        """Draws whatever differs from what is on the screen."""
        view, before, self.rows = self.view, self.rows, self._rows_of(self.page)
        view.choose(self.row)
        if self.page != self._title:
            self._title = self.page
            view.title(self.page)
        for at, (name, target) in enumerate(self.rows):
            if at >= len(before) or before[at][0] != name:
                view.row(at, name, not self.app.seating.scheme.has_cursor)
                self._values[at] = ""
            value = target.words(self.setup) if isinstance(target, Setting) else ""
            if value != self._values[at]:
                self._values[at] = value
                view.value(at, value)
        for at in range(len(self.rows), len(before)):
            view.remove(at)

    def _rows_of(self, page: str) -> list[Row]:
        parent, links = _PAGES.get(page, _HANDICAP)
        if page == "Handicaps":
            names = [HANDICAPPED[handicap_at(self.setup, seat)] for seat in terms_of(self.setup).people()]
            links = [(name, name) for name in names]
        rows: list[Row] = [
            (each.label, each) for each in SETTINGS if each.page == page and self._offers(each)
        ]
        return rows + links + ([("Back", parent)] if parent else [])

    def _offers(self, setting: Setting) -> bool:
        if setting in OPTION:
            return bool(game_numbered(GAME.of(self.setup)).options & OPTION_BITS[OPTION.index(setting)])
        if setting is LENGTH:
            return game_numbered(GAME.of(self.setup)).has_rounds
        if setting is OTHERS:
            return game_numbered(GAME.of(self.setup)).side_seats
        return setting is not SOUND or self.app.device.tone is not None
