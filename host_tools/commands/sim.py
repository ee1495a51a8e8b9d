"""`spit sim`."""

import itertools
import json
import re
import sys

import click

from host_tools.arena.matches import Masher, Player, matches
from host_tools.commands.options import checked_rules
from spit.play.terms import Terms
from spit.rules import MAX_SEED
from spit.rules.reading import read_rules

MOST_PRESSES = 100


def _player(_: click.Context, __: click.Parameter, who: str) -> Player:
    if re.fullmatch("[1-5]", who):
        return int(who)
    mash = re.fullmatch(r"mash:([0-9]{1,3}(\.[0-9]+)?)", who.lower())
    if mash and 0.1 <= float(mash[1]) <= MOST_PRESSES:
        return Masher(float(mash[1]))
    raise click.BadParameter(
        f"{who!r} is neither a level from 1 to 5 nor mash:N, with N from 0.1 to {MOST_PRESSES}"
    )


@click.command("sim")
@click.option(
    "--rules",
    default="classic",
    callback=checked_rules,
    metavar='"GAME [OPTION...]"',
    show_default=True,
    help="The game.",
)
@click.option("--a", default="3", callback=_player, metavar="WHO", show_default=True, help="Who has seat a.")
@click.option("--b", default="3", callback=_player, metavar="WHO", show_default=True, help="Who has seat b.")
@click.option(
    "--games", type=click.IntRange(1, 10**9), default=1000, show_default=True, help="How many matches."
)
@click.option(
    "--seed", type=click.IntRange(0, MAX_SEED), default=0, show_default=True, help="Fixes them all."
)
@click.option("--even", is_flag=True, help='Turn on "even it up".')
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(rules: str, a: Player, b: Player, games: int, seed: int, even: bool, as_json: bool) -> None:
    """Play matches with no screen, through the real controls, and count the wins.

    WHO is a computer's level, 1 to 5, or mash:N for blind presses, N a second.
    """
    terms = Terms(*read_rules(rules))
    terms.even_up = even
    wins, draws, rounds, ms = {"a": 0, "b": 0}, 0, 0, 0
    run = itertools.islice(matches(terms, (a, b), seed), games)
    with click.progressbar(
        run, games, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as progress:
        for played in progress:
            # In Spoons too this is between a and b: the one with fewer letters.
            ahead = played.referee.table.score(1) - played.referee.table.score(0)
            if ahead:
                wins["a" if ahead > 0 else "b"] += 1
            draws, rounds, ms = draws + (not ahead), rounds + played.referee.round, ms + played.ms
    if as_json:
        means = {"rounds_a_game": round(rounds / games, 2), "seconds_a_game": round(ms / games / 1000, 1)}
        click.echo(json.dumps({"games": games, "wins": wins, "draws": draws, **means}))
        return
    click.echo(f"{games} matches, averaging {rounds / games:.1f} rounds and {ms / games / 1000:.0f} seconds")
    for name, count in ("a won", wins["a"]), ("b won", wins["b"]), ("drawn", draws):
        click.echo(f"{name} {count:7} {count / games:7.1%}")
