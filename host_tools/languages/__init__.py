"""The translations: one gettext catalogue for each language, in this folder and named by its code."""

import functools
import io
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from host_tools.catalogue import said
from host_tools.errors import Failure
from host_tools.text import lookalike, read_typed

FOLDER = Path(__file__).parent
ENGLISH = "en"
MAX_BYTES = 1 << 20
BLANK = re.compile(r"\{(\w+)\}")
_SPELT_OUT = re.compile(r"\S( \S)+")
# What a keyboard or an editor puts in place of a sign that the lettering has.
_PLAINLY = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u2010": "-", "\u2011": "-", "\u2026": "...", "\xa0": " ", "\u202f": " "}
)


class Unshowable(Failure):
    """These words cannot be drawn, or do not fit."""

    def __init__(self, message: str, text: str) -> None:
        super().__init__(message)
        self.text = text


@dataclass(frozen=True)
class Translation:
    text: str
    where: str  # its file and line


def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("[!.]*.po"))]


def code_for(given: str) -> str | None:
    """It takes a locale too, such as es-MX or de_AT.UTF-8."""
    known, wanted = {code.lower(): code for code in codes()}, given.strip().lower().replace("-", "_")
    return known.get(wanted.partition(".")[0]) or known.get(wanted.partition("_")[0])


def own_name(code: str) -> str:
    """What its speakers call it."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).display_name or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[0].upper() + name[1:]


def plainly(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_PLAINLY)


def catalogue(code: str) -> dict[str, Translation]:
    """By the English. What is empty or marked fuzzy is left out, and so stays in English."""
    path = FOLDER / f"{code}.po"
    return {} if code == ENGLISH else _read(path, text_in(path))


def files(*wanted: str) -> list[Path]:
    return [FOLDER / f"{code}.po" for code in wanted if code != ENGLISH]


def text_in(path: Path) -> str:
    return read_typed(path, "catalogue", MAX_BYTES)


@functools.cache
def _read(path: Path, content: str) -> dict[str, Translation]:
    from babel.messages.pofile import PoFileError, read_po  # which English need not wait for

    try:
        messages = read_po(io.StringIO(content), abort_invalid=True)
    except PoFileError as error:
        why = lookalike(error.line) or f"this is not gettext: {error.line}"
        raise Failure(f"{path}, line {error.lineno + 1}: {why}") from error
    except ValueError as error:
        raise Failure(f"{path} has a heading that cannot be read ({error}).") from error
    found = {}
    for message in messages:
        english, text, where = message.id, message.string, f"{path}, line {message.lineno}"
        if isinstance(english, str) and isinstance(text, str) and english and text and not message.fuzzy:
            blanks = sorted(BLANK.findall(english))
            if sorted(BLANK.findall(text)) != blanks:
                wanted = ", ".join(f"{{{blank}}}" for blank in blanks) or "none"
                raise Failure(f'{where}: "{text}" must have the same blanks as the English: {wanted}.')
            if _SPELT_OUT.fullmatch(english) and not (
                _SPELT_OUT.fullmatch(text) and len(text) == len(english)
            ):
                raise Failure(
                    f'{where}: "{text}" must be {len(english.split())} letters, with spaces between.'
                )
            found[english] = Translation(plainly(text), where)
    return found


def for_the_firmware(number: int, text: str) -> str:
    """It fills a phrase's blanks in the English order, so any that have changed places are numbered."""
    if not BLANK.search(text) or (order := BLANK.findall(said(number))) == BLANK.findall(text):
        return BLANK.sub("{}", text)
    return BLANK.sub(lambda blank: f"{{{order.index(blank[1])}}}", text)
