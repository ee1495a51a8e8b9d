"""Puts a table, a result or a move into the words that programs read."""

from host_tools.record.common import MAX_LINE, PHASES, notation_of
from host_tools.record.ending import Result
from spit.record import encoded, write_move
from spit.rules import moves
from spit.rules.cards import card_name
from spit.rules.table import Table


def describe(table: Table) -> dict[str, object]:
    """The table as `spit replay --json` prints it."""
    winner = moves.SEATS[table.winner] if table.winner >= 0 else None
    seats: dict[str, dict[str, object]] = {seat: {} for seat in moves.SEATS[: table.seats]}
    shared: dict[str, object] = {}
    for line, piles in table.position():
        cards = [[card_name(card) for card in table.cards(pile)] for pile in piles]
        seat, _, name = line.rpartition(".")
        (seats[seat] if seat else shared)[name] = cards[0] if len(piles) == 1 and name != "row" else cards
    for number, held in enumerate(seats.values()):
        held |= notation_of(table).details(number)
    return {"phase": PHASES[table.phase], "winner": winner, **seats, **shared}


def describe_result(result: Result) -> dict[str, object]:
    """What `spit replay --json` adds for a match that has ended."""
    winners = [moves.SEATS[seat] for seat in result.winners]
    gave_up = None if result.gave_up is None else moves.SEATS[result.gave_up]
    return {"winner": winners[0] if len(winners) == 1 else None, "winners": winners, "gave_up": gave_up}


def outcome(table: Table) -> str:
    """The result of a finished match, in a few words."""
    return str(Result(tuple(table.winners())))


def timed_text(ms: int, move: int, words: tuple[str, ...]) -> str:
    line = bytearray(MAX_LINE)
    return line[: write_move(line, 0, ms, move, encoded(words))].decode()
