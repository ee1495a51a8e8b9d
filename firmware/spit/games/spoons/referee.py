"""Referees Spoons."""

from __future__ import annotations

from micropython import const

from spit.play import NEVER, referee, signals
from spit.play.referee import GRACE_MS, ONE_HAND_MS, RUNS
from spit.play.seat import RESTING
from spit.play.stages import ENDED, RACE
from spit.rules.cards import RANK_OF
from spit.rules.moves import GRAB, PASS, kind_of, move_of, seat_of
from spit.rules.spoons import HAND, LETTERS, UNPICKED
from spit.rules.table import PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.terms import Terms
    from spit.rules.spoons import Game

ON_SPOONS = const(4)  # as a place: the one after the four cards
_HURRY_MS = const(30_000)  # into a round, from when the device does the passing
_HURRIED_PASS_MS = const(900)
# A seat's byte in the table's `notes` has a bit for `_too_soon`, one for `reaching`, and then its wait.
_WAIT_STEP_MS = const(100)
_MOST_STEPS = const(63)


class Referee(referee.Referee):
    table: Game

    def __init__(self, table: Game, terms: Terms, duty: int, rounds_played: int) -> None:
        referee.Referee.__init__(self, table, terms, duty, rounds_played)
        # These two have a bit for each seat.
        self._too_soon = 0  # that went too soon, and cannot now win a spoon
        self.reaching = 0  # whose grab counts when its wait is over
        self._raced_before = 0

    def make(self, move: int, ms: int) -> bool:
        if not referee.Referee.make(self, move, ms):
            return False
        kind, seat = kind_of(move), seat_of(move)
        if kind == PASS and not self.hurrying(ms):
            me = self.seats[seat]
            me.count_play(ms)
            me.rest(ms, me.delay_ms)
            if seat < 2:
                self._signal(signals.CARD, seat)
        elif kind == GRAB:
            self._signal(signals.HAND_DOWN if self.table.spoons else signals.WRONG)
            if self.table.phase != PLAYING:
                self._end_round(ms)
        return True

    def start(self, now: int) -> None:
        referee.Referee.start(self, now)
        self._too_soon = self.reaching = 0
        self._raced_before = self.racing_ms

    def carry_on(self, now: int) -> None:
        referee.Referee.carry_on(self, now)
        for seat, note in enumerate(self.table.notes):
            self._too_soon |= (note & 1) << seat
            self.reaching |= (note >> 1 & 1) << seat
            self.seats[seat].rest_owed_ms = (note >> 2) * _WAIT_STEP_MS

    def hurrying(self, now: int) -> bool:
        """Whether the round has gone on so long that the device is passing for everyone."""
        return self.duty == RUNS and self.stage == RACE and now >= self._hurry_at()

    def pick(self, seat: int, place: int, ms: int) -> None:
        me = self.seats[seat]
        free = ms >= me.free_at and not (place == me.used_place and ms - me.used_at <= GRACE_MS)
        if (
            free
            and self.stage == RACE
            and not self.hurrying(ms)
            and self.make(move_of(PASS, seat, place), ms)
        ):
            me.used_place, me.used_at, me.free_at = place, ms, max(me.free_at, ms + ONE_HAND_MS)
            me.count_own_play()
        else:
            self.idle(seat, place, ms)

    def grab(self, seat: int, ms: int) -> None:
        me, table = self.seats[seat], self.table
        free = (
            self.stage == RACE and me.accused_at == NEVER and not (self._too_soon | self.reaching) >> seat & 1
        )
        if self.stage == ENDED and seat == table.loser and table.spoons:
            self.race_lost(seat, -1, seat_of(self.journal.move(self.journal.count - 1)), ms, self.moved_at)
        elif free and table.may_grab(seat):
            me.rest(ms, me.reach_ms)
            if me.state == RESTING and ms < me.free_at:
                self.reaching, self.unsettled = self.reaching | 1 << seat, True
            else:
                self.make(move_of(GRAB, seat), ms)
            me.count_own_play()
        elif free and not table.spoons and (me.lockouts or ms >= me.free_at):
            self._wrong(seat, -1, ms)
        else:
            self.idle(seat, -1, ms)

    def convict(self, seat: int, now: int) -> None:
        referee.Referee.convict(self, seat, now)
        self.seats[seat].release(now)  # an early grab costs a letter, and no lock-out
        self._too_soon |= self.seats[seat].lockouts << seat

    def pause(self, seat: int, ms: int) -> None:
        if seat >= 0 and self.stage == RACE and self.table.may_grab(seat):  # that is never free
            self.seats[seat].pauses = max(self.seats[seat].pauses, 1)
        referee.Referee.pause(self, seat, ms)

    def tick(self, now: int) -> int:
        for seat in range(self.table.seats if self.reaching and self.stage == RACE else 0):
            if self.reaching >> seat & 1 and now >= self.seats[seat].free_at:
                self.reaching ^= 1 << seat
                if self.table.may_grab(seat):
                    self.make(move_of(GRAB, seat), now)
                self.unsettled = True
                return now
        return referee.Referee.tick(self, now)

    def _is_near_won(self) -> bool:
        return max(self.table.letters) == LETTERS - 1

    def _hurry_at(self) -> int:
        return self.stage_at + _HURRY_MS - (self.racing_ms - self._raced_before)

    def _settle(self, now: int) -> None:
        referee.Referee._settle(self, now)
        table, racing, grabs = self.table, self.stage == RACE, False
        for seat in range(table.seats):
            me, choices = self.seats[seat], 0
            steps = min(me.rest_owed_ms // _WAIT_STEP_MS, _MOST_STEPS)
            table.notes[seat] = self._too_soon >> seat & 1 | (self.reaching >> seat & 1) << 1 | steps << 2
            if racing and table.may_grab(seat):
                choices, grabs = 1 << ON_SPOONS, True
            elif racing and self._too_soon >> seat & 1 and not table.spoons:
                self.make(move_of(GRAB, seat), now)
                return
            elif racing and table.picks[seat] == UNPICKED and not (table.spoons or self.hurrying(now)):
                choices = self._odd_cards(seat)
            if choices and not me.choices:
                me.open_at = now
            me.choices = choices
        if racing and self.duty == RUNS and not grabs:
            self._due = min(self._due, max(self._hurry_at(), self.moved_at + _HURRIED_PASS_MS))

    def _odd_cards(self, seat: int) -> int:
        """A bit for each card of the rank or ranks that the seat has fewest of."""
        fewest, places = HAND, 0
        for place in range(HAND):
            alike = self.table.alike(seat, place)
            if alike <= fewest:
                fewest, places = alike, (places if alike == fewest else 0) | 1 << place
        return places

    def _time_is_up(self, now: int) -> None:
        """In a round that is being hurried, the device makes the next pass."""
        if self.hurrying(now) and not self.table.spoons:
            best = self._best_pile()
            if self.table.alike(best // HAND, best % HAND) < HAND:
                self._pass_towards(best, now)
                return
        referee.Referee._time_is_up(self, now)

    def _best_pile(self) -> int:
        """A card of the largest set in any hand. Equals are tried from a different seat in each round."""
        piles = HAND * self.table.seats
        best = most = 0
        for turn in range(piles):
            pile = (turn + HAND * self.round) % piles
            alike = self.table.alike(pile // HAND, pile % HAND)
            if alike > most:
                best, most = pile, alike
        return best

    def _pass_towards(self, best: int, now: int) -> None:
        """Passes for everyone: the seat with this set keeps it, and the others pass what it lacks."""
        top, rank = self.table.top, RANK_OF[self.table.top[best]]
        for seat in range(self.table.seats):
            chosen = 0
            for place in range(HAND):
                if (RANK_OF[top[seat * HAND + place]] == rank) != (seat == best // HAND):
                    chosen = place
            unpicked = self.table.picks[seat] == UNPICKED
            if (
                unpicked
                and self.make(move_of(PASS, seat, chosen), now)
                and self.table.picks[seat] == UNPICKED
            ):
                return  # that was the last pick, and the cards have gone round

    def _move_for_them(self, now: int) -> None:
        self.unsettled = True
        first, self.favoured = self.favoured, 1 - self.favoured
        for turn in range(self.table.seats):
            seat = first ^ turn if turn < 2 else turn
            choices = self.seats[seat].choices
            if choices >> ON_SPOONS:
                self.make(move_of(GRAB, seat), now)
            for place in range(HAND):
                if choices >> place & 1:
                    self.make(move_of(PASS, seat, place), now)
                    break
