"""`spit sim`."""

import contextlib
import itertools
import json
import random
import sys
from collections.abc import Iterator

import click

from host_tools.arena import patience
from host_tools.arena.bots import Bot
from host_tools.arena.matches import Endless, matches
from host_tools.arena.players import Player, read_player
from host_tools.boards import BOARDS, OWN
from host_tools.commands.options import BOARD, BOARD_HELP, checked_rules
from host_tools.errors import Failure, printable
from spit.play.terms import Terms
from spit.rules import MAX_SEED
from spit.rules.reading import read_rules

Result = tuple[int | None, int, int]  # who was ahead, the rounds and the milliseconds


def _player(_: click.Context, __: click.Parameter, who: str) -> Player:
    try:
        return read_player(who)
    except ValueError as error:
        raise click.BadParameter(printable(f"{error}.")) from error


def _results(terms: Terms, players: tuple[Player, Player], seed: int, board: str) -> Iterator[Result]:
    """`board` is as it was given, since a bot's process has to load a board file for itself."""
    random.seed(f"bots {seed}")  # for those that use `random`. It tells them nothing of the deals
    for player in players:
        if isinstance(player, Bot):
            player.load()
    try:
        for played in matches(terms, players, seed, BOARDS[BOARD.convert(board, None, None)]):
            yield played.ahead, played.referee.round, played.ms
    except Endless as error:
        raise Failure("A match was undecided after a day of play. Give --rounds, to end each.") from error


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
@click.option("--board", type=BOARD, default="duel", show_default=True, help=BOARD_HELP)
@click.option("--rounds", "most_rounds", type=click.IntRange(1, 999), help="End each match after so many.")
@click.option("--even", is_flag=True, help='Turn on "even it up".')
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(
    rules: str,
    a: Player,
    b: Player,
    games: int,
    seed: int,
    board: str,
    most_rounds: int | None,
    even: bool,
    as_json: bool,
) -> None:
    """Play matches with no screen, through the real controls, and count the wins.

    WHO is a computer's level from 1 to 5, a ladder opponent's name, a bot's file such as mybot.py, or a
    made-up person: honest:SECONDS, child:SECONDS or mash:RATE, or several habits joined by +, such as
    honest:0.9+roll:55.
    """
    terms = Terms(*read_rules(rules))
    terms.even_up, terms.rounds = terms.even_up or even, most_rounds or 0
    wins, draws, rounds, ms = {"a": 0, "b": 0}, 0, 0, 0
    given = terms, (a, b), seed, str(OWN[board][1]) if board in OWN else board
    with contextlib.ExitStack() as stack:
        if isinstance(a, Bot) or isinstance(b, Bot):
            call = stack.enter_context(patience.watched(_results, *given))
            run: Iterator[Result] = (call(next) for _ in range(games))
        else:
            run = itertools.islice(_results(*given), games)
        bar = click.progressbar(run, games, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty())
        for ahead, its_rounds, its_ms in stack.enter_context(bar):
            if ahead is not None:
                wins["ab"[ahead]] += 1
            draws, rounds, ms = draws + (ahead is None), rounds + its_rounds, ms + its_ms
    if as_json:
        means = {"rounds_a_game": round(rounds / games, 2), "seconds_a_game": round(ms / games / 1000, 1)}
        click.echo(json.dumps({"games": games, "wins": wins, "draws": draws, **means}))
        return
    click.echo(f"{games} matches, averaging {rounds / games:.1f} rounds and {ms / games / 1000:.0f} seconds")
    for name, count in ("a won", wins["a"]), ("b won", wins["b"]), ("drawn", draws):
        click.echo(f"{name} {count:7} {count / games:7.1%}")
