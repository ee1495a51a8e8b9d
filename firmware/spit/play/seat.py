"""One place at the table: who sits there, when they may next touch a card, and how they are doing."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms

FREE = const(0)
LOCKED = const(1)  # by a wrong press, with its cards face down
RESTING = const(2)  # for a handicap's delay, or after a pause that it gained by

_FIRST_LOCK_MS = const(750)
_STEPS = const(3)  # each twice as long as the last
LONGEST_LOCK_MS = const(3000)
_PAUSE_WAIT_MS = const(1500)
_USUAL_PACE_MS = const(900)
_UNREAD_MS = const(200)  # nobody reads a card and presses in less
_POINTED_OUT_MS = const(4000)  # after this the card may have blinked, or been played for them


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
        self.free_at = self.wait_ms = 0  # the end of its wait, and the whole length
        self._step = 0  # one up for each wrong press, and one down for each card
        self._lock_owed_ms = self.rest_owed_ms = self.pauses = 0
        self.accused_at = NEVER  # when it made a wrong press that may yet prove to start a pause
        self.wrong_at = self.beaten_at = -1  # its last wrong press, and the last race that it lost
        self.wrong_place = 0
        self.idle_at = self.idle_place = -1  # its last press that did nothing, and where that or a slip was
        self.used_at = self.used_place = -1  # its last press that moved a card
        self.missed = 0  # plays that it has left to the device, less those that it has made
        self.run = 0  # cards that it has played since anyone else did
        self.acting = False  # whether a computer is acting out its habit, which its face shows

        # Its figures, for the result.
        self.open_at = 0  # since when there has been something to play
        self.plays = self.thinking_ms = self.fastest_ms = self.races = self.slips = 0
        self.own_plays = self.best_run = 0  # the first leaves out those that the device made

    def pace_ms(self) -> int:
        return (self.thinking_ms + _USUAL_PACE_MS) // (self.plays + 1)

    def slip(self, now: int) -> None:
        """Counts the wrong press that it was accused of, and locks it out if it has lock-outs."""
        self.wrong_at, self.accused_at, self.free_at = self.accused_at, NEVER, now
        self.slips += 1
        if self.lockouts:
            self.lock_out(self.wrong_at)

    def lock_out(self, ms: int) -> None:
        self._step = min(self._step + 1, _STEPS)
        self.wait_ms = _FIRST_LOCK_MS << self._step - 1
        self.state, self.free_at = LOCKED, ms + self.wait_ms

    def rest(self, ms: int, lasts_ms: int) -> None:
        if self.state == LOCKED:
            self.rest_owed_ms = max(self.rest_owed_ms, ms + lasts_ms - self.free_at)
        elif lasts_ms and ms + lasts_ms > self.free_at:
            self.state, self.wait_ms, self.free_at = RESTING, lasts_ms, ms + lasts_ms

    def freeze(self, ms: int, gains_by_it: bool) -> None:
        """Stops its wait for a pause. Pausing again and again with a play on show earns a further wait."""
        if self.state == LOCKED:
            self._lock_owed_ms = max(0, self.free_at - ms)
        elif self.state:
            self.rest_owed_ms = max(self.rest_owed_ms, self.free_at - ms)
        if gains_by_it:
            if self.pauses:
                self.rest_owed_ms += max(_PAUSE_WAIT_MS, self.pace_ms()) << min(self.pauses - 1, 2)
            self.pauses += 1
        self.state, self.free_at = FREE, ms

    def thaw(self, now: int) -> None:
        """Starts whichever wait it owes."""
        if self._lock_owed_ms:
            self.state, self.free_at, self._lock_owed_ms = LOCKED, now + self._lock_owed_ms, 0
        elif self.state != LOCKED:
            self.rest(now, self.rest_owed_ms)
            self.rest_owed_ms = 0

    def release(self, ms: int) -> None:
        self.state, self.free_at, self.accused_at = FREE, ms, NEVER
        self._lock_owed_ms = self.rest_owed_ms = 0

    def count_play(self, ms: int) -> None:
        took = max(1, ms - self.open_at)
        # A card that was found by trying buttons sets no record.
        guessed = self._step or self.idle_at > ms - _USUAL_PACE_MS
        if _UNREAD_MS <= took < _POINTED_OUT_MS and self.run < 2 and not guessed:
            self.fastest_ms = min(took, self.fastest_ms or took)
        self._step = max(self._step - 1, 0)
        self.thinking_ms += took
        self.plays += 1
        self.best_run, self.open_at = max(self.best_run, self.run), ms

    def count_own_play(self) -> None:
        self.own_plays += 1

    def count_race(self) -> None:
        self.races += 1
