"""Power-on: reads the settings, starts the hardware and the game, and catches whatever goes wrong."""

from __future__ import annotations

# These stay loaded, because their objects outlive power-on and the scenes.
import spit.boards
import spit.hardware.parts
import spit.log
import spit.play.schemes
import spit.play.terms  # noqa: F401
from spit import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

app: App | None = None  # the running one, for the simulator to look at


def run() -> None:
    global app
    memory.settle()
    try:
        parts, choices = memory.load("hardware.power_on").power_on()
    except Exception as error:
        memory.load("hardware.recovery").give_up(error)
    try:
        if isinstance(choices, Exception):
            raise choices
        app = memory.load("app").App(parts, *choices)
        parts.host(app)
    except Exception as error:
        fault = error
    except KeyboardInterrupt:
        _keep()
        raise
    except ReloadException:  # type: ignore[name-defined]  # noqa: F821
        if app:
            app.saves.spare = None  # the computer is writing, and may have put another file in its place
        _keep()
        raise
    finally:
        if app:
            del app.scene  # which needs no memory, and frees some
        app = None
        parts.hand_back()
    memory.free()  # the fault may have been for want of memory
    memory.load("hardware.recovery").recover(parts, fault)


def _keep() -> None:
    """Saves the match when a computer stops the game, perhaps in the middle of a move or of a save."""
    while app:
        try:
            app.saves.put({})
            app.scene.interrupted()
            return
        except KeyboardInterrupt:
            pass  # they often come in pairs
