"""What classic, four and speed share. A relative of Spit extends this description."""

from spit.games import GameDescription


class RaceDescription(GameDescription):
    referee = "games.race.referee"
    controls = "games.race.controls"
    computer = "games.race.computer"
    evener = "games.race.even"
    view = "games.race.view"
    lesson = "games.race.lesson"
    notation = "games.race.notation"
