"""Seeded matches of every set of rules, each of which has to end and to replay."""

import random

from host_tools.arena.matches import Masher, Player, matches
from host_tools.record import describe, replay
from spit import record
from spit.play import setup
from spit.rules import OPTIONS_OF, SPOONS
from spit.rules.table import FINISHED, PILES, Table

EVERY_RULES = [
    (game, options)
    for game, has in enumerate(OPTIONS_OF)
    for options in range(has + 1)
    if options & has == options
]


class Broken(Exception):
    pass


def check_cards(table: Table) -> None:
    cards = sorted(card for pile in range(PILES) for card in table.cards(pile))
    if cards != list(range(52 - 4 * table.seats if table.game == SPOONS else 0, 52)):
        raise Broken(f"cards were lost or doubled: {describe(table)}")


def soak_match(seed: int) -> int:
    """One match through the controls, with its game, options, players and settings drawn from the seed.

    Returns how many moves it had.
    """
    luck = random.Random(seed)
    chosen = setup.setup_for(*EVERY_RULES[seed % len(EVERY_RULES)])
    for at in (setup.MANUAL_FILLS, setup.EVEN_UP, setup.NO_LOCKOUTS, setup.DELAY + 1, setup.OTHERS):
        chosen[at] = luck.randrange(setup.CHOICES[at]) * (luck.random() < 0.2)
    rival: Player = Masher(luck.uniform(0.5, 3)) if luck.random() < 0.1 else luck.randint(1, 5)
    played = next(matches(chosen, (rival, luck.randint(1, 5)), seed))
    table, line = played.match.table, bytearray(40)
    check_cards(table)
    lines = record.heading(table, played.seed)
    for ms, move in zip(played.moves[::2], played.moves[1::2], strict=True):
        lines.append(line[: record.write_move(line, 0, ms, move)].decode())
    again = replay("\n".join(lines))
    if table.phase != FINISHED or again.error or not again.table or describe(again.table) != describe(table):
        raise Broken(f"match {seed} does not replay: {again.error}")
    return len(played.moves) // 2
