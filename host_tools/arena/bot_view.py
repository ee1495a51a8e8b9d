"""What a bot is shown. It is a copy of what the screen shows, in plain values that lead back to nothing."""

from typing import NamedTuple, cast

from spit.catalogue.pictures import MOST_EDGES
from spit.play.referee import Referee
from spit.play.seat import LOCKED
from spit.play.stages import PICK
from spit.rules import GAMES, OPTIONS, OPTIONS_OF, option_names, spoons
from spit.rules.cards import NO_CARD, RANK_OF, RANKS
from spit.rules.race import CENTRE, SIDE, STOCK, Race, fits_on

SUITS = "clubs", "diamonds", "hearts", "spades"


class Card(NamedTuple):
    rank: int  # from 1 for an ace to 13 for a king
    suit: str
    beneath: int = 0

    def __repr__(self) -> str:
        return RANKS[self.rank - 1] + self.suit[0].upper()


class Table(NamedTuple):
    game: str
    options: tuple[str, ...]
    row: tuple[Card, ...]
    their_row: tuple[Card, ...] = ()
    centre: tuple[Card, ...] = ()
    picking: bool = False
    to_clear: tuple[int, ...] = ()
    stocks: tuple[int, ...] = ()
    spoon_gone: bool = False
    letters: tuple[int, ...] = ()

    def fits(self, card: Card, onto: Card) -> bool:
        options = sum(1 << OPTIONS.index(name) for name in self.options)
        return bool(fits_on(onto.rank - 1, options) >> card.rank - 1 & 1)


class BotView(NamedTuple):
    table: Table
    places: dict[Card, int]  # of each card in its row
    centres: dict[Card, int]


def view_for(referee: Referee, seat: int) -> BotView:
    table, other = referee.table, 1 - seat

    def cards(first: int, offsets: range | tuple[int, int]) -> dict[Card, int]:
        tops = ((table.top[first + at], min(table.size[first + at] - 1, MOST_EDGES), at) for at in offsets)
        return {
            Card(RANK_OF[top] + 1, SUITS[top % 4], under): at for top, under, at in tops if top != NO_CARD
        }

    places = cards(seat * table.stride, range(table.places))
    options = tuple(option_names(table.options & OPTIONS_OF[table.game]))
    seen = Table(GAMES[table.game], options, tuple(places))
    if table.tally:  # it is played for letters
        game = cast(spoons.Game, table)
        letters = game.letters[seat], game.letters[other], *game.letters[2:]
        return BotView(seen._replace(spoon_gone=game.spoons != 0, letters=letters), places, {})
    race, centres = cast(Race, table), cards(CENTRE, (seat, other))
    face_down = referee.seats[other].state == LOCKED
    seen = seen._replace(
        their_row=() if face_down else tuple(cards(other * SIDE, range(table.places))),
        centre=tuple(centres),
        picking=referee.stage == PICK,
        to_clear=(race.to_clear(seat), race.to_clear(other)),
        stocks=(table.size[seat * SIDE + STOCK], table.size[other * SIDE + STOCK]),
    )
    return BotView(seen, places, centres)
