"""A device that is left alone dims, and then puts its panel to sleep."""

from __future__ import annotations

from micropython import const

from spit.play.keys import TICKS
from spit.screens.commands import PANEL_WAIT_MS, SLEEP_IN, SLEEP_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device import Device

_DIMMED = 0.05
_DIMMED_MS = const(210_000)
_NAP_MS = const(240)


class Doze:
    """Dims, sleeps and wakes the panel. The key scanner keeps running, so any button wakes any chip."""

    def __init__(self, device: Device, now: int) -> None:
        self.since = now
        self._device = device
        self._asleep = self._woken = False
        self._changed_at = now - PANEL_WAIT_MS  # when the panel last fell asleep or woke
        device.light(_DIMMED)

    def is_asleep(self) -> bool:
        return self._asleep and not self._woken

    def step(self, now: int) -> int:
        """Returns how long to wait, or 0 once a button has woken it."""
        device = self._device
        if device.scanner.events:
            device.scanner.events.clear()
            self._woken = True
        steady_ms = (now - self._changed_at) & TICKS  # it may sleep through the clock's wrap
        if steady_ms < PANEL_WAIT_MS:
            return PANEL_WAIT_MS - steady_ms
        if self._asleep == self._woken and (self._woken or (now - self.since) & TICKS >= _DIMMED_MS):
            self._asleep, self._changed_at = not self._asleep, now
            device.light(0)
            device.pixel_player.send(SLEEP_IN if self._asleep else SLEEP_OUT, b"")
            return PANEL_WAIT_MS
        return 0 if self._woken else _NAP_MS
