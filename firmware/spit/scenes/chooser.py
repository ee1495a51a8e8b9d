"""Pages of pictures. They face whoever opened them, and each has a way back."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures, sounds, words
from spit.play.roles import LEFT, PAUSE
from spit.scenes.scene import Scene, Target
from spit.screens.text import Text
from spit.screens.tiles import Tile, TileView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.app import App
    from spit.screens.text import Said

_MOST_MARKED = const(6)
_READING_MS = const(250)  # so that one press, made twice, does not choose on the next page too
_GRAVE_MS = const(1000)


class Chooser(Scene):
    def __init__(self, app: App, seat: int) -> None:
        Scene.__init__(self, app)
        self.seat, self.text = seat, Text(app.panel)

    def offer(
        self,
        title: Said,
        tiles: list[Tile],
        take: Callable[[int], None],
        back: Callable[[], None],
        at: int = 0,
        grave: bool = False,
        shut: int = 0,
    ) -> None:
        """`take` is told which of the tiles is chosen. The cursor starts `at` one, or past them for Back.

        A `grave` page can lose something. It waits longer to be read, and only its cursor chooses.
        So many `shut` tiles are shown after the rest, and cannot be chosen.
        """
        app, self._take, self._back = self.app, take, back
        self.tiles, self._at = tiles + [Tile(words.BACK, (pictures.GO_BACK,))], at
        self._marked = (
            not app.seating.scheme.has_cursor and len(self.tiles) + shut <= _MOST_MARKED and not grave
        )
        app.panel.face(self.seat)
        self._view = TileView(
            app.panel, self.text, app.seating.menu_caps(self.seat), self.tiles, self._marked, shut
        )
        self._view.title(title)
        self._view.point_at(at)
        self._grave_until = app.now() + _GRAVE_MS * grave
        self._deaf_until = max(self._grave_until, app.now() + _READING_MS)

    def press(self, seat: int, role: int, ms: int) -> None:
        """The other end's buttons do nothing, or a second person would choose by leaning on them."""
        scheme = self.app.seating.scheme
        if seat != self.seat or role == PAUSE or self.app.leaving():
            return
        if role in (scheme.menu_up, scheme.menu_down):
            self.app.sound.play(sounds.CLICK)
            self._at = (self._at + (1 if role == scheme.menu_down else -1)) % len(self.tiles)
            self._view.point_at(self._at)
        elif ms >= self._deaf_until and (role >= LEFT or (self._marked and role < len(self.tiles))):
            self._choose(self._at if role >= LEFT else role)

    def targets(self) -> list[Target]:
        scheme, view, found = self.app.seating.scheme, self._view, []
        for at, tile in enumerate(self.tiles):
            role = scheme.menu_pick if at == self._at else scheme.menu_down
            found.append(Target(tile.id, self.seat, view.box(at), role, at == self._at))
        return found

    def chosen(self, target: Target, ms: int) -> None:
        if ms >= self._grave_until:
            self._choose([tile.id for tile in self.tiles].index(target.id))

    def _choose(self, at: int) -> None:
        self.app.sound.play(sounds.CLICK)
        if at == len(self.tiles) - 1:
            self._back()
        else:
            self._take(at)
