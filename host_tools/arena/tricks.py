"""Ways of pressing that need no card to be read."""

import functools
import itertools

from host_tools.arena.people import TAP_MS, Habit, Hands
from spit.play.roles import LEFT, NEXT, RIGHT
from spit.play.schemes import STEP
from spit.play.stages import PAUSED, WAIT
from spit.rules.moves import PLAY, SPIT, has_seat, kind_of, number_of, seat_of

QUICK_LOOK_MS = 100


def sweep(hands: Hands) -> list[int]:
    """The buttons that try every place in turn."""
    if not hands.scheme.has_cursor:
        return list(range(hands.referee.table.places))
    return ([RIGHT, LEFT] if hands.scheme is STEP else [LEFT, NEXT]) * hands.referee.table.places


class Repeating(Habit):
    """Does something so many times a second."""

    def __init__(self, hands: Hands, number: float) -> None:
        super().__init__(hands, number)
        self._count = itertools.count()
        hands.after(self.gap_ms(), self._again)

    def gap_ms(self) -> float:
        return 1000 / self.number

    def press(self, count: int) -> None:
        raise NotImplementedError

    def _again(self) -> None:
        if self.hands.referee.stage != PAUSED:
            self.press(next(self._count))
        self.hands.after(max(1, self.gap_ms()), self._again)


class Mashing(Repeating):
    """Presses any button at all."""

    def gap_ms(self) -> float:
        return self.hands.luck.uniform(500, 1500) / self.number

    def press(self, count: int) -> None:
        self.hands.tap(
            self.hands.luck.choice(list(self.hands.scheme.intents)), min(TAP_MS, int(500 / self.number))
        )


class Cycling(Repeating):
    """Presses each place in turn."""

    def press(self, count: int) -> None:
        roles = sweep(self.hands)
        self.hands.tap(roles[count % len(roles)], min(TAP_MS, int(500 / self.number)))


class Holding(Repeating):
    """Taps a button that plays or grabs with another held, as if it were starting to pause."""

    def press(self, count: int) -> None:
        self.hands.tap(NEXT if NEXT in self.hands.scheme.intents else LEFT, 900)
        self.hands.tap(RIGHT)


class Leaning(Repeating):
    """Goes on pressing the last card that was wrong, since that is free, in case it comes to fit."""

    def press(self, count: int) -> None:
        hands = self.hands
        role, last = hands.role_for(max(0, hands.me.idle_place))
        if last and hands.me.slips and hands.racing():
            hands.tap(role)


class Watching(Habit):
    """Does something so many milliseconds after a move."""

    _read = 0

    def notice(self) -> None:
        journal = self.hands.referee.journal
        for number in range(self._read, journal.count):
            self.seen(journal.move(number))
        self._read = journal.count

    def seen(self, move: int) -> None:
        raise NotImplementedError


class Rolling(Watching):
    """Rolls a hand across all the places at each spit."""

    def seen(self, move: int) -> None:
        for at, role in enumerate(sweep(self.hands) if move == SPIT else ()):
            self.hands.after(1 + at * self.number, functools.partial(self.hands.tap, role))


class Doubling(Watching):
    """Presses again where it has just played, in case the next card fits too."""

    def seen(self, move: int) -> None:
        hands = self.hands
        if kind_of(move) == PLAY and seat_of(move) == hands.seat:
            role = sweep(hands)[0] if hands.scheme.has_cursor else number_of(move, 0)
            hands.after(self.number, lambda: hands.tap(role))


class Guessing(Watching):
    """One blind press at a spit or the other seat's card, once it has played so many since a miss."""

    _slips = _plays = 0

    def seen(self, move: int) -> None:
        hands = self.hands
        if hands.me.slips != self._slips:
            self._slips, self._plays = hands.me.slips, hands.me.plays + round(self.number)
        theirs = has_seat(kind_of(move)) and seat_of(move) != hands.seat
        if (move == SPIT or theirs) and hands.me.plays >= self._plays:
            role = sweep(hands)[0] if hands.scheme.has_cursor else hands.luck.choice(sweep(hands))
            hands.after(60, lambda: hands.tap(role), hands.racing)


class Snatching(Habit):
    """Slaps so many milliseconds after a round ends, cue or no cue."""

    _round = 0

    def notice(self) -> None:
        hands = self.hands
        if hands.referee.stage == WAIT and self._round != hands.referee.round:
            self._round = hands.referee.round
            hands.after(self.number, lambda: hands.tap(LEFT), hands.referee.is_choosing)


class Pausing(Habit):
    """Stops the game to think when it has a play, at most once in so many seconds."""

    _next_at = 0

    def notice(self) -> None:
        hands = self.hands
        if hands.racing() and hands.me.choices and not hands.me.state and hands.now >= self._next_at:
            self._next_at = hands.now + round(1000 * self.number) + 3000  # the pause and its count take that
            hands.after(QUICK_LOOK_MS, hands.pause, hands.racing)
