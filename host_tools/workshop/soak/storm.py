"""Random buttons through the firmware's main loop."""

import random
from collections import Counter
from collections.abc import Sequence

from host_tools.record.follower import Follower
from host_tools.simulator import driver
from host_tools.simulator.machine import Machine
from host_tools.simulator.parts import FIRST_TICK, nvm_with_setup
from host_tools.workshop.soak.replays import EVERY_RULES, Broken, check_cards, choices_for
from spit.catalogue import words
from spit.play.roles import PAUSE, RIGHT
from spit.play.stages import RACE
from spit.play.terms import PERSON
from spit.rules import MAX_SEED
from spit.rules.table import BETWEEN
from spit.settings import WHO

# On a page, it makes for the first of these that is on offer.
_ONWARD = (
    words.GO_ON,
    words.CARRY_ON,
    words.PLAY_AGAIN,
    words.YES_DROP_IT,
    words.YES_EVEN_IT,
    words.SKIP,
    words.BACK,
    words.PLAY,
)


class Storm:
    """Random edges on a board's buttons, through the firmware's main loop, from one power-on."""

    def __init__(self, board: str, seed: int) -> None:
        self.luck = luck = random.Random(seed)
        self.machine = Machine(board, {"SPIT_SEED": luck.randint(0, MAX_SEED)})
        self.follower = Follower()
        self.seen: Counter[str] = Counter()
        self._name = f"{board}, seed {seed}"
        chosen = choices_for(EVERY_RULES[seed % len(EVERY_RULES)], luck, 0.4)
        chosen[WHO[seed % 2]] = PERSON  # or every press would only pause two computers
        self.machine.nvm = nvm_with_setup(self.machine.board, chosen)
        self.run(400)

    def press_until(self, events: int) -> None:
        while self.seen["events"] < events:
            weights = {
                self._mash: 55,
                self._aim: 25,
                self._bounce: 18,
                self._hold: 0.5,
                self._flood: 1,
                self._rest: 0.5,
            }
            if self.machine.app and self.machine.app.scene.doing() not in ("match", "lesson"):
                weights[self._aim] *= 30  # screens of words are slow to draw here, so it does not linger
            self.luck.choices(list(weights), list(weights.values()))[0]()
            self._check()

    def run(self, ms: int) -> None:
        self.machine.run(ms)
        for line in self.machine.console.take_lines():
            if line.startswith(("@spit crash", "@spit problem")):
                raise Broken(f"{self._name}: {line}")
            self.follower.hear(line)  # refuses a move that is not legal
            self.seen["moves"] += line[10:11].isdigit()
            self.seen["matches finished"] += line.startswith("@spit rec note winner")

    def _edge(self, key: int, down: bool, after_ms: int) -> None:
        self.machine.button(key, down, after_ms)
        self.seen["events"] += 1

    def _key(self) -> int:
        buttons = self.machine.board.buttons
        weights = [0.01 if button.role == PAUSE else 1 for button in buttons]  # or it would never be playing
        return self.luck.choices(range(len(buttons)), weights)[0]

    def _mash(self) -> None:
        for _ in range(self.luck.randint(1, 4)):
            key, at = self._key(), self.luck.randint(1, 4)
            self._edge(key, True, at)
            self._edge(key, False, at + self.luck.randint(1, 40))
        self.run(self.luck.randint(1, 70))

    def _aim(self) -> None:
        """A press that gets somewhere, or the storm would never get past menus and lock-outs."""
        app = self.machine.app
        assert app
        seat = self.luck.choice(app.seating.seats)
        page, match = driver.page_at(self.machine, seat), driver.match_of(self.machine)
        wanted: Sequence[int] = ()
        if page:
            wanted = _ONWARD
            self.run(driver.reading_ms(page))
        elif match and match.referee.stage == RACE and (me := match.referee.seats[seat]).choices:
            place = self.luck.choice([place for place in range(5) if me.choices >> place & 1])
            wanted = [place if place < match.referee.table.places else RIGHT]
            self.run(max(0, min(me.free_at - app.now(), 4000)))  # it has no end until it is judged
        elif match and match.referee.round_is_over():
            self.run(300)  # presses do nothing here
        offers = driver.offers(self.machine, seat)
        roles = (next(driver.presses_to(self.machine, each, seat))[0] for each in wanted if each in offers)
        key = next(iter(driver.seating_of(self.machine).keys_for(seat, next(roles, RIGHT))), 0)
        self._edge(key, True, 1)
        self._edge(key, False, 15)
        self.run(55)

    def _bounce(self) -> None:
        key = self._key()
        for start, settles in (1, True), (40, False):
            for edge, at in enumerate(sorted(self.luck.sample(range(10), 5))):
                self._edge(key, settles ^ (edge % 2 == 1), start + at)
        self.run(55)

    def _hold(self) -> None:
        for key in self._key(), self._key():
            self._edge(key, True, 1)
            self._edge(key, False, self.luck.randint(100, 2500))
        self.run(self.luck.randint(1, 1500))

    def _flood(self) -> None:
        """More edges than the queue holds, before the loop can look."""
        machine, keys = self.machine, [self._key() for _ in range(20)]
        for edge in range(40):
            machine.down ^= {machine.board.buttons[keys[edge // 2]].pin}
            assert machine.scanner
            machine.scanner.scan()
        self.seen["events"] += 40
        self.run(5)

    def _rest(self) -> None:
        self.run(self.luck.choice([300, 300, 2000, 13_000]))

    def _check(self) -> None:
        app = self.machine.app
        if self.machine.boots != 1 or app is None:
            raise Broken(f"{self._name}: the board restarted")
        if any(app.keys.held) and not (self.machine.down or app.device.scanner.events):
            raise Broken(f"{self._name}: a button seems to be held")
        self.seen["wraps"] = int(self.machine.ticks() < FIRST_TICK)
        match, told = driver.match_of(self.machine), self.follower.table
        is_on = app.scene.doing() == "match" and not self.follower.finished
        if match and told and is_on and self.luck.random() < 0.05:
            check_cards(match.referee.table)
            if match.referee.table.top != told.top and not app.log.unwritten() and told.phase != BETWEEN:
                raise Broken(f"{self._name}: the log and the table differ")
