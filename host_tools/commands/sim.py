"""`spit sim`."""

import json
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from host_tools.arena import bot_process
from host_tools.arena.bots import Bot
from host_tools.arena.matches import Endless, matches
from host_tools.arena.players import Player, read_player
from host_tools.arena.recording import Recorder, recorder_for
from host_tools.boards import BOARDS, OWN, own
from host_tools.commands.options import PATH, board_option, checked_rules, read_by
from host_tools.plumbing import cores
from host_tools.plumbing.errors import Failure
from spit.play.terms import Terms
from spit.rules import MAX_SEED
from spit.rules.reading import read_rules

LEAST_SHARE = 50  # matches that are worth starting a process for
Result = tuple[int | None, int, int]  # who was ahead, the rounds and the milliseconds


@read_by
def _player(who: str) -> tuple[str, Player]:
    return who, read_player(who)


@dataclass(frozen=True)
class _Series:
    """The matches to play. Other processes are given it whole."""

    terms: Terms
    players: tuple[Player, Player]
    games: int
    seed: int
    board: str  # as it was given, since another process has to load a board file for itself
    recorder: Recorder | None

    def play(self, advance: Callable[[int], None]) -> Counter[str]:
        """Returns the totals. The cores share matches between computers, unless those are evened up."""
        if any(isinstance(player, Bot) for player in self.players):
            with bot_process.watched(self.results) as call:
                return _totals((call(next) for _ in range(self.games)), partial(advance, 1))
        apart = all(isinstance(player, int) for player in self.players) and not self.terms.even_up
        step = cores.worth(self.games // LEAST_SHARE) if apart else 1
        ours = partial(self.play_share, 0, step, partial(advance, step))
        theirs = [partial(self.play_share, first, step) for first in range(1, step)]
        return sum(cores.shared_out([ours, *theirs]), Counter())

    def play_share(self, first: int, step: int, advance: Callable[[], object] = int) -> Counter[str]:
        return _totals(self.results(first, step), advance)

    def results(self, first: int = 0, step: int = 1) -> Iterator[Result]:
        random.seed(f"bots {self.seed}")  # for those that use `random`. It tells them nothing of the deals
        for player in self.players:
            if isinstance(player, Bot):
                player.load()
        try:
            run = matches(self.terms, self.players, self.seed, BOARDS[own.named(self.board)], (first, step))
            for number, played in zip(range(first, self.games, step), run, strict=False):
                if self.recorder:
                    self.recorder.keep(number + 1, played)
                yield played.ahead, played.referee.round, played.ms
        except Endless as error:
            raise Failure("A match was undecided after a day of play. Give --rounds, to end each.") from error


def _totals(results: Iterable[Result], advance: Callable[[], object]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for ahead, rounds, ms in results:
        totals.update({"drawn" if ahead is None else "ab"[ahead]: 1, "rounds": rounds, "ms": ms})
        advance()
    return totals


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
@board_option
@click.option("--rounds", "most_rounds", type=click.IntRange(1, 999), help="End each match after so many.")
@click.option("--even", is_flag=True, help='Turn on "even it up".')
@click.option("--records", "folder", type=PATH, metavar="DIR", help="Keep each match there, as a record.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def command(
    rules: str,
    a: tuple[str, Player],
    b: tuple[str, Player],
    games: int,
    seed: int,
    board: str,
    most_rounds: int | None,
    even: bool,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Play matches with no screen, through the real controls, and count the wins.

    WHO is a computer's level from 1 to 5, a ladder opponent's name, a bot's file such as mybot.py, or a
    made-up person: honest:SECONDS, child:SECONDS or mash:RATE, or several habits joined by +, such as
    honest:0.9+roll:55.
    """
    terms = Terms(*read_rules(rules))
    terms.even_up, terms.rounds = terms.even_up or even, most_rounds or 0
    recorder = recorder_for(folder, games, (a[0], b[0])) if folder else None
    series = _Series(
        terms, (a[1], b[1]), games, seed, str(OWN[board].path) if board in OWN else board, recorder
    )
    with click.progressbar(
        length=games, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as bar:
        totals = series.play(lambda count: bar.update(min(count, games - bar.pos)))
    wins, draws = {seat: totals[seat] for seat in "ab"}, totals["drawn"]
    rounds, ms = totals["rounds"], totals["ms"]
    if as_json:
        means = {"rounds_a_game": round(rounds / games, 2), "seconds_a_game": round(ms / games / 1000, 1)}
        click.echo(json.dumps({"games": games, "wins": wins, "draws": draws, **means}))
        return
    click.echo(f"{games} matches, averaging {rounds / games:.1f} rounds and {ms / games / 1000:.0f} seconds")
    for name, count in ("a won", wins["a"]), ("b won", wins["b"]), ("drawn", draws):
        click.echo(f"{name} {count:7} {count / games:7.1%}")
