"""Speed."""

from spit.games.race import RaceDescription


class Description(RaceDescription):
    lesson_cards = ("2C 5H 4S AD 7H KS,6C,4C - - - - - - 9D,8S,9H",)
