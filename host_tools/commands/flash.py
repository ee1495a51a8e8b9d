"""`spit flash`"""

from dataclasses import replace
from pathlib import Path

import click

from host_tools.art.theme import Theme, painting
from host_tools.boards import BOARDS
from host_tools.commands import each_board, options, theming
from host_tools.flashing import bootloader, clone, install, matching, uf2, unlock
from host_tools.flashing.devices import Device
from host_tools.flashing.theme_choice import ThemeChoice
from host_tools.flashing.watch import watch as watch_sources
from host_tools.languages import Language


def _from_the_clone(ctx: click.Context, param: click.Parameter, watch: bool) -> bool:
    """Hands --watch to the clone's code. It comes first, as the clone may have a new board."""
    if watch and (edited := clone.being_edited()) != clone.RUNNING:
        clone.run(edited)
    return watch


@click.command("flash")
@click.option("--board", type=options.BOARD, help=options.BOARD_HELP)
@theming.theme_options
@each_board.options_to_choose
@options.circuitpython_options
@click.option("--source", is_flag=True, help="Copy .py files instead of compiled ones.")
@options.dry_run_option
@click.option(
    "--watch",
    is_flag=True,
    is_eager=True,
    callback=_from_the_clone,
    help="Flash at each save in your clone, and show the log.",
)
def command(
    board: str | None,
    theme: Theme | None,
    language: Language | None,
    drives: tuple[Path, ...],
    ports: tuple[str, ...],
    every: bool,
    no_port: bool,
    uf2_path: Path | None,
    hardware_id: str | None,
    agreed: bool,
    source: bool,
    dry_run: bool,
    watch: bool,
) -> None:
    """Put the game on a board, and see it start.

    CircuitPython goes first onto a board in its bootloader, with --uf2, or with --download if it is old.
    A board keeps its theme and its language until it is given others.
    """
    if watch and (dry_run or no_port or every or len(drives) > 1 or len(ports) > 1):
        raise click.UsageError("--watch takes one board, and neither --dry-run nor --no-port.")
    circuitpython = bootloader.CircuitPythonChoice(
        uf2.load(uf2_path) if uf2_path else None, hardware_id, agreed
    )
    choice = ThemeChoice(theme, language)

    def flash(device: Device) -> None:
        if not dry_run:
            if board:
                matching.require_possible(board, device.boot.board_id, device.boot.chip)
            device = unlock.unlocked(device)
        handheld = board
        if device.drive and not device.bootloader:  # while a refusal still changes nothing
            handheld = matching.which_board(device, board)
        wanted = circuitpython if dry_run else circuitpython.after_an_offer(device)
        if wanted.needs_install(device):
            if handheld:
                painting.check(choice.without_a_drive(), BOARDS[handheld])
            device = bootloader.install(device, handheld, wanted, dry_run)
            if dry_run:
                return
            device = unlock.unlocked(replace(device, port="") if no_port else device)
        handheld = matching.which_board(device, handheld)
        if watch:
            watch_sources(device, handheld, source, choice)
        else:
            install.install(device, handheld, source, dry_run, choice)

    each_board.run(each_board.chosen(drives, ports, every, no_port), flash)
