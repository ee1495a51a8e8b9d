"""`python -m host_tools.languages CODE` starts a catalogue, or brings one up to date with the English."""

import io
import re

import click
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from host_tools import catalogue, languages
from host_tools.files import write_whole
from host_tools.languages.wording import messages
from host_tools.theme.palette import HUE_NAMES
from host_tools.web.page_words import WORDS
from host_tools.window.guide import SAID
from host_tools.window.seating import JOBS


def wanted() -> dict[str, list[str]]:
    """Every message, and the names that it has."""
    found: dict[str, list[str]] = {}
    tables = (*catalogue.ON_A_BOARD, catalogue.BY_TOUCH)
    named = [(catalogue.name_of(number), texts) for table in tables for number, texts in table.items()]
    for name, texts in [
        *named,
        ("seat colours", HUE_NAMES),
        ("web page", (*WORDS.values(),)),
        ("window", (*JOBS, *SAID)),
    ]:
        for message in messages(texts):
            found.setdefault(message, []).append(name)
    return found


@click.command()
@click.argument("code")
def main(code: str) -> None:
    """Write the catalogue for this language, such as it or pt_BR. What it has translated is kept."""
    if code == languages.ENGLISH or not re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", code):
        raise click.BadParameter("give the code of a language other than English, such as it or pt_BR.")
    path, template = languages.FOLDER / f"{code}.po", Catalog()
    for message, places in wanted().items():
        template.add(message, auto_comments=[", ".join(dict.fromkeys(places))])
    kept = Catalog(code, header_comment=f"# Spit in {languages.own_name(code)}.", fuzzy=False)
    if path.exists():
        languages.catalogue(code)  # which names any mistake, before it could be lost
        kept = read_po(io.StringIO(languages.text_in(path)))
    kept.update(template, no_fuzzy_matching=True)
    body = io.BytesIO()
    write_po(body, kept, width=110, omit_header=True)
    heading = f'msgid ""\nmsgstr ""\n"Language: {code}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"'
    write_whole(path, f"{kept.header_comment}\n{heading}\n\n".encode() + body.getvalue().rstrip() + b"\n")
    missing = wanted().keys() - languages.catalogue(code).keys()
    click.echo(f"Wrote {path}. {len(missing)} of its {len(template)} messages are still to translate.")


if __name__ == "__main__":
    main()
