"""Speed."""

from spit.games.race import RaceGame


class Description(RaceGame):
    lesson_cards = "6H 7S 2D AH 3S KS,5C 8C JC - - - - KD,JH - - -"
    lesson_tip = "A new card fills your hand."
