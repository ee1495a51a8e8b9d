"""`spit restore`"""

from pathlib import Path

import click

from host_tools import backup
from host_tools.commands import options, saves_place
from host_tools.flashing import saves as on_board
from host_tools.flashing.repl import Repl
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import read_start
from host_tools.plumbing.terminal import say
from host_tools.plumbing.text import plain
from host_tools.window import store


@click.command("restore")
@click.argument("file", type=options.PATH, metavar="FILE")
@saves_place.options_to_choose
def command(file: Path, port: str | None, window: bool, board: str | None) -> None:
    """Put a backup's saves on a board, or in the window. A copy of what they replace is kept."""
    saves = _checked(file)
    place = saves_place.chosen(port, window, board)
    if isinstance(place, str):
        _to_the_window(store.Store(store.data_folder(), place), saves)
    else:
        with Repl(place) as console:
            console.hold()
            _keep(on_board.read(console), saves)
            on_board.write(console, saves)
    say(f"Restored {file} to {saves_place.named(place)}.")


def _checked(file: Path) -> bytes:
    try:
        content = read_start(file, backup.MOST_BYTES + 1)
        return backup.saves_in(plain(content, "backup", backup.MOST_BYTES))
    except OSError as error:
        raise Failure(f"Could not read {file} ({error.strerror}).") from error
    except ValueError as error:
        raise Failure(f"{file} was not restored, because {error}. Nothing has changed.") from error


def _to_the_window(window: store.Store, saves: bytes) -> None:
    if not window.take_turn(store.PATIENCE_SECONDS):
        raise Failure("A window has these saves, and does not answer. Close it, and run this again.")
    try:
        _keep(window.read(), saves)
        window.write(saves)
    finally:
        window.give_way()


def _keep(present: bytes, saves: bytes) -> None:
    if present not in (backup.BLANK, saves):
        saves_place.keep(backup.text_of(present).encode(), "the saves that this replaces")
