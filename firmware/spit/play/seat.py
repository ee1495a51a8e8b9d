"""One place at the table: who sits there, when they may next touch a card, and how they are doing."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms

FREE = const(0)
LOCKED = const(1)
RESTING = const(2)

_LOCKOUTS_MS = (300, 600, 1200, 2400, 4000)
_EASES_MS = const(2500)  # this long free of lock-outs takes one step back down the list


class Seat:
    def __init__(self, terms: Terms, seat: int) -> None:
        end = seat < 2
        self.level = terms.levels[seat] if end else terms.side_level
        self.hints = end and not self.level and terms.hints[seat]
        self.lockouts = not end or terms.lockouts[seat]
        self.delay_ms = terms.delays_ms[seat] if end else 0
        self.ready = False
        self.choices = 0  # a bit for each place that is worth pressing
        self.state = FREE
        self.free_at = 0
        self._strikes = self._unlocked_at = 0
        self.wrong_at = self.beaten_at = -1  # its last wrong press, and the last race that it lost
        self.run = 0  # cards that it has played since anyone else did

        self.open_at = 0  # since when there has been something to play
        self.plays = self.thinking_ms = self.fastest_ms = self.races = 0

    def lock_out(self, ms: int) -> None:
        if self.lockouts:
            strikes = max(0, self._strikes - (ms - self._unlocked_at) // _EASES_MS)
            self.free_at = self._unlocked_at = ms + _LOCKOUTS_MS[strikes]
            self._strikes = min(strikes + 1, len(_LOCKOUTS_MS) - 1)
            self.state = LOCKED

    def rest(self, until: int) -> None:
        if self.delay_ms and until > self.free_at:
            self.state, self.free_at = RESTING, until

    def count_play(self, ms: int) -> None:
        took = max(1, ms - self.open_at)
        self.fastest_ms = min(took, self.fastest_ms or took)
        self.thinking_ms += took
        self.plays += 1
        self.open_at = ms
