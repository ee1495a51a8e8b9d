"""The menus. They face whoever pressed last."""

from __future__ import annotations

from spit.play import cues, setup
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT
from spit.rules import GAMES, OPTIONS_OF, SPOONS
from spit.scenes import Scene, stored
from spit.scenes.names import game_name
from spit.screens.colours import SEAT_NAMES
from spit.screens.menu import MenuView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

    # A name, and then either a byte of the setup with what its values are called, or where the row leads.
    Row = tuple[str, int, tuple[str, ...]] | tuple[str, str]

_OFF_ON, _ON_OFF = ("Off", "On"), ("On", "Off")
_LEVELS = tuple(f"Level {level}" for level in range(1, 6))
_OPTION_ROWS = (("Slap", _OFF_ON), ("Stack", _OFF_ON), ("Doubles", _OFF_ON), ("Seats", ("4", "3")))
_SCENES = {"Learn": "lesson", "Scores": "scores", "Test": "hardware_test", "Play": "title"}
_PARENTS = {
    "Orange": "Players",
    "Blue": "Players",
    "Settings": "Menu",
    "Players": "Menu",
    "Game": "Menu",
    "More": "Menu",
}


def open_scene(app: App, seat: int) -> Scene:
    return Menu(app, seat)


class Menu(Scene):
    def __init__(self, app: App, seat: int) -> None:
        Scene.__init__(self, app)
        self._seat, self._page, self._row = seat, "Menu", 0
        # Which buttons go up and down the list. With two buttons, or seven, there is only down.
        self._up, self._down = (
            (BACK, NEXT) if app.alone else (LEFT, RIGHT) if app.scheme == 4 else (PAUSE, LEFT)
        )
        self._face(seat)
        self._refresh()

    def press(self, seat: int, role: int, ms: int) -> None:
        if role == PAUSE or self.app.leaving():
            return
        self.app.sound.play(cues.CLICK)
        if role in (self._up, self._down):
            self._row = (self._row + (1 if role == self._down else -1)) % len(self._rows)
        elif role >= LEFT or role < len(self._rows):
            if role < LEFT:
                self._row = role
            self._choose(self._rows[self._row], seat)
        if not self.app.leaving():
            if seat != self._seat:
                self._face(seat)
            self._refresh()

    def _choose(self, row: Row, seat: int) -> None:
        app = self.app
        if len(row) == 3:
            app.setup[row[1]] = (app.setup[row[1]] + 1) % len(row[2])
            app.gap_ms = 0
            app.apply_settings()
            return
        stored.save_setup(app)
        if row[1] in _SCENES:
            app.go(_SCENES[row[1]], None if row[1] == "Play" else seat)
            return
        came_from, self._page = self._page, row[1]
        leads = [other[1] for other in self._rows_of(self._page)]
        self._row = leads.index(came_from) if _PARENTS.get(came_from) == self._page else 0

    def _face(self, seat: int) -> None:
        app, self._seat = self.app, seat
        app.panel.face(seat)
        pick = NEXT if self._down == RIGHT else RIGHT
        hints = [(app.keycap(seat, self._down), "Next"), (app.keycap(seat, pick), "Pick")]
        self._view = MenuView(app.panel, app.text(), hints)
        # What is on the screen.
        self._rows: list[Row] = []
        self._title, self._values = "", [""] * 6

    def _refresh(self) -> None:
        """Draws whatever differs from what is on the screen."""
        view, before, self._rows = self._view, self._rows, self._rows_of(self._page)
        view.choose(self._row)
        if self._page != self._title:
            self._title = self._page
            view.title(self._page)
        for at, row in enumerate(self._rows):
            if at >= len(before) or before[at][0] != row[0]:
                view.row(at, row[0], self.app.scheme == 7)
                self._values[at] = ""
            value = row[2][self.app.setup[row[1]]] if len(row) == 3 else ""
            if value != self._values[at]:
                self._values[at] = value
                view.value(at, value)
        for at in range(len(self._rows), len(before)):
            view.remove(at)

    def _rows_of(self, page: str) -> list[Row]:
        if page == "Menu":
            return [(name, name) for name in ("Play", "Game", "Players", "Settings", "More")]
        rows: list[Row]
        if page == "Game":
            rows = self._game_rows()
        elif page == "Players":
            rows = [(SEAT_NAMES[seat], setup.WHO + seat, ("Person",) + _LEVELS) for seat in range(2)]
            rows.append(("Even it up", setup.EVEN_UP, _OFF_ON))
            rows += [(name + " handicap", name) for name in SEAT_NAMES]
        elif page in SEAT_NAMES:
            seat, delays = (
                SEAT_NAMES.index(page),
                tuple(f"{ms / 1000:.1f}s" if ms else "None" for ms in setup.DELAYS_MS),
            )
            rows = [
                ("Hints", setup.SEAT_HINTS + seat, _OFF_ON),
                ("Lock-outs", setup.NO_LOCKOUTS + seat, _ON_OFF),
                ("Delay", setup.DELAY + seat, delays),
            ]
        elif page == "Settings":
            rows = self._settings_rows()
        else:
            rows = [("Learn to play", "Learn"), ("Scores", "Scores"), ("Hardware test", "Test")]
        return rows + [("Back", _PARENTS[page])]

    def _game_rows(self) -> list[Row]:
        game = self.app.setup[setup.GAME]
        rows: list[Row] = [("Game", setup.GAME, tuple(game_name(game) for game in range(len(GAMES))))]
        for bit, (name, values) in enumerate(_OPTION_ROWS):
            if OPTIONS_OF[game] >> bit & 1:
                rows.append((name, setup.OPTION + bit, values))
        if game == SPOONS:
            rows.append(("Others", setup.OTHERS, _LEVELS))
        return rows

    def _settings_rows(self) -> list[Row]:
        lengths = tuple(
            f"{rounds} round" + "s" * (rounds > 1) if rounds else "Full" for rounds in setup.ROUNDS
        )
        rows: list[Row] = [
            ("Sound", setup.MUTE, _ON_OFF),
            ("Brightness", setup.DIM, ("4", "3", "2", "1")),
            ("Hints", setup.HINTS, _OFF_ON),
            ("Fills", setup.MANUAL_FILLS, ("Auto", "Manual")),
            ("Length", setup.LENGTH, lengths),
        ]
        return rows if self.app.device.tone else rows[1:]
