"""`spit bench`."""

import importlib.util
from pathlib import Path

import click

from host_tools.commands import options
from host_tools.emulator import supplies
from host_tools.plumbing.errors import Failure
from host_tools.workshop import NO_BROWSER, chromium_path
from host_tools.workshop.bench import figures, players


@click.command("bench")
@click.option("--uf2", type=options.PATH, metavar="FILE", help="CircuitPython for a Pico.")
@click.option("--browser", "only_browser", is_flag=True, help="Measure the web page alone.")
def command(uf2: Path | None, only_browser: bool) -> None:
    """Measure every figure in the docs. With a UF2 for the emulator, this takes half an hour or more."""
    uf2 = uf2 or supplies.known_uf2()
    groups = {"On this computer": figures.on_this_computer(), "Computer players": players.of_the_players()}
    if uf2:
        groups[f"On an emulated Pico, CircuitPython {supplies.checked(uf2).version}"] = (
            figures.on_the_emulator(uf2)
        )
    if only_browser:
        groups.clear()
    if importlib.util.find_spec("playwright") and chromium_path():
        groups["In a browser"] = importlib.import_module("host_tools.workshop.bench.browser").in_a_browser()
    elif only_browser:
        raise Failure(NO_BROWSER)
    else:
        click.echo(f"The page's figures are left out. {NO_BROWSER}", err=True)
    missed = 0
    for title, group in groups.items():
        click.secho(title, bold=True)
        for figure in group:
            verdict = "" if figure.met else click.style("  MISSED", fg="red")
            click.echo(f"  {figure.name:46} {figure.value:22} {figure.target}{verdict}".rstrip())
            missed += not figure.met
    if not (uf2 or only_browser):
        click.echo(f"The board's figures were left out. {supplies.NO_UF2}", err=True)
    if missed:
        raise Failure(f"{missed} of the figures missed their targets.")
