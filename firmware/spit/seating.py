"""Who sits where: whose each button is, what it does, and which way up the picture goes."""

from __future__ import annotations

from spit.boards import ARROWS
from spit.play.roles import LEFT
from spit.play.schemes import SOLO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.boards import Board


class Seating:
    def __init__(self, board: Board, people: tuple[int, ...]) -> None:
        """`people` has their seats. A person alone holds the device the usual way up, if possible."""
        self.board, self.people = board, people
        solo = bytes([button.solo_role & 0xFF for button in board.buttons])
        self.alone = alone = len(people) < 2 and LEFT in list(solo)
        holder = people[0] if people else 0
        self.scheme = SOLO if alone else board.controls
        self.turn = (2 * holder if alone else board.facing) & 3  # of seat a's picture, from the usual way up
        self.seats = bytes([holder if alone else button.seat for button in board.buttons])  # by key number
        self.roles = solo if alone else bytes([button.role for button in board.buttons])

    def keys_for(self, seat: int, role: int) -> list[int]:
        return [key for key in range(len(self.seats)) if self.seats[key] == seat and self.roles[key] == role]

    def keycap(self, seat: int, role: int) -> int:
        """The KEYCAP frame of a seat's button. A direction is an arrow, pointing as that player sees it."""
        key = self.keys_for(seat, role)[0]
        name = self.board.buttons[key].name
        return (ARROWS.index(name) - self.turn - 2 * seat) & 3 if name in ARROWS else len(ARROWS) + key

    def ends(self) -> tuple[int, ...]:
        """The seats that have buttons."""
        return (self.seats[0],) if self.alone else (0, 1)
