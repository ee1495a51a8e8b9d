"""Reading records of classic, four and speed."""

from __future__ import annotations

from spit.games import notation
from spit.games.notation import NAMES
from spit.rules import GAMES, SLAP, moves
from spit.rules.cards import NO_CARD, card_name
from spit.rules.race import CENTRE, DRAW_PILE, SIDE, STOCK, Race

_NEEDS = {
    moves.SPIT: "a seat can still play, fill or draw",
    moves.MOVE: "it is neither a fill nor a stack under these rules",
    moves.DRAW: "a draw needs speed, an empty place and a card in the draw pile",
    moves.GIVE: "giving needs the option even, and a face-down card to clear",
    moves.SKIP: "only a seat that alone is holding up a spit can be skipped",
    moves.TAKE: "without slap, only the seat that is out may take",
}


class Notation(notation.Notation):
    table: Race

    def has_move(self, kind: int) -> bool:
        return kind not in (moves.PASS, moves.GRAB)

    def why_not(self, move: int) -> str:
        table, kind = self.table, moves.kind_of(move)
        first, second = moves.number_of(move, 0), moves.number_of(move, 1)
        if (kind == moves.PLAY and second > 1) or (kind == moves.TAKE and first > 1):
            return "the centre piles are 0 and 1"
        if max(first, second) >= table.places:
            return f"the row's piles are 0 to {table.places - 1}"
        if kind != moves.PLAY:
            return _NEEDS[kind]
        card, onto = table.top[moves.seat_of(move) * SIDE + first], table.top[CENTRE + second]
        if card == NO_CARD:
            return f"pile {first} is empty"
        if onto == NO_CARD:
            return f"centre pile {second} is empty"
        return f"{card_name(card)} does not fit on {card_name(onto)}"

    def told(self, move: int) -> str:
        table, kind, seat = self.table, moves.kind_of(move), moves.seat_of(move)
        name, first = NAMES[seat], moves.number_of(move, 0)
        if kind == moves.PLAY:
            return f"{name} plays {self.top_of(seat, first)}"
        if kind == moves.MOVE:
            stacks = table.size[seat * SIDE + moves.number_of(move, 1)]
            return f"{name} {'stacks' if stacks else 'fills a gap with'} {self.top_of(seat, first)}"
        if kind == moves.DRAW:
            return f"{name} draws {self.top_of(seat, DRAW_PILE)}"
        if kind == moves.TAKE:
            how = "slaps" if table.options & SLAP else "takes"
            return f"{name} {how} the pile of {table.size[CENTRE + first]}"
        if kind == moves.GIVE:
            return f"{name} gives {NAMES[1 - seat]} a card"
        if kind == moves.SKIP:
            return f"The spit will not wait for {name}"
        return self._spit_told() if kind == moves.SPIT else notation.Notation.told(self, move)

    def _spit_told(self) -> str:
        able = [NAMES[seat] for seat in range(2) if self.table.size[seat * SIDE + STOCK]]
        if not able:
            return "Nobody can play or spit"
        return "Both players spit" if len(able) == 2 else f"{able[0]} spits alone"

    def check_place(self, cards: int) -> None:
        if cards > 1 and max(self.table.row) == 1:
            raise ValueError(f"a place in {GAMES[self.table.game]} holds one card at most")

    def is_out(self, seat: int) -> bool:
        return not (self.table.in_row(seat) or self.table.size[seat * SIDE + DRAW_PILE])
