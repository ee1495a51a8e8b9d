"""Piles of cards on a table, and what every game played there has in common."""

from __future__ import annotations

from micropython import const

from spit.rules.cards import NO_CARD, PACK
from spit.rules.chance import below, next_seed
from spit.rules.moves import WORDS

BETWEEN = const(0)
PLAYING = const(1)
PICKING = const(2)
FINISHED = const(3)

NOBODY = const(-1)
PILES = const(16)

_in_hand = bytearray(PACK)  # where a pile lies while it is shuffled


class Table:
    """Piles of cards. Each card points at the one under it, so that a move writes only a few bytes."""

    seats = 2
    places = 5  # in a seat's row
    stride = 0  # pile number of a seat's place = seat * stride + place
    words: tuple[str, ...] = WORDS  # what a record calls each kind of move
    tally = ""  # what it calls the seats' scores, if the cards do not show them
    notes: bytes | bytearray = b""  # whatever its referee needs to have saved with a round

    def __init__(self, game: int, options: int, seed: int) -> None:
        self.game = game
        self.options = options
        self.seed = seed  # of the next shuffle
        self.phase = BETWEEN
        self.winner = NOBODY
        self.top = bytearray([NO_CARD] * PILES)
        self.size = bytearray(PILES)
        self.changed = 0  # a bit for each pile that has been touched, until a watcher clears it
        self._under = bytearray(PACK)

    def pack(self) -> range:
        """The cards that the game is played with."""
        return range(PACK)

    def open_pack(self) -> None:
        """Lays the cards out as a match starts when no position is given."""
        raise NotImplementedError

    def apply(self, move: int) -> bool:
        """Makes a move. One that is not legal changes nothing and returns False."""
        raise NotImplementedError

    def score(self, seat: int) -> int:
        """How many cards or letters the seat holds. The lowest is ahead."""
        raise NotImplementedError

    def position(self) -> list[tuple[str, range]]:
        """The lines of a record's position: each one's name and piles."""
        raise NotImplementedError

    def moves_since_position(self) -> list[int] | None:
        """The moves that bring `position` up to date, or None if no position can say how things stand."""
        return [] if self.phase == PLAYING else None

    def saved(self) -> bytes:
        """The table as bytes: all that is needed to go on, but for the seed."""
        raise NotImplementedError

    def can_restore(self, saved: bytes) -> bool:
        raise NotImplementedError

    def restore(self, saved: bytes) -> None:
        raise NotImplementedError

    def leader(self) -> int:
        """The one seat with the lowest score, or NOBODY."""
        leader, lowest = NOBODY, PACK + 1
        for seat in range(self.seats):
            score = self.score(seat)
            if score <= lowest:
                leader, lowest = seat if score < lowest else NOBODY, score
        return leader

    def winners(self) -> list[int]:
        """The seats that win if the match ends here, which have the lowest score. A draw has none."""
        scores = [self.score(seat) for seat in range(self.seats)]
        return [seat for seat, score in enumerate(scores) if score == min(scores) < max(scores)]

    def tie_break(self) -> int:
        """Which of the game's rules for a tie has chosen the winner, from 1, or 0 if none has."""
        return 0

    def cards(self, pile: int) -> list[int]:
        """A pile's cards, from the bottom up. This allocates, so it is not for use in play."""
        cards, card = [], self.top[pile]
        while card != NO_CARD:
            cards.append(card)
            card = self._under[card]
        cards.reverse()
        return cards

    def under(self, card: int) -> int:
        return self._under[card]

    def put(self, card: int, pile: int) -> None:
        self._under[card] = self.top[pile]
        self.top[pile] = card
        self.size[pile] += 1
        self.changed |= 1 << pile

    def _move_top(self, source: int, target: int) -> None:
        top, size, under = self.top, self.size, self._under
        card = top[source]
        top[source] = under[card]
        under[card] = top[target]
        top[target] = card
        size[source] -= 1
        size[target] += 1
        self.changed |= 1 << source | 1 << target

    def _pick_up(self, pile: int) -> int:
        """Empties a pile into the hand, bottom card first, and returns how many cards it had."""
        count, card = self.size[pile], self.top[pile]
        for at in range(count - 1, -1, -1):
            _in_hand[at] = card
            card = self._under[card]
        self.top[pile] = NO_CARD
        self.size[pile] = 0
        self.changed |= 1 << pile
        return count

    def _move_pile(self, source: int, target: int) -> None:
        top, size, under = self.top, self.size, self._under
        bottom = top[source]
        if bottom == NO_CARD:
            return
        while under[bottom] != NO_CARD:
            bottom = under[bottom]
        under[bottom] = top[target]
        top[target], top[source] = top[source], NO_CARD
        size[target], size[source] = size[target] + size[source], 0
        self.changed |= 1 << source | 1 << target

    def _shuffle(self, pile: int) -> None:
        count = self._pick_up(pile)
        for last in range(count - 1, 0, -1):
            self.seed = next_seed(self.seed)
            other = below(self.seed, last + 1)
            _in_hand[last], _in_hand[other] = _in_hand[other], _in_hand[last]
        for at in range(count):
            self.put(_in_hand[at], pile)
