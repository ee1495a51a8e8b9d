"""`spit backup`"""

import codecs
from pathlib import Path

import click

from host_tools import backup
from host_tools.commands import options, saves_place
from host_tools.flashing import saves as on_board
from host_tools.flashing.repl import Repl
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import write_output
from host_tools.plumbing.terminal import remark, say
from host_tools.window import store

START = backup.NAME.encode()


@click.command("backup")
@click.argument("file", type=options.Output("a backup", START, codecs.BOM_UTF8 + START), metavar="FILE")
@saves_place.options_to_choose
def command(file: Path, port: str | None, window: bool, board: str | None) -> None:
    """Copy the stars, scores and settings from a board, or from the window, to a file."""
    place = saves_place.chosen(port, window, board)
    if isinstance(place, str):
        saves = store.Store(store.data_folder(), place).read()
    else:
        with Repl(place) as console:
            console.hold()
            saves = on_board.read(console)
    if saves == backup.BLANK:
        raise Failure(f"Nothing has been saved by {saves_place.named(place)} yet, so {file} was not written.")
    content = backup.text_of(saves).encode()
    if file.is_file() and (earlier := file.read_bytes()) not in (b"", content):
        saves_place.keep(earlier, f"the backup that was in {file}")
    write_output(file, content, "FILE")
    say(f"Backed up the saves of {saves_place.named(place)} to {file}")
    if backup.is_unreadable(saves):
        remark(
            "Spit cannot read these saves. The file has them as they are, and `spit restore` will refuse it."
        )
