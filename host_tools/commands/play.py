"""`spit play`"""

import contextlib
from pathlib import Path

import click

from host_tools.commands import options, theming
from host_tools.errors import Failure
from host_tools.theme import PLAIN, Theme
from host_tools.window import live, store
from host_tools.window.saving import Saving


@click.command("play")
@options.running_options
@theming.theme_options
def command(
    board: str,
    rules: str | None,
    seed: int | None,
    demo: bool,
    seconds: float | None,
    screenshot: Path | None,
    theme: Theme | None,
    language: str | None,
) -> None:
    """Play the handheld in a window. Each button shows its key."""
    until_ms, folder = options.end_ms(seconds, screenshot), store.data_folder()
    display = live.choose_display(until_ms)
    settings = options.settings_for(rules, seed, demo)
    theme = (theme or PLAIN).in_language(language)
    try:
        with contextlib.closing(Saving(board, settings, click.echo, folder, display, theme)) as device:
            live.run(device, display, until_ms, screenshot)
    except BrokenPipeError:
        raise  # as in `spit play | head`: click ends quietly
    except OSError as error:
        where = error.filename or "the log or a record"
        raise Failure(f"Could not use {where} ({error.strerror}). Saves are kept in {folder}.") from error
