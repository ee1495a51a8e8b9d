"""What the app asks of whatever the device is doing."""

from __future__ import annotations

from spit.play import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.app import App
    from spit.play.keys import Listener


def _nothing() -> None:
    pass


class Scene:
    busy = False  # whether it must stay awake though nobody is pressing

    def __init__(self, app: App) -> None:
        self.app = app
        self.listener: Listener = self
        self.show_press: Callable[[], object] = _nothing  # draws what cannot wait for `step`

    def favoured(self) -> int:
        return 0

    def press(self, seat: int, role: int, ms: int) -> None:
        """A press, with its time since the scene opened."""

    def keep(self) -> None:
        """Saves whatever would be lost if the host stopped now."""

    def overdue(self) -> bool:
        """Whether `step` has to run even though more presses are waiting."""
        return True

    def step(self, now: int) -> int:
        """Runs after any press and at the time that it last returned."""
        return NEVER
