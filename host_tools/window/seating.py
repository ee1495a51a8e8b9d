"""Who is at the device, which way up each sees it, and which keys work their buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from spit import seating
from spit.boards import ARROWS, Board
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT
from spit.play.schemes import DIRECT, POINT, SOLO, STEP

# A key is named by the character that a US keyboard has in its place.
UP_KEY, RIGHT_KEY, DOWN_KEY, LEFT_KEY = ARROW_KEYS = ("\x1c", "\x1d", "\x1e", "\x1f")
BY_ROLE = ("QWERTSD", "YUIOPKL")  # each of these has a string for each seat
BY_DIRECTION = ("WDSA", "ILKJ")
IN_A_ROW = ("ASDFZXCV", "HJKLNM,.")
SPARE_KEYS = "123456789"
JOBS = ("Move", "Play", "Pause")

# A controller's buttons, by the control scheme. They have SDL's names: an Xbox pad's.
_SIDES = {"leftshoulder": LEFT, "rightshoulder": RIGHT, "start": PAUSE}
_TWO = _SIDES | {"x": LEFT, "a": RIGHT, "b": RIGHT, "dpad_left": LEFT, "dpad_right": RIGHT}
_FOUR = _TWO | {"dpad_left": BACK, "dpad_right": NEXT, "dpad_up": LEFT, "dpad_down": RIGHT}
PAD_ROLES = {
    STEP: _TWO,
    POINT: _FOUR,
    DIRECT: _SIDES | {"dpad_left": 0, "dpad_right": 1, "x": 2, "a": 3, "b": 4},
    SOLO: _FOUR | {"dpad_up": BACK, "dpad_down": NEXT},
}


def turned(x: float, y: float, turn: int) -> tuple[float, float]:
    """Where a point is once the device has had so many anticlockwise quarter turns."""
    for _ in range(turn & 3):
        x, y = y, -x
    return x, y


@dataclass(frozen=True)
class WindowSeating:
    board: Board
    people: tuple[int, ...] = (0, 1)
    shown: tuple[int, ...] = ()  # the viewers, if those are not just the people

    @cached_property
    def firmware(self) -> seating.Seating:
        """The firmware's own seating of these people."""
        return seating.Seating(self.board, self.people)

    @property
    def alone(self) -> bool:
        """Whether the device is held the usual way up, with all its buttons."""
        return bool(self.firmware.alone)

    @property
    def viewers(self) -> tuple[int, ...]:
        """The seats that get a picture of the device, from the left."""
        return self.shown or self.people or (0,)

    def turn(self, seat: int) -> int:
        """Anticlockwise quarter turns from the usual way up to how this seat sees the device."""
        return (self.firmware.turn + 2 * seat) & 3

    def owns(self, seat: int, button: int) -> bool:
        return self.firmware.seats[button] == seat

    def keys(self) -> dict[int, str]:
        """The keyboard's key for each button, by its place in the board's file."""
        buttons = self.board.buttons
        if self.alone:
            keys = {at: key for at, button in enumerate(buttons) if (key := own_key(button.name))}
        else:
            keys = self._seat_keys(0) | self._seat_keys(1)
        others = sorted(set(range(len(buttons))) - set(keys), key=lambda at: buttons[at].seat)
        return keys | dict(zip(others, SPARE_KEYS, strict=False))

    def hints(
        self, seat: int, labels: dict[int, str] | None = None, say: Callable[[str], str] = str
    ) -> list[str]:
        """What the keys do at the table, where their places do not show it."""
        if not self.firmware.scheme.has_cursor or not self.people:
            return []
        two = self.firmware.scheme is STEP
        jobs = (LEFT,) if two else (BACK, NEXT), (RIGHT,) if two else (LEFT, RIGHT), (PAUSE,)
        keys, hints = labels or self.keys(), []
        for job, roles in zip(JOBS, jobs, strict=True):
            if names := [keys[at] for role in roles for at in self.firmware.keys_for(seat, role)]:
                hints.append(f"{say(job)}: {'  '.join(names)}")
        return hints

    def pad_button(self, pad: int, name: str) -> int | None:
        """The device's button that this button of a controller works."""
        role = PAD_ROLES[self.firmware.scheme].get(name)
        return None if role is None else next(iter(self.firmware.keys_for(self.pad_seat(pad), role)), None)

    def pad_seat(self, pad: int) -> int:
        """The seat that a controller plays. Someone who is alone may pick up either."""
        return self.viewers[0] if self.alone or len(self.people) == 1 else pad

    def marked(self, key: str) -> int | None:
        """A viewer's button that has this arrow or letter on it, since the screen names buttons by those."""
        buttons = self.board.buttons
        found = {
            seat: at
            for seat in self.viewers
            for at, button in enumerate(buttons)
            if key and self.owns(seat, at) and own_key(button.name, self.turn(seat)) == key
        }
        return found.popitem()[1] if len(found) == 1 else None

    def _seat_keys(self, seat: int) -> dict[int, str]:
        buttons = self.board.buttons
        own = [at for at, button in enumerate(buttons) if button.seat == seat and button.role != PAUSE]
        if not self.firmware.scheme.has_cursor:
            return {at: BY_ROLE[seat][buttons[at].role] for at in own}
        places = {at: turned(buttons[at].x, buttons[at].y, self.turn(seat)) for at in own}
        in_order = sorted(own, key=places.__getitem__)
        if len(own) == 2:
            return {in_order[0]: BY_DIRECTION[seat][3], in_order[1]: BY_DIRECTION[seat][1]}
        middle_x, middle_y = (sum(axis) / len(own) for axis in zip(*places.values(), strict=True))
        keys = {
            at: BY_DIRECTION[seat][_direction(x - middle_x, y - middle_y)] for at, (x, y) in places.items()
        }
        if len(set(keys.values())) == len(own):
            return keys
        return dict(zip(in_order, IN_A_ROW[seat], strict=False))


def own_key(name: str, turn: int = 0) -> str:
    """The arrow or letter that is on a button, if it has one."""
    if name in ARROWS:
        return ARROW_KEYS[(ARROWS.index(name) - turn) & 3]
    return name.upper() if len(name) == 1 else ""


def _direction(x: float, y: float) -> int:
    """The way that this points, as a place in ARROWS."""
    if abs(x) >= abs(y):
        return 1 if x > 0 else 3
    return 2 if y > 0 else 0
