"""A simulated board as a test holds it. It acts only by the buttons, and docs/testing.md is its manual."""

import contextlib
import functools
import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from PIL import Image

from host_tools import record
from host_tools.art.theme import PLAIN, Theme
from host_tools.boards import BOARDS, OWN, own
from host_tools.plumbing.errors import Failure
from host_tools.record.follower import Follower
from host_tools.simulator import driver
from host_tools.simulator.english import EnglishPage, english, telling
from host_tools.simulator.machine import Machine
from spit.catalogue import words
from spit.pages import TROPHY
from spit.play import stages
from spit.play.referee import GRACE_MS
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT
from spit.play.seat import LOCKED, RESTING
from spit.rules import MAX_SEED
from spit.rules.cards import NO_CARD, card_name
from spit.rules.race import CENTRE
from spit.rules.reading import read_rules
from spit.screens.lane import FLIGHT_MS

if TYPE_CHECKING:
    from spit.app import App
    from spit.pages import Item, Phrase
    from spit.play.match import Match

__tracebackhide__ = True  # pytest then shows a mistake at the test's own line

Self = TypeVar("Self", bound="Handheld")
Seat = str | int | None  # "a" or "b", or its number. None is the first that has a person
ENDS = "ab"
BUTTONS: dict[str | int, int] = {place: place for place in range(LEFT)}
BUTTONS |= {"left": LEFT, "right": RIGHT, "back": BACK, "next": NEXT, "pause": PAUSE}
_CHORD_MS = 1100
_MOST_BOOT_MS = 10_000
_replayed = functools.lru_cache(1)(record.replay)  # a test may look at the table every few milliseconds


class Handheld(Machine):
    def __init__(
        self,
        board: str | os.PathLike[str] = "duel",
        rules: str | None = None,
        seed: int = 7,
        settings: Mapping[str, str | int] | None = None,
        theme: Theme = PLAIN,
    ) -> None:
        """Makes a device, which is off until `boot`."""
        if not (isinstance(seed, int) and 0 <= seed <= MAX_SEED):
            raise Failure(f"The seed is a whole number from 0 to {MAX_SEED}, not {seed!r}.")
        chosen: dict[str, str | int] = {"SPIT_SEED": seed}
        if rules is not None:
            try:
                read_rules(rules)
            except ValueError as error:
                raise Failure(f"{error}.") from None
            chosen["SPIT_START"] = rules
        name = board if board in BOARDS or board in OWN else own.named(os.fspath(board))
        super().__init__(str(name), chosen | dict(settings or {}), theme=theme)
        self.follower = Follower()
        self.log: list[str] = []
        self.may_crash = False
        self.presses = 0  # that `choose` has made
        self._told: tuple[list[Phrase], ...] = [], []
        self._telling: list[list[Phrase]] = [[], []]

    # Time and power.

    def boot(self: Self) -> Self:
        """Runs until the game has started, or has said why it has not. Some panels are slow to start."""
        heard, end = len(self.log), self.now + _MOST_BOOT_MS
        while not (self.run(200).app or self.log[heard:] or self.now >= end):
            pass
        return self

    def run(self: Self, ms: int) -> Self:
        super().run(ms)
        lines = self.console.take_lines()
        self.log += lines
        for line in lines:
            self.follower.hear(line)
        if not self.may_crash and (crash := [line for line in lines if line.startswith("@spit crash")]):
            raise AssertionError("\n".join(crash))
        return self

    def wait(self: Self, seconds: float) -> Self:
        return self.run(round(1000 * seconds))

    def wait_until(self: Self, done: Callable[[], object], seconds: float = 60, step_ms: int = 10) -> Self:
        end = self.now + 1000 * seconds
        while not done():
            if self.now >= end:
                raise AssertionError(f"It did not happen in {seconds} seconds. {self._describe_screen()}")
            self.run(step_ms)
        return self

    def cut_power(self: Self) -> Self:
        """Switches it off with no warning, and on again."""
        self.interrupt()
        return self.boot()

    # Looking.

    @property
    def page(self) -> EnglishPage | None:
        return self.page_for(None)

    def page_for(self, seat: Seat) -> EnglishPage | None:
        page = driver.page_at(self, self._seat(seat))
        return EnglishPage.of(page) if page else None

    @property
    def record(self) -> str:
        """The record of the latest match, so far."""
        if not self.follower.records:
            raise Failure(f"No match has been dealt. {self._describe_screen()}")
        return self.follower.text()

    @property
    def table(self) -> dict[str, Any]:
        """The latest match's table. A lesson and the demo have no record, so theirs is the one on show."""
        if (match := driver.match_of(self)) and self._app().scene.doing() in ("lesson", "demo"):
            return record.describe(match.referee.table)
        return _replayed(self.record).described()

    def row(self, seat: Seat) -> list[str | None]:
        """The top card of each place, from that seat's left."""
        table, seat = self._match().referee.table, self._seat(seat)
        tops = [table.top[seat * table.stride + place] for place in range(table.places)]
        return [None if card == NO_CARD else card_name(card) for card in tops]

    def playable(self, seat: Seat) -> list[str]:
        """The cards that the seat's hints would light up."""
        choices = self._match().referee.seats[self._seat(seat)].choices
        return [card for place, card in enumerate(self.row(seat)) if card and choices >> place & 1]

    def told(self, seat: Seat) -> list[str]:
        """All that has been said to the seat, oldest first."""
        return [english(said) for said in self._told[self._seat(seat)]]

    def is_locked_out(self, seat: Seat) -> bool:
        return self._match().referee.seats[self._seat(seat)].state == LOCKED

    def is_paused(self) -> bool:
        match = driver.match_of(self)
        return match is not None and match.referee.stage == stages.PAUSED

    def picture(self, seat: Seat = None) -> Image.Image:
        """The screen, the usual way up or as that seat sees it."""
        turn = 0 if seat is None else self._app().seating.turn + 2 * self._seat(seat)
        return self.glass.picture().rotate(90 * turn, expand=True)

    # Pressing.

    def press(self: Self, seat: Seat, button: str | int) -> Self:
        seat = self._seat_with_buttons(seat)
        seating = driver.seating_of(self)
        has = [name for name, role in BUTTONS.items() if seating.keys_for(seat, role)]
        if button not in has:
            raise Failure(f"Seat {ENDS[seat]} has no button {button!r}. It has {_listed(has)}.")
        driver.tap(self, seat, BUTTONS[button])
        return self

    def choose(self: Self, *choices: str | int, seat: Seat = None) -> Self:
        """Chooses each by its words or their number. With no seat, all choose what needs them all."""
        for wanted in choices:
            self._wake()
            chooser = self._seat(seat)
            is_shared = self._choose(wanted, chooser).together and seat is None
            for other in self._still_to_agree() if is_shared else ():
                self._choose(wanted, other)
        return self

    def start(self: Self) -> Self:
        """Everyone gets ready, or goes on from a pause. Then it waits until a card can be played."""
        referee = self._match().referee
        self._wake()
        if self.is_paused():
            self.choose(words.GO_ON)

        def is_open() -> bool:
            self._match()
            self._get_ready()
            is_resting = any(referee.seats[seat].state == RESTING for seat in self._people())
            return referee.stage == stages.RACE and not (referee.unsettled or is_resting)

        return self.wait_until(is_open).run(FLIGHT_MS)

    def play(self: Self, seat: Seat, card: str | int | None = None, side: str | None = None) -> Self:
        """Presses a card, by its name or place, even if it does not fit. With none, the first that does.

        `side` chooses the centre pile for a card that fits both.
        """
        seat = self._playing_seat(seat)
        self._wait_after_play(self._match().referee.seats[seat].used_at)
        if not self._match().referee.in_play():
            raise Failure(f"The round is over. {self._describe_screen()}")
        row, controls = self.row(seat), self._match().controls
        if card is None and not (card := next(iter(self.playable(seat)), None)):
            raise Failure(f"Seat {ENDS[seat]} has no card that fits. Its row is {_listed(row)}.")
        name = card.upper().replace("10", "T") if isinstance(card, str) else ""
        place = row.index(name) if name in row else card
        if not (isinstance(place, int) and 0 <= place < len(row)):
            raise Failure(f"Seat {ENDS[seat]} has no card or place {card!r}. Its row is {_listed(row)}.")
        if (
            controls.scheme.has_cursor
            and controls.cursors[seat] != place
            and not controls.way_to(seat, place)
        ):
            raise Failure(f"The cursor skips the empty place {place}. The row is {_listed(row)}.")
        self._reach(seat, place, None if side is None else self._choosing(side))
        return self

    def take(self: Self, seat: Seat, side: str = "right") -> Self:
        """Reaches for the middle: a centre pile to pick or slap, or a spoon."""
        seat, match = self._playing_seat(seat), self._match()
        role = _role_of(side)
        if match.controls.scheme.has_cursor and match.controls.middle_place < 0 and match.referee.in_play():
            raise Failure(
                "No pile can be taken until the round is over, and these buttons would play a card."
            )
        if not match.referee.may_reach(seat):
            raise Failure(f"The pile is not seat {ENDS[seat]}'s to pick.")
        if match.controls.scheme.has_cursor and match.referee.stage == stages.PICK:
            self._wait_after_play(match.referee.moved_at)
        self._reach(seat, role)
        return self

    def pause(self: Self, seat: Seat = None) -> Self:
        """Pauses, by holding two buttons."""
        seat, match = self._seat_with_buttons(seat), self._match()
        self._wake()
        roles = (BACK, NEXT) if NEXT in match.controls.scheme.intents else (LEFT, RIGHT)
        first, second = (self._app().seating.keys_for(seat, role)[0] for role in roles)
        self.button(first, True)
        # Where a seat has only two, the first steps and the second plays. So it steps past what fits.
        for _ in range(match.referee.table.places if match.controls.scheme.name == "step" else 0):
            self.run(30)
            if not match.referee.seats[seat].choices >> match.controls.cursors[seat] & 1:
                break
            self.button(first, False)
            self.button(first, True, 20)
        self.button(second, True)
        for key in first, second:
            self.button(key, False, _CHORD_MS)
        return self.run(_CHORD_MS + 500)

    def play_on(self: Self) -> Self:
        """Does the next sensible thing for each person, and lets a little time pass."""
        referee = self._match().referee
        self._get_ready()
        for seat in self._people():
            choices, size = referee.seats[seat].choices, referee.table.size
            if referee.stage == stages.PICK:
                driver.tap(self, seat, LEFT if size[CENTRE + seat] <= size[CENTRE + 1 - seat] else RIGHT)
            elif referee.stage == stages.RACE and choices >> referee.table.places:
                self._reach(seat, RIGHT)
            elif referee.stage == stages.RACE and choices:
                self._reach(seat, self.noise.choice([place for place in range(5) if choices >> place & 1]))
        return self.run(60)

    def play_until(self: Self, done: Callable[[], object]) -> Self:
        for _ in range(40_000):
            if done():
                return self
            self.play_on()
        raise AssertionError(f"The match goes on for ever. {self._describe_screen()}")

    def play_out(self: Self) -> Self:
        """Plays to the end of the match."""
        if self.is_paused():
            self.start()
        return self.play_until(lambda: not driver.match_of(self))

    def _choose(self, wanted: str | int, seat: int) -> "Item":
        """Makes one choice, after any trophy and the moment for which a new page takes no press."""
        self.wait_until(lambda: getattr(driver.page_at(self, seat), "kind", None) != TROPHY)
        if page := driver.page_at(self, seat):
            self.run(driver.reading_ms(page))
        item = self._offered(wanted, seat)
        for role, _ in driver.presses_to(self, driver.word_of(item), seat):
            self.presses += 1
            driver.tap(self, seat, role)
        return item

    def _reach(self, seat: int, place: int, side: int | None = None) -> None:
        """Presses its way to a place with whatever buttons the seat has, unless the round ends first."""
        with contextlib.suppress(Failure):
            for role, is_last in driver.presses_to(self, place, seat):
                if side is None or not is_last:
                    driver.tap(self, seat, role, *(() if is_last else (15, 15)))
                elif self._match().controls.scheme.has_cursor:
                    driver.tap(self, seat, side)
                else:
                    self.button(self._app().seating.keys_for(seat, side)[0], True)
                    self.button(self._app().seating.keys_for(seat, side)[0], False, 60)
                    driver.tap(self.run(15), seat, role)

    def _choosing(self, side: str) -> int:
        controls = self._match().controls
        if controls.scheme.name == "step" or controls.middle_place >= 0:
            raise Failure("No pile can be chosen with two buttons, or in Spoons.")
        return _role_of(side)

    def _wait_after_play(self, played_at: int) -> None:
        """Waits, since a press that follows a play too closely is taken for the same one again."""
        self.run(max(0, played_at + GRACE_MS - self._app().now()))

    def _get_ready(self) -> None:
        referee = self._match().referee
        for seat in self._people():
            if referee.stage == stages.READY and not referee.seats[seat].ready:
                driver.tap(self, seat, RIGHT)

    def _wake(self) -> None:
        """Wakes it if it is dozing. That press does nothing else."""
        if self._app().is_dozing():
            driver.tap(self, self._seat(None), RIGHT, then_ms=500)

    # What there is just now. Where it is not what the test expects, these say so.

    def _app(self) -> "App":
        if not self.app:
            raise Failure(self._describe_screen())
        return self.app

    def _match(self) -> "Match":
        if not (match := driver.match_of(self)):
            raise Failure(f"No match is being played. {self._describe_screen()}")
        return match

    def _people(self) -> list[int]:
        return sorted({*self._match().referee.terms.people()} & {*self._app().seating.seats})

    def _still_to_agree(self) -> list[int]:
        """The ends that are keeping another waiting."""
        dialogue = self._app().scene.dialogue
        ends = dialogue.ends if dialogue and any(end.ready for end in dialogue.ends) else []
        return [end.seat for end in ends if not end.ready]

    def _seat(self, seat: Seat) -> int:
        if seat is None:
            dialogue = self._app().scene.dialogue
            return dialogue.ends[0].seat if dialogue else min(self._app().seating.seats)
        if seat not in (0, 1, *ENDS, *ENDS.upper()):
            raise Failure(f"The seats are 'a' and 'b', not {seat!r}.")
        return ENDS.index(seat.lower()) if isinstance(seat, str) else seat

    def _seat_with_buttons(self, seat: Seat) -> int:
        seat = self._seat(seat)
        if seat not in self._app().seating.seats:
            raise Failure(
                f"Seat {ENDS[seat]} has no buttons, because seat {ENDS[1 - seat]} is playing alone."
            )
        return seat

    def _playing_seat(self, seat: Seat) -> int:
        seat, referee = self._seat(seat), self._match().referee
        if seat not in self._people():
            raise Failure(f"The computer plays seat {ENDS[seat]}.")
        if referee.stage & (stages.READY | stages.PAUSED):
            raise Failure(f"The round is waiting for start(). {self._describe_screen()}")
        return seat

    def _offered(self, wanted: str | int, seat: int) -> "Item":
        page = driver.page_at(self, seat)
        name = wanted if isinstance(wanted, str) else english(wanted)
        for item in (*page.items, page.back, page.go) if page else ():
            if item and item.action:
                is_named = english(item.label).lower() == name.lower().strip()
                if is_named if isinstance(wanted, str) else driver.word_of(item) == wanted:
                    return item
        raise Failure(f"{name!r} is not offered to seat {ENDS[seat]}. {self._describe_screen()}")

    def _describe_screen(self) -> str:
        if not self.app:
            problems = [line for line in self.log[-8:] if line.startswith(("@spit problem", "@spit crash"))]
            return " ".join(["The game is not running.", *problems])
        pages = [(end, page) for end in ENDS if (page := self.page_for(end))]
        if pages:
            return " ".join(f"Seat {end}'s page {p.title!r} offers {_listed(p.choices)}." for end, p in pages)
        last = " ".join(f"Seat {end} was last told {told[-1]!r}." for end in ENDS if (told := self.told(end)))
        return f"It is showing the {self.app.scene.doing().replace('_', ' ')}. {last}".strip()

    def drawn(self) -> None:
        scene = getattr(self.app, "scene", None)  # linked firmware has other names, and cannot be watched
        for seat, before in enumerate(self._telling) if scene else ():
            self._telling[seat] = now = telling(self, seat)
            self._told[seat].extend(said for said in now if said not in before)


def _role_of(side: str) -> int:
    if side not in ("left", "right"):
        raise Failure(f"The side is 'left' or 'right', not {side!r}.")
    return BUTTONS[side]


def _listed(things: list[Any]) -> str:
    return ", ".join(map(repr, things)) or "nothing"
