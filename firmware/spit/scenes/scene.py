"""What the app asks of whatever the device is doing."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.app import App
    from spit.play.keys import Listener
    from spit.screens.panel import Box

_BUTTONS = const(32)  # more than any board has, and fewer than the first picture with words on it


class Target:
    """Something on the screen that can be chosen."""

    hold_ms = 0  # for which its button has to stay down

    def __init__(self, id: int, seat: int, box: Box, role: int, at_once: bool = True) -> None:
        self.id = id  # the number of its words, or for a card, a pile or a lamp, the role of its own button
        self.seat, self.box = seat, box  # whose it is, and where that seat sees it
        # The button to press next, and whether that chooses it or only brings a cursor nearer.
        self.role, self.at_once = role, at_once

    def is_a_button(self) -> bool:
        """Whether it matters when it goes down and for how long, so that a finger should press its `role`."""
        return self.id < _BUTTONS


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

    def targets(self) -> list[Target]:
        """What is on offer now. Where two overlap, the earlier is on top."""
        return []

    def chosen(self, target: Target, ms: int) -> None:
        """One of those has been chosen with no button. Hosts go through `App.touch_target`."""
        self.listener.press(target.seat, target.role, ms)

    def doing(self) -> str:
        """A word for a host that has controls of its own around the screen."""
        return "menu"

    def unwatched(self, now: int) -> None:
        """The players have looked away."""

    def keep(self) -> None:
        """Saves whatever would be lost if the host stopped now."""

    def interrupted(self) -> None:
        """Likewise, when the host has stopped it in the middle of a turn. It gets no more."""

    def overdue(self) -> bool:
        """Whether `step` has to run even though more presses are waiting."""
        return True

    def step(self, now: int) -> int:
        """Runs after any press and at the time that it last returned."""
        return NEVER
