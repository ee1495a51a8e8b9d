"""The menus. They face whoever pressed last."""

from __future__ import annotations

from spit import scenes
from spit.catalogue import sounds, words
from spit.games import game_numbered
from spit.play import NEVER
from spit.play.roles import LEFT, PAUSE
from spit.rules import ONE_DEAL, OPTIONS_OF
from spit.saves.setup import save_setup, saved_setup, suit_device
from spit.scenes.scene import Scene, Target
from spit.screens.menu import ROWS, MenuView
from spit.screens.text import Text
from spit.settings import (
    GAME,
    HANDICAPPED,
    LENGTH,
    NUMBERS,
    OPTION,
    OPTION_BITS,
    OTHERS,
    SEAT_HINTS,
    SETTINGS,
    SOUND,
    YOUNG,
    Setting,
    handicap_at,
    reset,
    terms_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.scenes import Door

    Row = tuple[int, Setting | Door | int]  # its words, and the setting, scene or page that it leads to

# A page is known by its title. Each has its parent, and the rows that follow its settings.
_PAGES: dict[int, tuple[int, list[Row]]] = {
    words.MENU: (
        0,
        [(words.BACK, scenes.TITLE), (words.LADDER, scenes.LADDER)]
        + [(page, page) for page in (words.GAME_PAGE, words.PLAYERS, words.SETTINGS, words.MORE)],
    ),
    words.GAME_PAGE: (words.MENU, []),
    words.PLAYERS: (words.MENU, [(words.PICK_PICTURES, scenes.PLAYERS), (words.HANDICAPS, words.HANDICAPS)]),
    words.HANDICAPS: (words.PLAYERS, []),
    words.SETTINGS: (words.MENU, []),
    words.MORE: (
        words.MENU,
        [
            (words.LEARN, scenes.LESSON),
            (words.SCORES, scenes.SCORES),
            (words.HARDWARE_TEST, scenes.HARDWARE_TEST),
            (words.RESET, words.RESET),
        ],
    ),
    words.RESET: (words.MORE, [(words.REALLY_RESET, words.REALLY_RESET)]),
}
_HANDICAP: tuple[int, list[Row]] = (words.HANDICAPS, [])  # each person's own page


def open_scene(app: App, detail: int | tuple[int, int]) -> Menu:
    """The seat that it faces, and perhaps a page."""
    return Menu(app, detail, words.MENU) if isinstance(detail, int) else Menu(app, *detail)


class Menu(Scene):
    def __init__(self, app: App, seat: int, page: int) -> None:
        Scene.__init__(self, app)
        self._setup, self._text = saved_setup(app), Text(app.panel)
        self._page, self._row = page, 0 if page == words.MENU else len(self._rows_of(page)) - 1
        self._face(seat)
        self._refresh()

    def press(self, seat: int, role: int, ms: int) -> None:
        app, scheme = self.app, self.app.seating.scheme
        if role == PAUSE or app.leaving():
            return
        app.sound.play(sounds.CLICK)
        if role in (scheme.menu_up, scheme.menu_down):
            self._row = (self._row + (1 if role == scheme.menu_down else -1)) % len(self._rows)
        elif role >= LEFT or role < len(self._rows):
            if role < LEFT:  # a pile's button works the row that has its colour
                self._row = role
            self._follow(self._rows[self._row][1], seat)
        if not app.leaving():
            if seat != self._seat:
                self._face(seat)
            self._refresh()

    def step(self, now: int) -> int:
        """A change is saved once it has been drawn, since that can take a moment."""
        save_setup(self.app, self._setup)
        return NEVER

    def targets(self) -> list[Target]:
        scheme, seat, view, found = self.app.seating.scheme, self._seat, self._view, []
        for at, (label, _) in enumerate(self._rows):
            role = scheme.menu_pick if at == self._row else scheme.menu_down
            found.append(Target(label, seat, view.box(at), role, at == self._row))
        found.append(Target(words.NEXT, seat, view.hint_box(0), scheme.menu_down))
        return found + [Target(words.PICK, seat, view.hint_box(1), scheme.menu_pick)]

    def chosen(self, target: Target, ms: int) -> None:
        labels, role = [label for label, _ in self._rows], target.role
        if target.id in labels:
            self._row, role = labels.index(target.id), self.app.seating.scheme.menu_pick
        self.press(target.seat, role, ms)

    def _follow(self, lead: Setting | Door | int, seat: int) -> None:
        app = self.app
        if isinstance(lead, Setting):
            lead.step(self._setup)
        elif lead == words.REALLY_RESET:
            reset(self._setup)
            self._page, self._row = words.MENU, 0
        elif isinstance(lead, int):
            came_from, self._page = self._page, lead
            leads = [row[1] for row in self._rows_of(lead)]
            self._row = leads.index(came_from) if _PAGES.get(came_from, _HANDICAP)[0] == lead else 0
            self._row += lead == words.RESET  # so that picking twice resets nothing
        else:
            save_setup(app, self._setup)
            app.go(lead, (seat, terms_of(self._setup)))
        suit_device(app, self._setup)
        app.light(app.brightness)

    def _face(self, seat: int) -> None:
        app, self._seat = self.app, seat
        app.panel.face(seat)
        self._view = MenuView(app.panel, self._text, app.seating.menu_caps(seat))
        # What is on the screen.
        self._rows: list[Row] = []
        self._title, self._values = 0, [0] * ROWS

    def _refresh(self) -> None:
        """Draws whatever differs from what is on the screen."""
        view, before, self._rows = self._view, self._rows, self._rows_of(self._page)
        view.point_at(self._row)
        if self._page != self._title:
            self._title = self._page
            view.title(self._page)
        for at, (label, lead) in enumerate(self._rows):
            if at >= len(before) or before[at][0] != label:
                view.row(at, label, not self.app.seating.scheme.has_cursor)
                self._values[at] = 0
            value = lead.first + self._setup[lead.byte] if isinstance(lead, Setting) else 0
            if value != self._values[at]:
                self._values[at] = value
                view.value(at, value or "")
        for at in range(len(self._rows), len(before)):
            view.remove(at)

    def _rows_of(self, page: int) -> list[Row]:
        parent, links = _PAGES.get(page, _HANDICAP)
        if page == words.HANDICAPS:
            names = [HANDICAPPED[handicap_at(self._setup, seat)] for seat in terms_of(self._setup).people()]
            links = [(name, name) for name in names]
        rows: list[Row] = [
            (each.label, each) for each in SETTINGS if each.page == page and self._offers(each)
        ]
        return rows + links + ([(words.BACK, parent)] if parent else [])

    def _offers(self, setting: Setting) -> bool:
        if setting in OPTION:
            return bool(OPTIONS_OF[GAME.of(self._setup)] & OPTION_BITS[OPTION.index(setting)])
        if setting in NUMBERS or setting in SEAT_HINTS:  # a young child has both
            return not YOUNG[HANDICAPPED.index(setting.page)].of(self._setup)
        if setting is LENGTH:
            return not ONE_DEAL[GAME.of(self._setup)]
        if setting is OTHERS:
            return game_numbered(GAME.of(self._setup)).side_seats
        return setting is not SOUND or self.app.device.tone is not None
