"""Made-up people, who play by the buttons: honestly, blindly, or with a trick on top of honest play."""

import heapq
import itertools
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from spit.play import NEVER
from spit.play.computer import QUICKEST_MS
from spit.play.match import Match
from spit.play.roles import LEFT, NEXT, PAUSE, RIGHT
from spit.play.seat import LOCKED
from spit.play.stages import PAUSED, PICK, RACE, READY
from spit.rules.race import CENTRE

TAP_MS = 20
PICKS_THINNER = 0.85  # how often a person picks the thinner centre pile


@dataclass
class Tally:
    """How one end was treated in a match. Each list has, for each such press, whether it played its card."""

    locked_ms: int = 0
    longest_ms: int = 0  # of one lock-out
    right: list[bool] = field(default_factory=list)  # on a card that the child had found to fit
    fitting: list[bool] = field(default_factory=list)  # on any that fits, by luck or face down too


class Hands:
    """One end's buttons, and what its player has planned to do with them."""

    def __init__(
        self, match: Match, seat: int, held: list[int], luck: random.Random, can_pause: bool
    ) -> None:
        """`can_pause` is whether there is a button for it."""
        self.match, self.referee, self.seat, self.luck = match, match.referee, seat, luck
        self.me, self.scheme = match.referee.seats[seat], match.controls.scheme
        self.now, self.tally = 0, Tally()
        self._held, self._can_pause = held, can_pause
        self._planned: list[tuple[int, int, Callable[[], object]]] = []
        self._order = itertools.count()

    @property
    def due(self) -> int:
        return self._planned[0][0] if self._planned else NEVER

    def racing(self) -> bool:
        return self.referee.stage == RACE

    def act(self) -> None:
        heapq.heappop(self._planned)[2]()

    def after(
        self, ms: float, action: Callable[[], object], still: Callable[[], object] = lambda: True
    ) -> None:
        """Plans an action, which is done only if it is `still` wanted by then."""
        heapq.heappush(self._planned, (self.now + round(ms), next(self._order), lambda: still() and action()))

    def holds(self, role: int) -> bool:
        return self._held[self.seat] >> role & 1 > 0

    def tap(self, role: int, hold_ms: int = TAP_MS) -> None:
        if not self.holds(role):
            self._held[self.seat] |= 1 << role
            self.after(hold_ms, lambda: self._let_go(role))
            self.match.press(self.seat, role, self.now)

    def pause(self) -> None:
        if self._can_pause:
            self.tap(PAUSE)
        else:
            self.tap(LEFT, 1010)
            self.tap(NEXT if NEXT in self.scheme.intents else RIGHT, 1010)

    def role_for(self, place: int) -> tuple[int, bool]:
        """The next button on the way to using a place, and whether it is the last."""
        controls = self.match.controls
        return controls.role_for(self.seat, place), not controls.way_to(self.seat, place)

    def _let_go(self, role: int) -> None:
        self._held[self.seat] &= ~(1 << role)


class Habit:
    """One way of pressing. `notice` is called after each change at the table."""

    def __init__(self, hands: Hands, number: float) -> None:
        self.hands, self.number = hands, number

    def notice(self) -> None:
        pass


class Answering(Habit):
    """Presses to be ready whenever the game asks, as everyone does."""

    def notice(self) -> None:
        if self.hands.referee.stage in (READY, PAUSED) and not self.hands.me.ready:
            self.hands.after(100, self._answer)

    def _answer(self) -> None:
        if self.hands.referee.stage in (READY, PAUSED) and not self.hands.me.ready:
            self.hands.referee.ready(self.hands.seat)
            self.hands.after(500, self._answer)


class Honest(Habit):
    """Takes about so many seconds to find a play, and goes on thinking through a pause but not a lock-out."""

    slips = 0.0  # the share of presses that go to a wrong card
    dawdle_ms = 0.0
    step_ms = 160

    def __init__(self, hands: Hands, number: float) -> None:
        super().__init__(hands, number)
        self._place: int | None = None
        self._plan_number, self._ready_at = 0, 0
        self._unread_ms: int | None = None  # the looking that was left to do when the cards turned over

    def notice(self) -> None:
        hands, referee = self.hands, self.hands.referee
        choices = hands.me.choices
        if hands.me.state == LOCKED:
            if self._unread_ms is None:
                self._plan_number, self._unread_ms = self._plan_number + 1, self._ready_at - hands.now
            return
        unread_ms, self._unread_ms = self._unread_ms, None
        if unread_ms is not None and self._place is not None and choices >> self._place & 1:
            self._plan(max(unread_ms, QUICKEST_MS), self._found)
        elif unread_ms is not None:
            self._place = None
        if referee.hidden or (self._place is not None and choices >> self._place & 1):
            return
        if (
            self._place is not None
            and referee.takes_cards()
            and 0 <= self._ready_at - hands.now < QUICKEST_MS
        ):
            return  # the hand cannot be stopped
        self._place, self._plan_number = None, self._plan_number + 1
        if referee.stage == PICK:
            self._plan(self._time(0.6), self._take)
        elif choices:
            self._place = hands.luck.choice([place for place in range(5) if choices >> place & 1])
            self._plan(self._time(1), self._found)

    def _time(self, share: float) -> float:
        spread = self.hands.luck.random() * self.hands.luck.random()
        return QUICKEST_MS + max(0, 1000 * self.number * share - QUICKEST_MS) * (0.5 + 2 * spread)

    def _plan(self, ms: float, action: Callable[[], None]) -> None:
        number, self._ready_at = self._plan_number, self.hands.now + round(ms)
        self.hands.after(ms, action, lambda: self._plan_number == number)

    def _is_held_up(self) -> bool:
        return self.hands.now < self.hands.me.free_at or self.hands.referee.hidden

    def _use(self, role: int) -> None:
        self.hands.tap(role)

    def _found(self) -> None:
        hands = self.hands
        grabbing = self._place == hands.match.controls.middle_place
        if self.dawdle_ms and not grabbing and not hands.referee.seats[1 - hands.seat].choices:
            self._plan(self.dawdle_ms, self._press)
        else:
            self._press()

    def _put_off(self, action: Callable[[], None]) -> bool:
        hands = self.hands
        if not self._is_held_up():
            return False
        self._plan(hands.luck.randint(20, 60), action)
        self._ready_at = 0
        return True

    def _press(self) -> None:
        hands, place = self.hands, self._place
        assert place is not None
        role, last = hands.role_for(place)
        if last and place < hands.referee.table.places and self._put_off(self._press):
            return
        if hands.referee.hidden:
            self._put_off(self._press)
            return
        right = hands.me.choices >> place & 1
        wrong = [other for other in range(hands.referee.table.places) if not hands.me.choices >> other & 1]
        if right and not last:
            hands.tap(role)
            self._plan(self.step_ms, self._press)
            return
        self._place = None
        if right and wrong and hands.luck.random() < self.slips:
            self._slip(hands.luck.choice(wrong))
        elif last:
            self._use(role)
        hands.after(1, self.notice)

    def _slip(self, place: int) -> None:
        self.hands.match.controls.cursors[self.hands.seat] = place  # the steps that it overshot cost nothing
        self._use(self.hands.role_for(place)[0])

    def _take(self) -> None:
        hands = self.hands
        if hands.referee.stage == PICK and not self._put_off(self._take):
            size = hands.referee.table.size
            centre = (size[CENTRE + 1] < size[CENTRE]) ^ (hands.luck.random() > PICKS_THINNER)
            hands.tap(LEFT if centre == hands.seat else RIGHT)
            self._plan(self._time(0.6), self._take)  # if that was too soon


class Slipping(Habit):
    """One press in so many goes to a wrong card. It goes with `Honest`."""


class Dawdling(Habit):
    """Sits on a play for so many seconds when the other seat has none. It goes with `Honest`."""


@dataclass(frozen=True)
class Person:
    habits: tuple[tuple[type[Habit], float], ...]

    def sit_down(self, hands: Hands) -> list[Habit]:
        habits = [kind(hands, number) for kind, number in ((Answering, 0), *self.habits)]
        for habit, (kind, number) in itertools.product(habits, self.habits):
            if isinstance(habit, Honest) and kind is Slipping:
                habit.slips = 1 / number
            if isinstance(habit, Honest) and kind is Dawdling:
                habit.dawdle_ms = 1000 * number
        return habits
