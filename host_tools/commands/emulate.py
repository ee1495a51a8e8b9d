"""`spit emulate`"""

from pathlib import Path

import click

from host_tools.art.theme import PLAIN, Theme
from host_tools.boards import BOARDS, hardware
from host_tools.commands import options, theming
from host_tools.emulator import supplies
from host_tools.emulator.handheld import EmulatedHandheld
from host_tools.flashing import download, matching, uf2
from host_tools.languages import Language
from host_tools.packing import payload
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.terminal import remark
from host_tools.window import live
from host_tools.window.emulated import EmulatedDevice


@click.command("emulate")
@click.option(
    "--uf2",
    "given",
    type=options.PATH,
    metavar="FILE",
    help="CircuitPython for a Pico, Pico W, Pico 2 or Pico 2 W. It is remembered for next time.",
)
@click.option(
    "--hardware", "hardware_id", type=click.Choice(supplies.EMULATED), help="The kind of Pico, for this run."
)
@options.download_option
@options.running_options
@theming.theme_options
def command(
    given: Path | None,
    hardware_id: str | None,
    agreed: bool,
    board: str,
    rules: str | None,
    seed: int | None,
    demo: bool,
    seconds: float | None,
    screenshot: Path | None,
    theme: Theme | None,
    language: Language | None,
) -> None:
    """Run the game on real CircuitPython, on an emulated Pico. It is slower than a real one."""
    if not hardware.made_for(BOARDS[board], supplies.PICO):
        raise Failure(f"The emulator is a Raspberry Pi Pico, and {board} is not. Try it with `spit play`.")
    known = None if hardware_id else supplies.known_uf2(any_kind=True)
    path = given or known or download.obtain(hardware_id or supplies.PICO, agreed)
    circuitpython = supplies.checked(path, any_kind=True)
    matching.check_pairing(circuitpython, board, hardware_id)
    until_ms = options.end_ms(seconds, screenshot)
    display = live.choose_display(until_ms)
    theme = (theme or PLAIN).in_language(language)
    handheld = EmulatedHandheld(
        path, board, options.settings_for(rules, seed, demo), payload.files(board, True, theme=theme)
    )
    with handheld:
        device = EmulatedDevice(handheld, demo, click.echo, theme)
        live.run(device, display, until_ms, screenshot)
    if given and device.started:
        _remember(circuitpython)


def _remember(circuitpython: uf2.Uf2) -> None:
    kept = supplies.place_for(circuitpython.hardware_id)
    download.keep(kept, circuitpython.content)
    remark(f"Kept a copy of CircuitPython {circuitpython.version} as {kept}, so --uf2 is not needed again.")
