"""Each game is a module or a package here, which has the game's name and defines a `Description`."""

from __future__ import annotations

from spit.memory import load
from spit.play.referee import RUNS
from spit.rules import ADDED_TO, EVEN, GAMES, new_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sized

    from spit.games.notation import Notation
    from spit.play.match import Match
    from spit.play.schemes import Scheme
    from spit.play.terms import Terms
    from spit.rules.table import Table
    from spit.screens.panel import Panel
    from spit.screens.table import TableView


class GameDescription:
    """All that the rest of the program knows of a game. Its rules are `spit.rules.NAME`."""

    # The module of each part, which is loaded only when it is wanted, and the class that it defines.
    referee: str  # Referee
    controls: str  # Controls
    computer: str  # Computer
    evener = ""  # Evener, if it has "even it up"
    view: str  # View
    lesson: str  # Lesson
    notation = "games.notation"  # Notation

    round_seconds = match_minutes = 1  # roughly, between two model children
    side_seats = False  # whether computers sit at the sides
    lesson_options = 0  # those that its lesson is taught with, whatever has been chosen
    # Its lesson's deals, of which the last wins the match: each pile in turn as in a record, then any scores.
    lesson_cards: tuple[str, ...]

    def __init__(self, number: int) -> None:
        self.number = number

    def new_table(self, terms: Terms, seed: int) -> Table:
        added = ADDED_TO[self.number] if terms.even_up else ADDED_TO[self.number] & ~EVEN
        return new_table(self.number, terms.options | added, seed)

    def new_match(
        self, table: Table, terms: Terms, scheme: Scheme, held: list[int], duty: int = RUNS, rounds: int = 0
    ) -> Match:
        """Sets up a match, of which `rounds` have been played. Computers play only in one that RUNS."""
        referee = load(self.referee).Referee(table, terms, duty, rounds)
        controls = load(self.controls).Controls(referee, scheme, held)
        seats = [seat for seat in range(table.seats) if referee.seats[seat].level and duty == RUNS]
        match: Match = load("play.match").Match(
            referee, controls, [load(self.computer).Computer(controls, seat) for seat in seats]
        )
        if terms.even_up and self.evener:
            match.evener = load(self.evener).Evener(referee)
        return match

    def new_view(self, panel: Panel, match: Match, waiting: Sized, ends: int = 2) -> TableView:
        load("screens.table")  # first, since from source it is the file that takes most heap to compile
        view: TableView = load(self.view).View(panel, match, waiting, ends)
        return view

    def new_notation(self, table: Table) -> Notation:
        notation: Notation = load(self.notation).Notation(table)
        return notation


def game_numbered(number: int) -> GameDescription:
    game: GameDescription = load("games." + GAMES[number]).Description(number)
    return game
