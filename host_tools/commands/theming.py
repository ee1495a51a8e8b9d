"""The options --theme and --language."""

from pathlib import Path

import click

from host_tools import languages
from host_tools.art.theme import PLAIN, Theme, reading
from host_tools.commands.options import read_by, together

NONE = "none"
CHOICES = f"{', '.join(languages.codes())}, or the path of a .po file"


def _theme(given: str) -> Theme:
    return PLAIN if given.lower() == NONE else reading.load(Path(given))


def _language(given: str) -> languages.Language:
    path = Path(given)
    if path.suffix.lower() in (".po", ".pot") or path.name != given:  # first, since es.po looks like a locale
        return languages.load(path)
    if code := languages.code_for(given):
        return code
    raise ValueError(f"'{given}' is not one of {CHOICES}")


theme_option = click.option(
    "--theme",
    callback=read_by(_theme),
    metavar="FILE",
    help=f"Your own names, pictures and colours, or {NONE}.",
)
theme_options = together(
    theme_option,
    click.option(
        "--language",
        callback=read_by(_language),
        metavar="CODE|FILE",
        help=f"Of the game's words: {CHOICES}.",
    ),
)
