"""Reads the lines before a record's first move: its version, rules, seed and any position."""

import functools
import re
from dataclasses import dataclass, field

from host_tools.record.common import RecordError, notation_of, whole_number
from spit.record import RECORD_VERSION
from spit.rules import GAMES, MAX_SEED, moves, new_table
from spit.rules.cards import PACK, card_name
from spit.rules.reading import read_rules
from spit.rules.table import PLAYING, Table

CARDS = {card_name(card).lower(): card for card in range(PACK)}
POSITION_WORD = re.compile(r"[a-d]\.[a-z]+")


def is_heading(word: str) -> bool:
    return word in ("spit-record", "rules", "seed") or _is_position(word)


def _is_position(word: str) -> bool:
    return word in _shared_lines() or bool(POSITION_WORD.fullmatch(word))


@functools.cache
def _shared_lines() -> set[str]:
    """The names of every game's lines that are no one seat's."""
    tables = [new_table(game, 0, 0) for game in range(len(GAMES))]
    return {name for table in tables for name in (table.tally, *dict(table.position())) if name}


@dataclass
class Heading:
    """Collects the heading's lines, which may come in any order after the first."""

    begun: bool = False
    rules: tuple[int, int] | None = None
    seed: int | None = None
    position: dict[str, tuple[int, list[str]]] = field(default_factory=dict)
    seen: set[str] = field(default_factory=set)

    def read(self, number: int, words: list[str]) -> None:
        name, rest = words[0], " ".join(words[1:])
        if name in self.seen:
            raise ValueError(f"a second '{name}' line")
        self.seen.add(name)
        if not self.begun:
            if name != "spit-record":
                raise ValueError(f"this is not a record: it must start with 'spit-record {RECORD_VERSION}'")
            if rest != str(RECORD_VERSION):
                raise ValueError(f"the record's version is '{rest}', and this Spit reads {RECORD_VERSION}")
            self.begun = True
        elif name == "rules":
            self.rules = read_rules(rest)
        elif name == "seed":
            self.seed = whole_number(rest, "the seed", MAX_SEED)
        elif _is_position(name):
            self.position[name] = number, words[1:]
        else:
            raise ValueError(f"unknown line '{name}'")

    def takes(self, word: str) -> bool:
        """Whether this line is the heading's. Nonsense is not, if there is a table to show with its error."""
        if not self.begun or is_heading(word):
            return True
        if word[0].isdigit():
            return False
        try:
            self.table()
        except RecordError:
            return True
        return False

    def table(self) -> Table:
        if not self.begun:
            raise RecordError(None, "the file is empty")
        if self.rules is None or self.seed is None:
            missing = "rules" if self.rules is None else "seed"
            raise RecordError(None, f"the '{missing}' line is missing: it goes before the first move")
        table = new_table(*self.rules, self.seed)
        if self.position:
            _lay_out(table, self.position)
        else:
            table.open_pack()
        return table


def _lay_out(table: Table, given: dict[str, tuple[int, list[str]]]) -> None:
    piles = dict(table.position())
    names = [*piles, table.tally] if table.tally else [*piles]
    pack = table.pack()
    placed: set[int] = set()
    for name, (number, words) in given.items():
        try:
            if name not in names:
                raise ValueError(f"this game has no '{name}' line")
            if name == table.tally:
                _give_tallies(table, words)
            else:
                _put_piles(table, name, piles[name], words, pack, placed)
        except ValueError as error:
            raise RecordError(number, str(error)) from error
    if missing := [name for name in names if name not in given]:
        raise RecordError(None, f"the position has no '{missing[0]}' line")
    if lost := [card_name(card) for card in pack if card not in placed]:
        raise RecordError(None, f"the position lacks {', '.join(lost)}")
    for number, seat in enumerate(moves.SEATS[: table.seats]):
        if notation_of(table).is_out(number):
            raise RecordError(given[f"{seat}.row"][0], f"seat {seat} is already out")
    table.phase = PLAYING


def _give_tallies(table: Table, words: list[str]) -> None:
    if len(words) != table.seats:
        raise ValueError(f"'{table.tally}' needs {table.seats} numbers, one for each seat")
    table.restore(
        bytes(whole_number(word, f"a seat's {table.tally}", notation_of(table).most_tally) for word in words)
    )


def _put_piles(
    table: Table, name: str, piles: range, words: list[str], pack: range, placed: set[int]
) -> None:
    if len(words) != len(piles):
        raise ValueError(f"'{name}' needs {len(piles)} pile(s) and has {len(words)}: write an empty one as -")
    for pile, word in zip(piles, words, strict=True):
        for spelling in word.split(",") if word != "-" else []:
            card = CARDS.get(spelling.replace("10", "t"), -1)
            if card not in pack:
                raise ValueError(f"'{spelling.upper()}' is not a card of this game")
            if card in placed:
                raise ValueError(f"{card_name(card)} appears twice")
            placed.add(card)
            table.put(card, pile)
        if name.endswith("row"):
            notation_of(table).check_place(table.size[pile])
