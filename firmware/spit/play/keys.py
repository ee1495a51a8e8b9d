"""From the scanner's raw edges to presses: no bounce, and no seat always first in a dead heat."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    import keypad

    class Listener(Protocol):
        def favoured(self) -> int:
            """The seat that wins the next dead heat."""

        def press(self, seat: int, role: int, ms: int) -> None: ...


TICKS = const(0x1FFFFFFF)  # the board's millisecond clock wraps here, first about 65 s after power-on
_HALF_TICKS = const(0x10000000)
_UNUSED = const(0xFF)  # a board file's UNUSED, as a byte
_CHATTER_MS = const(12)  # 10 ms of bounce, and a scan at each end of it


class Keys:
    def __init__(
        self, scanner: keypad.Keys | keypad.ShiftRegisterKeys, event: keypad.Event, count: int, ticks: int
    ) -> None:
        self._seats = self._roles = bytes(count)  # by key number
        self.held = [0, 0]  # by seat, a bit for each role
        self.origin = ticks  # times are counted from here, so nothing further on meets the wrap
        self._scanner, self._events, self._event = scanner, scanner.events, event
        self._edge_at = [(ticks - _CHATTER_MS - 1) & TICKS] * count
        self._scan = bytearray(count)  # the keys that went down in one scan

    def drain(self, listener: Listener) -> None:
        """Hands over every waiting press, earliest first."""
        events, event, edge_at = self._events, self._event, self._edge_at
        count = scanned_at = 0
        while events.get_into(event):
            key, ticks = event.key_number, event.timestamp
            if count and ticks != scanned_at:
                self._deliver(listener, count, scanned_at)
                count = 0
            seat, role, quiet_ms = self._seats[key], self._roles[key], (ticks - edge_at[key]) & TICKS
            edge_at[key] = ticks
            if role == _UNUSED:
                continue
            if not event.pressed:
                self.held[seat] &= ~(1 << role)
                continue
            self.held[seat] |= 1 << role
            ms = (ticks - self.origin) & TICKS
            if quiet_ms <= _CHATTER_MS or ms > _HALF_TICKS:  # bounce, or meant for an earlier screen
                continue
            if not (count or events):
                listener.press(seat, role, ms)  # the usual case, and so the short way
                return
            self._scan[count] = key
            count, scanned_at = count + 1, ticks
        if count:
            self._deliver(listener, count, scanned_at)

    def share(self, seats: bytes, roles: bytes) -> None:
        """Gives each key a seat and a role."""
        self._seats, self._roles = seats, roles
        self.held[0] = self.held[1] = 0  # a button that is down would let go of another role

    def down(self) -> int:
        """A bit for each key that is down, even one that has been since power-on and so gave no press."""
        self._events.clear()
        self._scanner.reset()
        reported, are_down = 0, True
        while self._events.get_into(self._event):
            reported, are_down = reported | 1 << self._event.key_number, self._event.pressed
        # A reset reports the keys that are down, but in CircuitPython 9.1.0 to 9.2.0 those that are up.
        return reported if are_down else reported ^ (1 << len(self._scan)) - 1

    def rescan(self, ticks: int) -> None:
        """Forgets the waiting presses and scans again. Keys that are down count as held, not pressed."""
        self._events.clear()
        self.held[0] = self.held[1] = 0
        for key in range(len(self._edge_at)):
            self._edge_at[key] = ticks
        self._scanner.reset()

    def _deliver(self, listener: Listener, count: int, ticks: int) -> None:
        ms, first = (ticks - self.origin) & TICKS, listener.favoured()
        for turn in range(2):
            for at in range(count):
                key = self._scan[at]
                if self._seats[key] == first ^ turn:
                    listener.press(first ^ turn, self._roles[key], ms)
