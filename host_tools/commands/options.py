"""The options that `spit play` and `spit emulate` share."""

import math
from collections.abc import Callable
from pathlib import Path

import click

from host_tools.boards import BOARDS
from host_tools.errors import printable
from spit.rules import GAMES, MAX_SEED, option_names
from spit.rules.reading import read_rules

DEMO_LEVEL = 3
SCREENSHOT_SECONDS = 8  # by when a demo has played a few cards


def checked_rules(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    try:
        game, options = read_rules(text)
    except ValueError as error:
        raise click.BadParameter(printable(f"{error}.")) from error
    return " ".join([GAMES[game], *option_names(options)])


def _seconds(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not seconds > 0:
        raise click.BadParameter("must be more than 0.")
    return seconds


def running_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--board", type=click.Choice(sorted(BOARDS)), default="duel", show_default=True),
        click.option(
            "--rules",
            callback=checked_rules,
            metavar='"GAME [OPTION...]"',
            help="Skip the menus and deal this game.",
        ),
        click.option("--seed", type=click.IntRange(0, MAX_SEED), metavar="N", help="Fix the shuffles."),
        click.option("--demo", is_flag=True, help="The computer plays both seats."),
        click.option(
            "--for",
            "seconds",
            type=float,
            callback=_seconds,
            metavar="SECONDS",
            help="Stop after this long by the game's clock. This needs no display.",
        ),
        click.option(
            "--screenshot",
            type=click.Path(path_type=Path, dir_okay=False, readable=False),
            metavar="PNG",
            help=f"Save the window's last picture. Without --for, after {SCREENSHOT_SECONDS} seconds.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def settings_for(rules: str | None, seed: int | None, demo: bool) -> dict[str, str | int]:
    settings = {"SPIT_START": rules, "SPIT_SEED": seed, "SPIT_DEMO": DEMO_LEVEL if demo else None}
    return {name: value for name, value in settings.items() if value is not None}


def end_ms(seconds: float | None, screenshot: Path | None) -> float:
    return 1000 * (seconds or (SCREENSHOT_SECONDS if screenshot else math.inf))
