"""`spit play`"""

import contextlib
import functools
from pathlib import Path

import click

from host_tools.arena import bot_process
from host_tools.arena.bots import Bot
from host_tools.art.theme import PLAIN, Theme
from host_tools.commands import options, theming
from host_tools.languages import Language
from host_tools.plumbing.errors import explaining_os_errors
from host_tools.window import live, store
from host_tools.window.bot_match import BotMatchDevice
from host_tools.window.saving import SavingDevice


@click.command("play")
@options.running_options
@click.option(
    "--bot",
    callback=options.read_by(Bot),
    metavar="FILE.py",
    help="Deal at once, with this bot in Blue's seat.",
)
@theming.theme_options
def command(
    board: str,
    rules: str | None,
    seed: int | None,
    demo: bool,
    seconds: float | None,
    screenshot: Path | None,
    bot: Bot | None,
    theme: Theme | None,
    language: Language | None,
) -> None:
    """Play the handheld in a window. Each button shows its key."""
    until_ms, folder = options.end_ms(seconds, screenshot), store.data_folder()
    display = live.choose_display(until_ms)
    settings = options.settings_for(rules or ("classic" if bot else None), seed, demo)
    theme = (theme or PLAIN).in_language(language)

    def could_not_use(error: OSError) -> str:
        where = error.filename or "the log or a record"
        return f"Could not use {where} ({error.strerror}). Saves are kept in {folder}."

    with explaining_os_errors(could_not_use), contextlib.ExitStack() as stack:
        call = bot and stack.enter_context(bot_process.watched(Bot.load, bot))
        make = functools.partial(BotMatchDevice, call, bot.pace_ms) if bot and call else SavingDevice
        device = make(board, settings, click.echo, folder, display, theme)
        stack.callback(device.close)
        live.run(device, display, until_ms, screenshot)
