"""One place at the table: who sits there, when they may next touch a card, and how they are doing."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms

FREE = const(0)
LOCKED = const(1)
RESTING = const(2)

_USUAL_PACE_MS = const(900)
_UNREAD_MS = const(200)  # nobody reads a card and presses in less
_POINTED_OUT_MS = const(4000)  # after this the card may have blinked, or been played for them
_LONGEST_MS = const(4000)  # of a lock-out
_STRIKE = const(3)  # cards that have to be played to live down one wrong press
_MOST_STRIKES = const(6 * _STRIKE)
_MOST_HELP = const(3)
_PAUSE_WAIT_MS = const(1500)


class Seat:
    def __init__(self, terms: Terms, seat: int) -> None:
        end = seat < 2
        self.level = terms.levels[seat] if end else terms.side_level
        self.hints = end and terms.hints[seat]
        self.lockouts = not end or terms.lockouts[seat]
        self.delay_ms = terms.delays_ms[seat] if end else 0  # after each card
        self.reach_ms = 0  # that "even it up" adds to a slap or a grab
        self.ready = False
        self.choices = 0  # a bit for each place that is worth pressing
        self.state = FREE
        self.free_at = 0
        self.accused_at = NEVER  # of a wrong press that may yet turn out to be the start of a pause
        self.helped = 0  # plays that were made for it, less those that it has made since
        self.pauses = self._strikes = self._owed_ms = self._locked_ms = 0
        self.wrong_at = self.beaten_at = -1  # its last wrong press, and the last race that it lost
        self.run = 0  # cards that it has played since anyone else did

        self.open_at = 0  # since when there has been something to play
        self.plays = self.thinking_ms = self.fastest_ms = self.races = self.slips = 0

    def pace_ms(self) -> int:
        return (self.thinking_ms + _USUAL_PACE_MS) // (self.plays + 1)

    def lock_out(self, ms: int, looked_ms: int) -> None:
        """A slip costs less than a card's time. A guess costs more, and a habit of guessing much more."""
        pace_ms, strikes = self.pace_ms(), self._strikes
        if looked_ms < min(pace_ms, _USUAL_PACE_MS) // 2:
            strikes += _STRIKE + 1
        first_ms = max(300, min(pace_ms * 3 // 4, 900))
        self._locked_ms = min(first_ms + first_ms * strikes * strikes // 16, _LONGEST_MS)
        self.state, self.free_at = LOCKED, ms + self._locked_ms
        self._strikes = min(strikes + _STRIKE, _MOST_STRIKES)
        self.slips += 1

    def is_blind(self) -> bool:
        """Whether it is locked out for pressing without looking."""
        return self.state == LOCKED and self._strikes > 3 * _STRIKE

    def is_away(self) -> bool:
        """Whether the device has been making most of its plays."""
        return self.helped >= _MOST_HELP

    def press_too_soon(self, ms: int) -> None:
        """Someone who is pressing blindly has to take their hands off before a lock-out can end."""
        if self.is_blind():
            self.free_at = max(self.free_at, ms + self._locked_ms)

    def rest(self, ms: int, lasts_ms: int) -> None:
        if lasts_ms and ms + lasts_ms > self.free_at:
            self.state, self.free_at = RESTING, ms + lasts_ms

    def freeze(self, ms: int, gains_by_it: bool) -> None:
        """For a pause. Someone who keeps pausing with a play on show gives back the time to think."""
        if self.state:
            self._owed_ms = max(self._owed_ms, self.free_at - ms)
        if gains_by_it:
            if self.pauses:
                self._owed_ms += max(_PAUSE_WAIT_MS, self.pace_ms()) << min(self.pauses - 1, 2)
            self.pauses += 1
        self.state, self.free_at = FREE, ms

    def thaw(self, now: int) -> None:
        self.rest(now, self._owed_ms)
        self._owed_ms = 0

    def count_play(self, ms: int) -> None:
        took = max(1, ms - self.open_at)
        in_a_run = self.run > 1
        if took < _UNREAD_MS and not in_a_run:  # a lucky guess is a guess, and says nothing of pace
            self._strikes, took = min(self._strikes + _STRIKE, _MOST_STRIKES), self.pace_ms()
        elif self._strikes:
            self._strikes -= 1
        elif took < _POINTED_OUT_MS and not in_a_run:
            self.fastest_ms = min(took, self.fastest_ms or took)
        self.helped = max(0, min(self.helped - 1, _MOST_HELP))
        self.thinking_ms += took
        self.plays += 1
        self.open_at = ms
