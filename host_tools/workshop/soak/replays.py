"""Seeded matches of every set of rules, each of which has to end and to replay."""

import random

from host_tools.arena.matches import matches
from host_tools.arena.players import OPPONENTS, read_player
from host_tools.boards import BOARDS
from host_tools.record import describe, replay
from host_tools.record.describing import timed_text
from host_tools.simulator.parts import setup_with
from spit import record, settings
from spit.rules import HOUSE_RULES, OPTIONS_OF
from spit.rules.table import FINISHED, PILES, Table

EVERY_RULES = [
    (game, options)
    for game, has in enumerate(OPTIONS_OF)
    for options in range(has + 1)
    if options & has == options
]
COMPUTERS = [*"12345", *OPPONENTS]
PEOPLE = [
    "child:3",
    "mash:2",
    "cycle:3",
    "hold:0.2",
    "honest:1+slip:4+pause:20",
    "honest:2+guess:3+snatch:900",
]


class Broken(Exception):
    pass


def check_cards(table: Table) -> None:
    cards = sorted(card for pile in range(PILES) for card in table.cards(pile))
    if cards != list(table.pack()):
        raise Broken(f"cards were lost or doubled: {describe(table)}")


def choices_for(rules: tuple[int, int], luck: random.Random, chance: float) -> dict[settings.Setting, object]:
    """These rules, and by that chance any value for each other setting."""
    game, options = rules
    chosen = {each: luck.choice(each.values) for each in settings.SETTINGS if luck.random() < chance}
    return (
        chosen
        | {settings.GAME: game, settings.OPPONENT: 0}
        | {each: options & bit > 0 for bit, each in zip(HOUSE_RULES, settings.OPTION, strict=True)}
    )


def soak_match(seed: int) -> int:
    """One match through the controls, with its game, options, players and settings drawn from the seed.

    Returns how many moves it had.
    """
    luck = random.Random(seed)
    terms = settings.terms_of(setup_with(choices_for(EVERY_RULES[seed % len(EVERY_RULES)], luck, 0.2)))
    terms.rounds = 0
    rival = read_player(luck.choice(PEOPLE if luck.random() < 0.15 else COMPUTERS))
    played = next(
        matches(terms, (rival, read_player(luck.choice(COMPUTERS))), seed, luck.choice([*BOARDS.values()]))
    )
    table = played.referee.table
    check_cards(table)
    lines = record.heading(table, played.seed)
    lines += [timed_text(ms, move, table.words) for ms, move in played.moves]
    again = replay("\n".join(lines))
    if table.phase != FINISHED or again.error or not again.table or describe(again.table) != describe(table):
        raise Broken(f"match {seed} does not replay: {again.error}")
    return len(played.moves)
