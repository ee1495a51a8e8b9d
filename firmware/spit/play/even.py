"""What "even it up" does in any game: it times both ends as they play, so that it works in a first match.

Only races are timed. A slow press costs nothing while nobody else can move, so it proves nothing.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee

LONGEST_WAIT_MS = const(1500)  # that is added to a slap or a grab
MOST_TRIM = const(60)
_GUESS_MS = const(1500)


class Evener:
    # In cards: the weight of a first guess, and of what is known, against what is being seen.
    guessed, remembered = 2, 15

    def __init__(self, referee: Referee) -> None:
        self.referee, self.terms = referee, referee.terms
        a, b = self.terms.paces_ms
        known = 2 * self.remembered
        self._cards = [1 + known * other // (a + b) if a and b else self.guessed for other in (b, a)]
        self._spent_ms = [self._cards[0] * (a or _GUESS_MS), self._cards[1] * (b or _GUESS_MS)]
        self._done = [0, 0]  # as of the last look
        self._racing = [False, False]
        self._looked_at, self._round = 0, referee.round

    def follow(self, now: int) -> None:
        """Times both ends, and evens them up. Call it after each change at the table."""
        referee, paces_ms = self.referee, self.terms.paces_ms
        for seat in range(2):
            done = self._presses(seat)
            if self._racing[seat]:
                self._spent_ms[seat] += now - self._looked_at
                self._cards[seat] += done - self._done[seat]
            self._done[seat], self._racing[seat] = done, self._is_racing(seat)
            paces_ms[seat] = max(1, self._spent_ms[seat] // self._cards[seat])
        self._looked_at = now
        if not referee.round_is_over():
            self._even_up(now)
        elif self._round != referee.round:
            self._round = referee.round
            self.terms.trim = max(-MOST_TRIM, min(self.terms.trim + self._trim_change(), MOST_TRIM))

    def _is_racing(self, seat: int) -> bool:
        raise NotImplementedError

    def _presses(self, seat: int) -> int:
        """A count of the seat's presses that are timed."""
        raise NotImplementedError

    def _even_up(self, now: int) -> None:
        raise NotImplementedError

    def _trim_change(self) -> int:
        """How the round that has just ended changes the trim."""
        raise NotImplementedError
