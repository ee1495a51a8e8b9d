"""What classic, four and speed share: two rows racing onto two centre piles."""

from __future__ import annotations

from array import array

from micropython import const

from spit.rules import DOUBLES, EVEN, ONE_DEAL, SLAP, STACK
from spit.rules.cards import NO_CARD, PACK, RANK_OF
from spit.rules.moves import DEAL, DRAW, GIVE, MOVE, PLAY, SKIP, SPIT, TAKE, kind_of, number_of, seat_of
from spit.rules.table import BETWEEN, FINISHED, NOBODY, PICKING, PILES, PLAYING, Table

# Each seat has five row places, then a stock and a draw pile. The two centre piles come last.
STOCK = const(5)
DRAW_PILE = const(6)
SIDE = const(7)
CENTRE = const(14)

_MID_ROUND = const(255)  # starts a save that has every pile. One from between rounds has only the stocks
_follows: dict[int, array[int]] = {}  # by the options, for tables to share


def fits_on(rank: int, options: int) -> int:
    """A bit for each rank that may be played on this one. An ace is 0, and a king is 12."""
    ranks = 1 << (rank + 1) % 13 | 1 << (rank - 1) % 13
    if options & DOUBLES:
        ranks |= 1 << rank
    return ranks


class Race(Table):
    stride = SIDE
    row: tuple[int, ...] = ()  # how many cards each place is dealt
    out_picks = False  # whether the seat that is out chooses a centre pile when there is no slap
    fills = False  # whether an empty place may be filled from another pile

    def __init__(self, game: int, options: int, seed: int) -> None:
        Table.__init__(self, game, options, seed)
        if options not in _follows:
            _follows[options] = array("H", [fits_on(rank, options) for rank in RANK_OF[:PACK]] + [0])
        self.follows = _follows[options]  # `fits_on` for each card, and last for no card
        self.one_round, self.out = ONE_DEAL[game], NOBODY
        self._skipped = NOBODY  # a seat whose plays the next spit need not wait for

    def open_pack(self) -> None:
        for card in range(PACK):
            self.put(card, STOCK)
        self._shuffle(STOCK)
        for _ in range(PACK // 2):
            self._move_top(STOCK, SIDE + STOCK)

    def score(self, seat: int) -> int:
        return self.in_row(seat) + self.size[seat * SIDE + STOCK]

    def in_row(self, seat: int) -> int:
        size, at = self.size, seat * SIDE
        return size[at] + size[at + 1] + size[at + 2] + size[at + 3] + size[at + 4]

    def to_clear(self, seat: int) -> int:
        """How many cards a seat has to play to go out."""
        return self.in_row(seat) + self.size[seat * SIDE + DRAW_PILE]

    def position(self) -> list[tuple[str, range]]:
        lines = [("centre", range(CENTRE, CENTRE + 2))]
        for name, at in ("a", 0), ("b", SIDE):
            lines.append((name + ".row", range(at, at + self.places)))
            lines.append((name + ".stock", range(at + STOCK, at + STOCK + 1)))
        return lines

    def moves_since_position(self) -> list[int] | None:
        return Table.moves_since_position(self) if self._skipped == NOBODY else None

    def saved(self) -> bytes:
        if self.phase == BETWEEN:
            return bytes([self.size[STOCK]] + self.cards(STOCK) + self.cards(SIDE + STOCK))
        cards = [card for pile in range(PILES) for card in self.cards(pile)]
        return bytes([_MID_ROUND, self.phase, self.out + 1]) + self.size + bytes(cards)

    def can_restore(self, saved: bytes) -> bool:
        if sorted(saved[-PACK:]) != list(range(PACK)):
            return False
        if len(saved) == 1 + PACK:
            return saved[0] == PACK // 2 if self.one_round else 0 < saved[0] < PACK
        known = saved[0] == _MID_ROUND and saved[1] in (PLAYING, PICKING) and saved[2] < 3
        return known and len(saved) == 3 + PILES + PACK and sum(saved[3:-PACK]) == PACK

    def restore(self, saved: bytes) -> None:
        if saved[0] == _MID_ROUND:
            self.phase, self.out = saved[1], saved[2] - 1
            piles = [pile for pile in range(PILES) for _ in range(saved[3 + pile])]
        else:
            piles = [STOCK] * saved[0] + [SIDE + STOCK] * (PACK - saved[0])
        for card, pile in zip(saved[-PACK:], piles):
            self.put(card, pile)

    def fits(self, card: int, centre: int) -> int:
        return self.follows[self.top[CENTRE + centre]] >> RANK_OF[card] & 1

    def target(self, pile: int, centre: int) -> int:
        """The centre pile that a pile's top card fits, this one for choice, or -1."""
        top, follows = self.top, self.follows
        rank = 1 << RANK_OF[top[pile]]
        if follows[top[CENTRE + centre]] & rank:
            return centre
        return 1 - centre if follows[top[CENTRE + 1 - centre]] & rank else -1

    def playable(self, seat: int) -> int:
        """A bit for each of the seat's places whose top card fits a centre pile."""
        top, at, places = self.top, seat * SIDE, 0
        wanted = self.follows[top[CENTRE]] | self.follows[top[CENTRE + 1]]
        for place in range(5):
            places |= (wanted >> RANK_OF[top[at + place]] & 1) << place
        return places

    def gap(self, seat: int) -> int:
        """The leftmost empty place that a fill or a draw could go to now, or -1."""
        return -1

    def can_stack(self, source: int, target: int) -> bool:
        if not self.options & STACK or source == target or not self.size[source]:
            return False
        return RANK_OF[self.top[source]] == RANK_OF[self.top[target]]

    def stuck(self) -> bool:
        return not (self._holds_up(0) or self._holds_up(1))

    def _holds_up(self, seat: int) -> bool:
        return seat != self._skipped and (self.playable(seat) > 0 or self.gap(seat) >= 0)

    def _skip(self, seat: int) -> bool:
        if self._skipped != NOBODY or self._holds_up(1 - seat) or not self._holds_up(seat):
            return False
        self._skipped = seat
        return True

    def apply(self, move: int) -> bool:
        kind, seat = kind_of(move), seat_of(move)
        first, second = number_of(move, 0), number_of(move, 1)
        if seat > 1 or first >= self.places:
            return False
        if kind == PLAY:
            return second < 2 and self.play(seat, first, second)
        if kind == TAKE:
            return first < 2 and self._take(seat, first)
        if kind == DEAL and self.phase == BETWEEN:
            self._deal(0)
            self._deal(SIDE)
            self.phase, self.out, self._skipped = PLAYING, NOBODY, NOBODY
            return True
        if self.phase != PLAYING:
            return False
        if kind == MOVE:
            return second < self.places and self._shift(seat * SIDE + first, seat * SIDE + second)
        if kind == DRAW:
            return self._draw(seat)
        if kind == GIVE:
            return self.options & EVEN > 0 and self._give(seat * SIDE, SIDE - seat * SIDE)
        if kind == SKIP:
            return self._skip(seat)
        return kind == SPIT and self._spit()

    def play(self, seat: int, place: int, centre: int) -> bool:
        """Makes the `play` move, if it is legal."""
        top, pile, onto = self.top, seat * SIDE + place, CENTRE + centre
        if self.phase != PLAYING or not self.follows[top[onto]] >> RANK_OF[top[pile]] & 1:
            return False
        self._move_top(pile, onto)
        if top[pile] == NO_CARD and not self.in_row(seat):
            self._row_emptied(seat)
        return True

    def _deal(self, side: int) -> None:
        for depth in range(max(self.row)):
            for place in range(self.places):
                if depth < self.row[place] and self.size[side + STOCK]:
                    self._move_top(side + STOCK, side + place)

    def _shift(self, source: int, target: int) -> bool:
        """Makes the `move` move, a fill or a stack between two piles of one row, if it is legal."""
        fill = self.fills and self.size[source] > 1 and not self.size[target]
        if not (fill or self.can_stack(source, target)):
            return False
        self._move_top(source, target)
        return True

    def _draw(self, seat: int) -> bool:
        return False

    def _give(self, side: int, other: int) -> bool:
        """Moves the second card of this row's deepest pile to under the top of the other row's shallowest."""
        size, source, target = self.size, side, other
        for place in range(5):
            if size[side + place] > size[source]:
                source = side + place
            if size[other + place] and not 0 < size[target] <= size[other + place]:
                target = other + place
        if size[source] < 2:
            return False
        under, top = self._under, self.top
        card = under[top[source]]
        under[top[source]] = under[card]
        under[card], under[top[target]] = under[top[target]], card
        size[source], size[target] = size[source] - 1, size[target] + 1
        self.changed |= 1 << source | 1 << target
        return True

    def _spit(self) -> bool:
        if not self.stuck():
            return False
        self._skipped = NOBODY
        if self.size[STOCK] or self.size[SIDE + STOCK]:
            self._turn_up()
        else:
            self._jam()
        return True

    def _turn_up(self) -> None:
        for seat in range(2):
            if self.size[seat * SIDE + STOCK]:
                self._move_top(seat * SIDE + STOCK, CENTRE + seat)

    def _row_emptied(self, seat: int) -> None:
        self._end_round(seat)

    def _jam(self) -> None:
        self._end_round(self.leader())

    def _end_round(self, out: int) -> None:
        self.out = out
        two_piles = self.size[CENTRE] and self.size[CENTRE + 1]
        if two_piles and (self.options & SLAP or (self.out_picks and out != NOBODY)):
            self.phase = PICKING
        elif out != NOBODY:
            self._gather(1 - out, 1 - out)
        else:
            self._gather(0, 1)

    def may_take(self, seat: int) -> bool:
        return self.phase == PICKING and bool(self.options & SLAP or seat == self.out)

    def _take(self, seat: int, centre: int) -> bool:
        if not self.may_take(seat):
            return False
        self._gather(seat ^ centre, seat ^ centre ^ 1)
        return True

    def _gather(self, gets_0: int, gets_1: int) -> None:
        self.phase = BETWEEN
        for seat in range(2):
            side = seat * SIDE
            heap = side + DRAW_PILE  # free in these games
            if gets_0 == seat:
                self._move_pile(CENTRE, heap)
            if gets_1 == seat:
                self._move_pile(CENTRE + 1, heap)
            for pile in range(side, heap):
                self._move_pile(pile, heap)
            self._move_pile(heap, side + STOCK)
            if not self.size[side + STOCK]:
                self._finish(seat)

    def _finish(self, winner: int) -> None:
        self.phase, self.winner = FINISHED, winner
