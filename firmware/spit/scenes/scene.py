"""What the app asks of whatever the device is doing."""

from __future__ import annotations

from spit.play import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.app import App
    from spit.play.keys import Listener
    from spit.scenes.dialogue import Dialogue
    from spit.screens.panel import Box
    from spit.screens.table import TableView


class Target:
    """Something that can be pressed at the table, or in the hardware test. Pages have items instead."""

    def __init__(self, id: int, seat: int, box: Box, role: int, at_once: bool = True) -> None:
        self.id = id  # the number of its words, or for a card, a pile or a lamp, the role of its own button
        self.seat, self.box = seat, box  # whose it is, and where that seat sees it
        # The button to press next, and whether that chooses it or only brings a cursor nearer.
        self.role, self.at_once = role, at_once


def nothing() -> None:
    pass


class Scene:
    busy = False  # whether it must stay awake though nobody is pressing
    dialogue: Dialogue | None = None  # the pages that it is showing
    view: TableView | None = None  # or the table

    def __init__(self, app: App) -> None:
        self.app = app
        self.listener: Listener = self
        self.show_press: Callable[[], object] = nothing  # draws what cannot wait for `step`

    def favoured(self) -> int:
        return 0

    def press(self, seat: int, role: int, ms: int) -> None:
        """Takes a press, with its time since the scene opened."""

    def targets(self) -> list[Target]:
        """What can be pressed now. Where two overlap, the earlier is on top."""
        return []

    def doing(self) -> str:
        """One word for what it is doing, for a host that has controls of its own around the screen."""
        return "menu"

    def unwatched(self, now: int) -> None:
        """Does whatever is needed when the host's screen is hidden."""

    def keep(self) -> None:
        """Saves whatever would be lost if the host stopped now."""

    def interrupted(self) -> None:
        """Saves what it can, when the host has stopped it in the middle of a turn. It gets no more turns."""

    def overdue(self) -> bool:
        """Whether `step` has to run even though more presses are waiting."""
        return True

    def step(self, now: int) -> int:
        """Does the scene's work, and returns when to call it again. It is also called after any press."""
        return NEVER
