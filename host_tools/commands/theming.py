"""--theme and --language"""

from pathlib import Path

import click

from host_tools import languages
from host_tools.commands.options import together
from host_tools.errors import printable
from host_tools.theme import PLAIN, Theme, reading

NONE = "none"
CHOICES = f"{', '.join(languages.codes())}, or the path of a .po file"


def _theme(ctx: click.Context, param: click.Parameter, given: str | None) -> Theme | None:
    return None if given is None else PLAIN if given.lower() == NONE else reading.load(Path(given))


def _language(ctx: click.Context, param: click.Parameter, given: str | None) -> languages.Language | None:
    if given is None:
        return None
    path = Path(given)
    if path.suffix.lower() in (".po", ".pot") or path.name != given:  # first, since es.po looks like a locale
        return languages.load(path)
    if code := languages.code_for(given):
        return code
    raise click.BadParameter(printable(f"'{given}' is not one of {CHOICES}."))


theme_option = click.option(
    "--theme", callback=_theme, metavar="FILE", help=f"Your own names, pictures and colours, or {NONE}."
)
theme_options = together(
    theme_option,
    click.option(
        "--language",
        callback=_language,
        metavar="CODE|FILE",
        help=f"Of the game's words: {CHOICES}.",
    ),
)
