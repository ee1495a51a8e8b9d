"""Waits for a board to come back after a reset."""

import time
from collections.abc import Callable
from pathlib import Path

from host_tools.errors import Failure
from host_tools.flashing import devices, port
from host_tools.flashing.devices import Device

RETURN_SECONDS = 60.0
PORT_SECONDS = 10.0


def for_board(wanted: Callable[[Device], bool], seconds: float, near: Path | None) -> Device | None:
    deadline = time.monotonic() + seconds
    while not (found := list(filter(wanted, devices.connected(near)))) and time.monotonic() < deadline:
        time.sleep(2 * port.POLL_SECONDS)
    if len(found) > 1:
        raise Failure("Two boards appeared at once. Unplug the other one and try again.")
    return found[0] if found else None


def for_port(device: Device) -> str:
    """After a reset, when the port may come later than the drive."""
    deadline = time.monotonic() + PORT_SECONDS
    while not (name := devices.port_now(device)) and time.monotonic() < deadline:
        time.sleep(2 * port.POLL_SECONDS)
    return name
