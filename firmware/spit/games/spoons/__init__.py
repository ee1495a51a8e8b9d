"""Spoons."""

from spit.games import GameDescription
from spit.rules import THREE


class Description(GameDescription):
    referee = "games.spoons.referee"
    controls = "games.spoons.controls"
    computer = "games.spoons.computer"
    evener = "games.spoons.even"
    view = "games.spoons.view"
    lesson = "games.spoons.lesson"
    notation = "games.spoons.notation"

    round_seconds, match_minutes = 25, 3
    side_seats = True
    lesson_options = THREE
    lesson_cards = ("KH KS JD KC QC QD KD JH JC JS QH QS", "KH JS JD KC QC QD QH QS JC JH KD KS;0 1 3")
