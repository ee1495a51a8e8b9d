"""The translations: one gettext catalogue for each language, in this folder and named by its code."""

import base64
import functools
import re
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from host_tools.languages import po
from host_tools.languages.catalogue import said
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.text import content_of

FOLDER = Path(__file__).parent
ENGLISH = "en"
EMBEDDED = "data:application/zlib;base64,"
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


@dataclass(frozen=True)
class OwnCatalogue:
    """A catalogue from a translator's own file, or from the copy that a drive keeps."""

    translations: Mapping[str, Translation] = field(hash=False)
    path: Path | None = None

    def __str__(self) -> str:
        return f"from {self.path.name if self.path else 'a catalogue of your own'}"


Language = str | OwnCatalogue  # a code, for one that comes with Spit


def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("[!.]*.po"))]


def code_for(given: str) -> str | None:
    """The code of the language that is meant, also by a locale such as es-MX or de_AT.UTF-8."""
    known, wanted = {code.lower(): code for code in codes()}, given.strip().lower().replace("-", "_")
    return known.get(wanted.partition(".")[0]) or known.get(wanted.partition("_")[0])


def own_name(code: str) -> str:
    """What a language's speakers call it."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).display_name or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[0].upper() + name[1:]


def plainly(text: str) -> str:
    """Replaces curly quotes and the like with the signs that the lettering has."""
    return unicodedata.normalize("NFC", text).translate(_PLAINLY)


def translations(language: Language) -> Mapping[str, Translation]:
    """A language's translations, by the English. An empty or fuzzy one is left out."""
    if isinstance(language, OwnCatalogue):
        return language.translations
    return {} if language == ENGLISH else load(FOLDER / f"{language}.po").translations


def files(*wanted: Language) -> list[Path]:
    """The catalogues of those of these languages that come with Spit."""
    return [FOLDER / f"{code}.po" for code in wanted if isinstance(code, str) and code != ENGLISH]


def load(path: Path) -> OwnCatalogue:
    return OwnCatalogue(_read(content_of(path, "catalogue", po.MAX_BYTES), str(path)), path.absolute())


def embedded(own: OwnCatalogue, wanted: Iterable[str]) -> str:
    """Packs a catalogue for a drive's theme file, without its heading, which may name people."""
    kept = sorted(own.translations.keys() & set(wanted))
    text = "".join(
        po.written(po.Entry([], english=each, texts=[own.translations[each].text])) for each in kept
    )
    return EMBEDDED + base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def unembedded(text: str) -> OwnCatalogue:
    try:
        packed, unpacker = base64.b64decode(text.removeprefix(EMBEDDED), validate=True), zlib.decompressobj()
        own = OwnCatalogue(_read(unpacker.decompress(packed, po.MAX_BYTES), "the theme's catalogue"))
        if unpacker.eof:
            return own
    except (ValueError, zlib.error, Failure):
        pass
    raise ValueError("the catalogue inside it is damaged")


@functools.cache
def _read(content: bytes, name: str) -> dict[str, Translation]:
    found = {}
    for entry in po.entries(content, name):
        english, text, where = entry.english, entry.texts[0], f"{name}, line {entry.line}"
        if english and text and entry.is_simple and not (entry.is_fuzzy or entry.is_obsolete):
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
    """Turns named blanks into `{}`, or numbers them if they are not in the English order."""
    if not BLANK.search(text) or (order := BLANK.findall(said(number))) == BLANK.findall(text):
        return BLANK.sub("{}", text)
    return BLANK.sub(lambda blank: f"{{{order.index(blank[1])}}}", text)
