"""What has been agreed before a match. `settings.terms_of` fills it in from the menus."""

from __future__ import annotations

from micropython import const

from spit.rules import EVEN

PERSON = const(0)  # as a level
FIRST_OPPONENT = const(11)  # the level of the ladder's first opponent
OPPONENTS = const(10)
PLAYERS = const(6)  # numbered from 1
GUEST = const(0)

# The numbers of the faces. First comes a guest's for each end, and then each player's.
OPPONENTS_PICTURE = const(2 + PLAYERS)
ROBOT_PICTURE = const(OPPONENTS_PICTURE + OPPONENTS)


class Terms:
    """A match's terms. The defaults are a whole match between two people. Each pair is for seats a and b."""

    rounds = 0  # none means to the end
    levels = (PERSON, PERSON)
    players = (GUEST, GUEST)
    outfits = (0, 0)  # the opponent that each is playing as, from 1
    opponent = par_seconds = 0  # in a ladder match, the opponent's level and the time to beat
    side_level = 1  # of any other seats
    young = hints = numbers = (False, False)
    lockouts = (True, True)
    delays_ms = (0, 0)
    was_helped = False  # whether it was handicapped earlier on
    manual_fills = False
    endless = False  # whether one match follows another by itself
    setup = b""  # the menus' choices that it came from. A match with none leaves the saves alone

    def __init__(self, game: int, options: int) -> None:
        self.game, self.options = game, options
        self.even_up = options & EVEN > 0
        # What "even it up" has learnt of these two at this game.
        self.paces_ms = [0, 0]  # each end's time for a card, or 0 if it has not been seen
        self.trim = 0  # more help for seat b than the paces call for, or if negative for seat a

    def people(self) -> tuple[int, ...]:
        return tuple([seat for seat in range(2) if self.levels[seat] == PERSON])

    def picture(self, seat: int) -> int:
        level = self.levels[seat]
        if level:
            return ROBOT_PICTURE if level < FIRST_OPPONENT else OPPONENTS_PICTURE + level - FIRST_OPPONENT
        if self.outfits[seat]:
            return OPPONENTS_PICTURE + self.outfits[seat] - 1
        return self.who(seat)

    def who(self, seat: int) -> int:
        """Numbers whoever is at this end: 0 or 1 for its guest, or else 1 more than the player's number."""
        return 1 + self.players[seat] if self.players[seat] else seat

    def is_helped(self, seat: int) -> bool:
        return self.hints[seat] or not self.lockouts[seat] or self.delays_ms[1 - seat] > 0

    def is_handicapped(self) -> bool:
        return self.even_up or self.was_helped or self.is_helped(0) or self.is_helped(1)

    def is_saved(self) -> bool:
        return bool(self.setup and self.people())
