"""Classic Spit."""

from spit.games.race import RaceGame


class Description(RaceGame):
    lesson_cards = "6H 7S 2D,8C AH 3S KS,5C - JC - - - - KD,JH - - -"
    lesson_tip = "Gaps fill from your other piles."
