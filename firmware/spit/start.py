"""Power-on: reads the settings, starts the hardware and the game, and catches whatever goes wrong."""

from __future__ import annotations

from spit import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

_NEEDED_ONCE = (
    "spit.config",
    "spit.panel_chips",
    "spit.hardware.power_on",
    "spit.hardware.wiring",
    "spit.rules.reading",
)

app: App | None = None  # the running one, for the simulator to look at


def run() -> None:
    global app
    parts, choices = memory.load("hardware.power_on").power_on()
    memory.settle(_NEEDED_ONCE)
    try:
        if isinstance(choices, Exception):
            raise choices
        from spit.app import App

        app = App(parts, *choices)
        parts.host(app)
    except Exception as error:
        fault = error
    finally:
        if app:
            del app.scene  # which needs no memory, and frees some
        app = None
        parts.hand_back()
    memory.free_all_but(())  # the fault may have been for want of memory
    memory.load("hardware.recovery").recover(parts, fault)
