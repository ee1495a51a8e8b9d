"""Four-pile Spit."""

from spit.games.race import RaceGame


class Description(RaceGame):
    lesson_cards = "6H 3S,7S 2D,8C AH - KS,5C - JC - - - - KD,JH - - -"
    lesson_tip = "In Four, gaps stay empty."
