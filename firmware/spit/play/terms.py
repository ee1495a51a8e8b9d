"""What has been agreed before a match. `settings.terms_of` fills it in from the menus."""

from __future__ import annotations

from micropython import const

PERSON = const(0)  # as a level


class Terms:
    """Left as it is, it is a whole match between two people. Each pair is for seats a and b."""

    rounds = 0  # none means to the end
    levels = (PERSON, PERSON)
    side_level = 1  # of any other seats
    hints = (False, False)
    lockouts = (True, True)
    delays_ms = (0, 0)
    manual_fills = even_up = False
    endless = False  # whether one match follows another by itself
    setup = b""  # the menus' choices that it came from. A match with none leaves the saves alone

    def __init__(self, game: int, options: int) -> None:
        self.game, self.options = game, options

    def people(self) -> tuple[int, ...]:
        return tuple([seat for seat in range(2) if self.levels[seat] == PERSON])

    def is_saved(self) -> bool:
        return bool(self.setup and self.people())
