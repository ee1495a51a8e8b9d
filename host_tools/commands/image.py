"""`spit image`"""

import contextlib
from pathlib import Path

import click

from host_tools.art.theme import PLAIN, Theme
from host_tools.boards import BOARDS, hardware
from host_tools.commands import options, theming
from host_tools.flashing import download, image, install, matching, uf2
from host_tools.flashing.boot_out import BootOut
from host_tools.languages import Language
from host_tools.plumbing import terminal
from host_tools.plumbing.files import write_output
from host_tools.plumbing.terminal import say

OUT = options.Output("a UF2 or a zip", b"UF2\n", b"PK")


@click.command("image")
@click.option("--board", type=options.BOARD, required=True, help=options.BOARD_HELP)
@theming.theme_options
@options.circuitpython_options
@click.option("--source", is_flag=True, help="Use .py files instead of compiled ones.")
@click.option("--out", type=OUT, default="spit.uf2", metavar="FILE", help="NAME.uf2 or NAME.zip.")
def command(
    board: str,
    theme: Theme | None,
    language: Language | None,
    uf2_path: Path | None,
    hardware_id: str | None,
    agreed: bool,
    source: bool,
    out: Path,
) -> None:
    """Make one file to drag onto a Pico, or a zip of the drive's files."""
    kind = out.suffix.lower()
    if kind not in (".uf2", ".zip"):
        raise click.BadParameter("must end in .uf2 or .zip.", param_hint="--out")
    if kind == ".uf2" and not uf2_path:
        uf2_path = download.obtain(_hardware(board, hardware_id), agreed)
    with contextlib.suppress(OSError):
        if uf2_path and out.samefile(uf2_path):
            raise click.BadParameter("that would write over CircuitPython's own file.", param_hint="--out")
    circuitpython = uf2.load(uf2_path) if uf2_path else None
    if circuitpython:
        matching.check_pairing(circuitpython, board, hardware_id)
        if fault := BootOut(circuitpython.version, chip=circuitpython.chip).known_fault:
            say(f"{fault} Leave out --uf2, and --download fetches {download.RECOMMENDED}.")
    major = circuitpython.major if circuitpython else install.COMPILED_FOR[-1]
    theme = (theme or PLAIN).in_language(language)
    game = install.game_files(board, major, source, theme=theme)
    if circuitpython and kind == ".uf2":
        write_output(out, image.as_uf2(circuitpython, board, game), "--out")
        button = (
            "X as you switch it on"
            if "picosystem" in circuitpython.hardware_id
            else "BOOTSEL as you plug it in"
        )
        say(f"Wrote {out}: CircuitPython {circuitpython.version} and Spit for {board}.")
        say(f"On a {circuitpython.name}, hold {button}, and drop this file on the drive that appears.")
        say("It replaces the whole drive: every file on CIRCUITPY is lost. The saves are not touched.")
    else:
        write_output(out, image.as_zip(board, game), "--out")
        say(f"Wrote {out}: Spit for {board}. Unpack it onto the drive of a board that has CircuitPython.")
        say("It runs in place of your code.py, which stays. Then eject the drive, and plug it in again.")
    has = f"{'your' if theme.values else 'no'} theme, and the language {theme.language}"
    say(f"It has {has}, in place of any theme or language that the board has now.")


def _hardware(board: str, named: str | None) -> str:
    ids = hardware.hardware_for(BOARDS[board])
    imaged = [name for name in ids if name in image.IMAGED]
    if not named and len(imaged) > 1 and terminal.can_ask():
        named = matching.ask_hardware(imaged)
    named = named or (imaged or ids)[0]
    image.require_room_for_a_drive(named, named)
    matching.require_possible(board, named)
    return named
