"""`python -m host_tools.languages CODE` starts a catalogue, or brings one up to date with the English."""

import re
from dataclasses import replace
from pathlib import Path

import click

from host_tools import languages
from host_tools.art.theme.palette import HUE_NAMES
from host_tools.languages import catalogue, po
from host_tools.languages.wording import messages
from host_tools.plumbing.files import write_whole
from host_tools.web.page_words import WORDS
from host_tools.window.navigator import SAID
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
    """Write the catalogue for a language, such as it or pt_BR, or at a path, such as it.po.

    What it has translated is kept.
    """
    path = Path(code) if code.lower().endswith(".po") else languages.FOLDER / f"{code}.po"
    code = path.stem if code.lower().endswith(".po") else code
    if code == languages.ENGLISH or not re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", code):
        raise click.BadParameter("give the code of a language other than English, as in it or pt_BR.po.")
    entries = []
    if path.exists():
        languages.load(path)  # which names any mistake, before anything is written
        entries = po.entries(path.read_bytes(), str(path))
    old = {entry.english: entry for entry in entries if entry.is_simple}
    heading = old.pop("", po.Entry([f"# Spit in {languages.own_name(code)}."], texts=[f"Language: {code}\n"]))
    fields = [line for line in heading.texts[0].splitlines() if not line.startswith("Content-Type:")]
    heading.texts = ["\n".join([*fields, "Content-Type: text/plain; charset=utf-8", ""])]
    current = [heading]
    for message, places in wanted().items():
        entry = old.pop(message, po.Entry([], english=message, texts=[""]))
        theirs = [line for line in entry.comments if not line.startswith("#.")]
        entry.comments = sorted([*theirs, "#. " + ", ".join(dict.fromkeys(places))], key=_in_order)
        entry.is_obsolete = False
        current.append(entry)
    unused = [*old.values(), *(entry for entry in entries if not entry.is_simple)]
    retired = [replace(entry, is_obsolete=True) for entry in unused if any(entry.texts)]
    write_whole(path, "\n".join(map(po.written, current + retired)).encode())
    missing = wanted().keys() - languages.load(path).translations.keys()
    click.echo(f"Wrote {path}. {len(missing)} of its {len(current) - 1} messages are still to translate.")


def _in_order(comment: str) -> int:
    """Sorts comments: a translator's own, then where it is used, and then its flags."""
    return "#.:,".find(comment[1:2] or " ")


if __name__ == "__main__":
    main()
