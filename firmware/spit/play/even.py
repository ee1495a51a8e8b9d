"""What "even it up" does in any game: it times both ends as they play, so that it works in a first match."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.referee import Referee

LONGEST_WAIT_MS = const(1500)
MOST_TRIM = const(60)
_GUESS_MS = const(1500)
_REMEMBERED = const(30)  # cards: the weight of what is known, against what is being seen


class Evener:
    def __init__(self, referee: Referee) -> None:
        self.referee, self.terms = referee, referee.terms
        self._cards = [_REMEMBERED if pace_ms else 1 for pace_ms in referee.terms.paces_ms]
        self._spent_ms = [
            cards * (pace_ms or _GUESS_MS) for cards, pace_ms in zip(self._cards, self.terms.paces_ms)
        ]
        self._plays = [-1, -1]  # as of the last look
        self._thinking = [False, False]
        self._looked_at, self._round = 0, referee.round

    def follow(self, now: int) -> None:
        """After each change at the table."""
        referee, paces_ms = self.referee, self.terms.paces_ms
        for seat in range(2):
            me = referee.seats[seat]
            if self._thinking[seat]:
                self._spent_ms[seat] += now - self._looked_at
            if self._plays[seat] >= 0:
                self._cards[seat] += me.plays - self._plays[seat]
            self._plays[seat], self._thinking[seat] = me.plays, self._is_thinking(me.choices)
            paces_ms[seat] = max(1, self._spent_ms[seat] // self._cards[seat])
        self._looked_at = now
        if not referee.round_is_over():
            self._even_up(now)
        elif self._round != referee.round:
            self._round = referee.round
            self.terms.trim = max(-MOST_TRIM, min(self.terms.trim + self._lesson(), MOST_TRIM))

    def _is_thinking(self, choices: int) -> bool:
        return choices != 0

    def _even_up(self, now: int) -> None:
        raise NotImplementedError

    def _lesson(self) -> int:
        """How the round that has just ended changes the trim."""
        raise NotImplementedError
