"""--theme and --language"""

from pathlib import Path

import click

from host_tools import languages
from host_tools.commands.options import together
from host_tools.errors import printable
from host_tools.theme import PLAIN, Theme, reading

NONE = "none"


def _theme(ctx: click.Context, param: click.Parameter, given: str | None) -> Theme | None:
    return None if given is None else PLAIN if given.lower() == NONE else reading.load(Path(given))


def _language(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    code = None if given is None else languages.code_for(given)
    if given is not None and not code:
        raise click.BadParameter(printable(f"'{given}' is not one of {', '.join(languages.codes())}."))
    return code


theme_option = click.option(
    "--theme", callback=_theme, metavar="FILE", help=f"Your own names, pictures and colours, or {NONE}."
)
theme_options = together(
    theme_option,
    click.option(
        "--language",
        callback=_language,
        metavar="CODE",
        help=f"Of the game's words: {', '.join(languages.codes())}.",
    ),
)
