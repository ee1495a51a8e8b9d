"""Spoons: pass cards to the left until someone has four of a rank, then grab."""

from __future__ import annotations

from micropython import const

from spit.rules import EVEN, OUTRIGHT, THREE
from spit.rules.cards import PACK, RANK_OF
from spit.rules.moves import DEAL, GIVE, GRAB, PASS, SEATS, kind_of, move_of, number_of, seat_of
from spit.rules.table import BETWEEN, FINISHED, NOBODY, PLAYING, Table

LETTERS = const(4)  # in the word that the losers collect
HAND = const(4)
UNPICKED = const(4)

# Seats a and b face each other, with c on a's left and d on a's right.
_PASSES_TO = {3: (2, 0, 1), 4: (2, 3, 1, 0)}


class Game(Table):
    places = stride = HAND
    tally = "letters"

    def __init__(self, game: int, options: int, seed: int) -> None:
        Table.__init__(self, game, options, seed)
        self.seats = 3 if options & THREE else 4
        self.letters = bytearray(self.seats)
        self.picks = bytearray([UNPICKED] * self.seats)
        self.spoons = 0  # a bit for each seat that holds one
        self.loser = NOBODY  # of the last round
        self._grabbed = bytearray(self.seats)  # each seat's turn at the spoons, from 1, or 0
        self.notes: bytearray = bytearray(self.seats)

    def pack(self) -> range:
        """The cards of the highest ranks, one rank for each seat."""
        return range(PACK - HAND * self.seats, PACK)

    def open_pack(self) -> None:
        """Does nothing, since no card lies on the table until the deal."""

    def score(self, seat: int) -> int:
        return self.letters[seat]

    def winners(self) -> list[int]:
        """The winners. With `outright`, a tie goes to the last round's first to grab, or the loser's left."""
        if not self.options & OUTRIGHT:
            return Table.winners(self)
        return [self._first_of_the_best()]

    def tie_break(self) -> int:
        if not self.options & OUTRIGHT or self.leader() != NOBODY:
            return 0
        return 1 if self.spoons else 2

    def _first_of_the_best(self) -> int:
        best = seat = max(self.loser, 0)
        lowest = PACK * PACK
        for _ in range(self.seats):
            seat = _PASSES_TO[self.seats][seat]
            standing = PACK * self.letters[seat] + (self._grabbed[seat] or self.seats)
            if standing < lowest:
                best, lowest = seat, standing
        return best

    def position(self) -> list[tuple[str, range]]:
        return [(SEATS[seat] + ".row", range(seat * HAND, (seat + 1) * HAND)) for seat in range(self.seats)]

    def moves_since_position(self) -> list[int] | None:
        holders = [list(self._grabbed).index(turn + 1) for turn in range(max(self._grabbed))]
        # The first of them may have picked before grabbing, and since passed on one of the four.
        if self.phase != PLAYING or (holders and self.alike(holders[0], 0) < HAND):
            return None
        passes = [move_of(PASS, seat, place) for seat, place in enumerate(self.picks) if place != UNPICKED]
        return passes + [move_of(GRAB, seat) for seat in holders]

    def saved(self) -> bytes:
        in_play = self.picks + self._grabbed + self.notes + self.top[: HAND * self.seats]
        return bytes(self.letters + in_play if self.phase == PLAYING else self.letters)

    def can_restore(self, saved: bytes) -> bool:
        seats = self.seats
        if len(saved) < seats or max(saved[:seats]) >= LETTERS:
            return False
        turns = sorted([turn for turn in saved[2 * seats : 3 * seats] if turn])
        return len(saved) == seats or (
            sorted(saved[4 * seats :]) == list(self.pack())
            and max(saved[seats : 2 * seats]) == UNPICKED
            and turns == list(range(1, seats - 1))[: len(turns)]
        )

    def restore(self, saved: bytes) -> None:
        seats = self.seats
        self.letters[:] = saved[:seats]
        if len(saved) == seats:
            return
        self.phase = PLAYING
        self.picks[:] = saved[seats : 2 * seats]
        self._grabbed[:] = saved[2 * seats : 3 * seats]
        self.notes[:] = saved[3 * seats : 4 * seats]
        for seat in range(seats):
            self.spoons |= bool(self._grabbed[seat]) << seat
        for pile, card in enumerate(saved[4 * seats :]):
            self.put(card, pile)

    def alike(self, seat: int, place: int) -> int:
        """How many cards of the seat's hand have the rank of the one at this place."""
        rank, count = RANK_OF[self.top[seat * HAND + place]], 0
        for pile in range(seat * HAND, (seat + 1) * HAND):
            count += RANK_OF[self.top[pile]] == rank
        return count

    def may_grab(self, seat: int) -> bool:
        """Whether a grab would win a spoon. One that is too early is a legal move too, and loses."""
        return not self.spoons >> seat & 1 and (self.spoons != 0 or self.alike(seat, 0) == HAND)

    def apply(self, move: int) -> bool:
        kind, seat = kind_of(move), seat_of(move)
        if kind == DEAL and self.phase == BETWEEN:
            self._deal()
            return True
        if self.phase != PLAYING or seat >= self.seats or self.spoons >> seat & 1:
            return False
        if kind == GRAB:
            self._grab(seat)
            return True
        if kind == GIVE:
            return self.options & EVEN > 0 and seat < 2 and self._give(1 - seat)
        return kind == PASS and self._pick(seat, number_of(move, 0))

    def _deal(self) -> None:
        count = HAND * self.seats
        for pile in range(count):
            self._pick_up(pile)
        for card in range(PACK - count, PACK):
            self.put(card, 0)
        self._shuffle(0)
        for pile in range(1, count):
            self._move_top(0, pile)
        for seat in range(self.seats):
            self.picks[seat], self._grabbed[seat], self.notes[seat] = UNPICKED, 0, 0
        self.phase, self.spoons, self.loser = PLAYING, 0, NOBODY

    def _give(self, to: int) -> bool:
        """Gives a seat a letter, unless that would be its last."""
        if self.letters[to] + 1 == LETTERS:
            return False
        self.letters[to] += 1
        return True

    def _pick(self, seat: int, place: int) -> bool:
        picks = self.picks
        if place >= HAND or picks[seat] != UNPICKED:
            return False
        picks[seat] = place
        if max(picks) < UNPICKED:
            self._pass_left()
        return True

    def _pass_left(self) -> None:
        """Passes the picked cards. Each takes the place of the one that its new owner passed on."""
        seat, card = 0, self.top[self.picks[0]]
        for _ in range(self.seats):
            seat = _PASSES_TO[self.seats][seat]
            pile = seat * HAND + self.picks[seat]
            self.top[pile], card = card, self.top[pile]
            self.picks[seat] = UNPICKED
            self.changed |= 1 << pile

    def _grab(self, seat: int) -> None:
        if not self.may_grab(seat):
            self._lose(seat)
            return
        self.spoons |= 1 << seat
        self._grabbed[seat] = max(self._grabbed) + 1
        for other in range(self.seats):
            if self.spoons ^ 1 << other == (1 << self.seats) - 1:
                self._lose(other)

    def _lose(self, seat: int) -> None:
        self.loser, self.phase = seat, BETWEEN
        self.letters[seat] += 1
        if self.letters[seat] == LETTERS:
            self.phase = FINISHED
            self.winner = self._first_of_the_best() if self.options & OUTRIGHT else self.leader()
