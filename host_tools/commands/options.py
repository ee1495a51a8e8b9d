"""The options that commands share."""

import functools
import math
import os
from collections.abc import Callable
from pathlib import Path

import click

from host_tools import DEMO_LEVEL
from host_tools.boards import BOARDS, own
from host_tools.plumbing.errors import printable
from host_tools.plumbing.files import holds_another_kind
from spit.rules import GAMES, MAX_SEED, option_names
from spit.rules.reading import read_rules

SCREENSHOT_SECONDS = 8  # by when a demo has played a few cards
PATH = click.Path(path_type=Path, readable=False)
BOARD_HELP = f"The handheld: {', '.join(BOARDS)}, or the path of your own board file."
Command = Callable[..., None]


class _Board(click.types.StringParamType):
    """Reads a board's id or the path of its file, and gives its id."""

    name = "ID|FILE"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return own.named(value)
        except own.Unknown as error:
            self.fail(error.message, param, ctx)


BOARD = _Board()


class Output(click.Path):
    """A file to write, which may replace only one of its own kind. `starts` are how that kind begins."""

    def __init__(self, kind: str, *starts: bytes) -> None:
        super().__init__(dir_okay=False, readable=False)
        self._kind, self._starts = kind, starts

    def convert(
        self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None
    ) -> Path:
        path = Path(os.fsdecode(super().convert(value, param, ctx)))
        if holds_another_kind(path, *self._starts):
            why = f"that would write over {path}, which is not {self._kind}. Choose another name."
            self.fail(printable(why), param, ctx)
        return path


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    return lambda command: functools.reduce(lambda so_far, option: option(so_far), reversed(options), command)


board_option = click.option("--board", type=BOARD, default="duel", show_default=True, help=BOARD_HELP)
dry_run_option = click.option("--dry-run", is_flag=True, help="Show the plan and change nothing.")
download_option = click.option(
    "--download",
    "agreed",
    is_flag=True,
    help="Fetch CircuitPython without asking, if it is not in the cache.",
)
circuitpython_options = together(
    click.option("--uf2", "uf2_path", type=PATH, metavar="FILE", help="CircuitPython, if you have the file."),
    click.option(
        "--hardware",
        "hardware_id",
        metavar="ID",
        help="Which CircuitPython to fetch, such as raspberry_pi_pico_w.",
    ),
    download_option,
)


def read_by(read: Callable[[str], object]) -> Callable[..., object]:
    """Makes an option's callback of a function that reads its text, or raises ValueError."""

    def callback(ctx: click.Context, param: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else read(text)
        except ValueError as error:
            raise click.BadParameter(printable(f"{error}.")) from error

    return callback


@read_by
def checked_rules(text: str) -> str:
    game, options = read_rules(text)
    return " ".join([GAMES[game], *option_names(options)])


def checked_seconds(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not seconds > 0:
        raise click.BadParameter("must be more than 0.")
    return seconds


running_options = together(
    board_option,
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
        callback=checked_seconds,
        metavar="SECONDS",
        help="Stop after this long by the game's clock. This needs no display.",
    ),
    click.option(
        "--screenshot",
        type=Output("a PNG", b"\x89PNG"),
        metavar="PNG",
        help=f"Save the window's last picture. Without --for, after {SCREENSHOT_SECONDS} seconds.",
    ),
)


def settings_for(rules: str | None, seed: int | None, demo: bool) -> dict[str, str | int]:
    settings = {"SPIT_START": rules, "SPIT_SEED": seed, "SPIT_DEMO": DEMO_LEVEL if demo else None}
    return {name: value for name, value in settings.items() if value is not None}


def end_ms(seconds: float | None, screenshot: Path | None) -> float:
    return 1000 * (seconds or (SCREENSHOT_SECONDS if screenshot else math.inf))
