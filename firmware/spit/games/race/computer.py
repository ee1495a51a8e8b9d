"""The computer player for classic, four and speed. It reads face-up cards and how thick piles look."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER, computer, styles
from spit.play.computer import QUICKEST_MS
from spit.play.seat import LOCKED
from spit.play.stages import PICK, RACE
from spit.rules import STACK
from spit.rules.cards import NO_CARD, RANK_OF
from spit.rules.race import CENTRE, SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.referee import Referee
    from spit.play.controls import Controls

_BURST = const(5)  # cards between naps
_SLIPS = const(5)  # a careless one gets one card in so many wrong
_NONE = const(-1)
_SLOWING = styles.NAPS | styles.TIRES
_HURRYING = styles.RATTLES | styles.CHASES | styles.POUNCES
# Players may not count a centre pile. This is as much as a computer can tell of one, by its cards.
_THICKNESS = b"\0" * 2 + b"\1" * 3 + b"\2" * 4 + b"\3" * 5 + b"\4" * 6 + b"\5" * 7 + b"\6" * 26


class Computer(computer.Computer):
    referee: Referee

    def __init__(self, controls: Controls, seat: int) -> None:
        computer.Computer.__init__(self, controls, seat)
        self._card_ms, self._habits = self.style.card_ms, self.style.habits
        self._place = self._centre = _NONE
        self._card = self._onto = NO_CARD
        self._too_late = False  # the table has changed under a hand that cannot stop
        self._unweighed = self._best = self._since = 0
        self._row = bytearray(5)  # its cards when it last played: a run among these was seen coming
        self._ran_on = NO_CARD

    def think(self, now: int) -> bool:
        if computer.Computer.think(self, now):
            return True
        if not self._unweighed:
            return False
        self._weigh_next()
        return True

    def _look(self, now: int) -> None:
        referee, table = self.referee, self.referee.table
        if self.due != NEVER and self._place != _NONE:
            same = table.top[self.seat * SIDE + self._place] == self._card
            if referee.takes_cards() and same and table.top[CENTRE + self._centre] == self._onto:
                return
            if referee.takes_cards() and self.due - now < QUICKEST_MS:
                self._too_late = True
                return
        self.due, self._place = NEVER, _NONE
        self._unweighed, self._too_late = 0, False
        referee.seats[self.seat].acting = False
        choices = referee.seats[self.seat].choices
        if referee.seats[self.seat].state == LOCKED:  # its cards are face down
            return
        if referee.stage == RACE and choices:
            self._unweighed, self._best, self._since = choices, -1000, now
        elif referee.stage == PICK and table.may_take(self.seat):
            self._choose_pile(now)
        elif referee.takes_cards() and table.options & STACK and self._habits & styles.DIGS:
            self._find_stack(now)

    def _weigh_next(self) -> None:
        table, place = self.referee.table, 0
        while not self._unweighed >> place & 1:
            place += 1
        self._unweighed ^= 1 << place
        card = table.top[self.seat * SIDE + place]
        for centre in range(2):
            if card == NO_CARD or table.fits(card, centre):
                worth = self._roll(8) + (0 if card == NO_CARD else self._worth(place, card, centre))
                if worth > self._best:
                    self._best = worth
                    self._aim(place, centre)
        if not self._unweighed:
            in_run = self._onto == self._ran_on and self._row[self._place] == self._card
            percent = self._percent(in_run or self._card == NO_CARD)
            self._reach(self._since, self._card_ms * percent // 100)
            slows, hurries = self._habits & _SLOWING, self._habits & _HURRYING
            self.referee.seats[self.seat].acting = percent > 100 if slows else percent < 100 or not hurries

    def _percent(self, in_run: bool) -> int:
        """The percent of its usual time that this card will take."""
        referee, habits, table = self.referee, self._habits, self.referee.table
        if habits & styles.NAPS:
            return 50 if (referee.seats[self.seat].plays + 1) % _BURST else 300
        if in_run:
            return 15 if habits & styles.RATTLES else 55
        if habits & styles.TIRES:
            return max(30, 170 - 9 * table.to_clear(self.seat))
        if habits & styles.CHASES:
            return 55 if table.to_clear(self.seat) > table.to_clear(1 - self.seat) else 150
        if habits & styles.POUNCES:
            return 45 if referee.seats[1 - self.seat].run else 125
        return 100

    def _worth(self, place: int, card: int, centre: int) -> int:
        table, worth = self.referee.table, 0
        if self._habits & styles.DIGS:
            worth += 4 * table.size[self.seat * SIDE + place]
        if self._habits & styles.PLANS:
            worth += 24 * max(self._run_from(place, 1), self._run_from(place, 12))
        if self._habits & styles.BLOCKS:
            theirs = 0
            for pile in range((1 - self.seat) * SIDE, (1 - self.seat) * SIDE + table.places):
                theirs |= 1 << RANK_OF[table.top[pile]]
            worth += 20 * (theirs & table.follows[table.top[CENTRE + centre]] > 0)
            worth -= 16 * (theirs & table.follows[card] > 0)
        return worth

    def _run_from(self, place: int, step: int) -> int:
        """How many more of its cards could follow this one, going up (1) or down (12) where they can."""
        top, follows, side = self.referee.table.top, self.referee.table.follows, self.seat * SIDE
        card, used = top[side + place], 1 << place
        length = turns = 0
        while turns < 2:
            wanted = follows[card] & 1 << (RANK_OF[card] + (13 - step if turns else step)) % 13
            turns += 1
            for other in range(5):
                if wanted >> RANK_OF[top[side + other]] & 1 and not used >> other & 1:
                    card, used = top[side + other], used | 1 << other
                    length, turns = length + 1, 0
                    break
        return length

    def _find_stack(self, now: int) -> None:
        for place in range(self.referee.table.places):
            if self.referee.can_stack(self.seat, place):
                self._aim(place, self.seat)
                self._reach(now, self._card_ms)
                return

    def _choose_pile(self, now: int) -> None:
        size = self.referee.table.size
        left, right = _THICKNESS[size[CENTRE]], _THICKNESS[size[CENTRE + 1]]
        thinner = self._roll(2) if left == right else int(right < left)
        self._centre = thinner ^ (self._roll(100) >= self.style.picks_thinner)
        self._reach(now, self.style.slap_ms)

    def _aim(self, place: int, centre: int) -> None:
        top = self.referee.table.top
        self._place, self._centre = place, centre
        self._card, self._onto = top[self.seat * SIDE + place], top[CENTRE + centre]

    def _press(self, ms: int) -> None:
        referee, place, table = self.referee, self._place, self.referee.table
        if place == _NONE:
            referee.slap(self.seat, self._centre, ms)
            return
        changed = (
            table.top[self.seat * SIDE + place] != self._card
            or table.top[CENTRE + self._centre] != self._onto
        )
        changed = changed or self._too_late
        if not changed and self._steps_first(place, ms, self._card_ms):
            return
        self._place = _NONE
        if changed and (table.playable(self.seat) >> place & 1 or self._controls.way_to(self.seat, place)):
            return  # it would be a lucky hit, quicker than anyone can react, or its cursor is not there yet
        if self._habits & styles.CARELESS and not self._roll(_SLIPS):
            neighbour = (place + 1) % table.places
            place = place if table.playable(self.seat) >> neighbour & 1 else neighbour
        for other in range(5):
            self._row[other] = table.top[self.seat * SIDE + other]
        self._ran_on = self._card
        referee.touch(self.seat, place, self._centre, ms)
