"""Reading records of Spoons."""

from __future__ import annotations

from spit.games import notation
from spit.games.notation import NAMES
from spit.rules import moves
from spit.rules.spoons import HAND, LETTERS, UNPICKED, Game


class Notation(notation.Notation):
    table: Game
    most_tally = LETTERS - 1

    def has_move(self, kind: int) -> bool:
        return kind in (moves.DEAL, moves.PASS, moves.GRAB, moves.GIVE)

    def why_not(self, move: int) -> str:
        if moves.kind_of(move) == moves.GIVE:
            return "giving needs the option even, is between a and b, and is never of the last letter"
        if moves.number_of(move, 0) >= HAND:
            return f"the row's piles are 0 to {HAND - 1}"
        return "that seat has picked already or holds a spoon"

    def told(self, move: int) -> str:
        kind, seat = moves.kind_of(move), moves.seat_of(move)
        if kind == moves.PASS:
            return f"{NAMES[seat]} passes {self.top_of(seat, moves.number_of(move, 0))}"
        if kind == moves.GRAB:
            return f"{NAMES[seat]} grabs {'a spoon' if self.table.may_grab(seat) else 'too soon'}"
        if kind == moves.GIVE:
            return f"{NAMES[seat]} gives {NAMES[1 - seat]} a letter"
        return notation.Notation.told(self, move)

    def check_place(self, cards: int) -> None:
        if cards != 1:
            raise ValueError("each place in spoons holds one card")

    def details(self, seat: int) -> dict[str, object]:
        table = self.table
        return {
            "letters": "SPIT"[: table.letters[seat]],
            "spoon": bool(table.spoons >> seat & 1),
            "pick": None if table.picks[seat] == UNPICKED else table.picks[seat],
        }
