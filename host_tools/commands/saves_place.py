"""What `spit backup` and `spit restore` share: whose saves are meant, and keeping what is replaced."""

import time
import zlib
from pathlib import Path

import click

from host_tools.commands.options import BOARD, together
from host_tools.flashing import devices
from host_tools.flashing.devices import Device
from host_tools.plumbing import terminal
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import write_whole
from host_tools.window import store

options_to_choose = together(
    click.option("--port", metavar="PORT", help="The board's serial port, if there are several."),
    click.option("--window", is_flag=True, help="Use the saves of `spit play`, and not a board's."),
    click.option("--board", type=BOARD, help="With --window: whose saves, if several boards have some."),
)


def chosen(port: str | None, window: bool, board: str | None) -> Device | str:
    """Whose saves are meant: a board that is plugged in, or the id of one in the window."""
    if window and port:
        raise click.UsageError("--window does not go with --port.")
    if board and not window:
        raise click.UsageError("--board goes only with --window. A real board is chosen by --port.")
    if window:
        played = [board] if board else store.boards_with_saves(store.data_folder())
        if len(played) > 1:
            return played[terminal.ask("Whose saves?", played, "--board")]
        return played[0] if played else store.FIRST
    advice = "Plug the board in, name its port with --port, or give --window for the saves of `spit play`."
    return devices.chosen_console(port, advice)


def named(place: Device | str) -> str:
    if not isinstance(place, str):
        return f"the board on {place.port}"
    return (
        f"`spit play --board {place}`" if store.boards_with_saves(store.data_folder())[1:] else "the window"
    )


def keep(content: bytes, what: str) -> None:
    """Keeps a backup that is about to be lost, and says where."""
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{zlib.crc32(content):08x}.txt"
    path = Path(store.data_folder(), "earlier-saves", name)
    try:
        write_whole(path, content)
    except OSError as error:
        raise Failure(
            f"Could not keep {what} in {path.parent} ({error.strerror}). Nothing has changed."
        ) from error
    terminal.say(f"Kept {what} as {path}")
