"""Turns a table of English words into a language, with a theme's names in place of the usual ones."""

import re
from collections.abc import Iterator, Mapping

from host_tools import languages
from host_tools.languages import catalogue
from spit.catalogue import words

PLAYER_NAMES = catalogue.WORDS[words.NAME][2:]
_NAME = re.compile(rf"\b({'|'.join((*catalogue.SEAT_NAMES, *PLAYER_NAMES))})\b")
_NAME_BLANKS = ("{Name}", "{Other}")
_ARROWS = "\x1c\x1d\x1e\x1f", "↑→↓←"  # as the lettering has them, and as a catalogue does


def messages(said: tuple[str, ...]) -> Iterator[str]:
    """The messages by which a catalogue translates these words."""
    if _is_spelt_out(said):
        yield " ".join(said)
        return
    for text in said:
        message = text if _NAME.fullmatch(text) else _without_names(text)[0]
        if re.search("[A-Za-z]", languages.BLANK.sub("", message)) and message != "SPIT":
            yield message


def _is_spelt_out(said: tuple[str, ...]) -> bool:
    """Whether these are one word's letters, each for a card or a bar, and so translated together."""
    return all(len(text) == 1 for text in said) and said[0].isalpha()


def _without_names(text: str) -> tuple[str, dict[str, str]]:
    blanks = dict(zip(dict.fromkeys(_NAME.findall(text)), _NAME_BLANKS, strict=False))
    return _NAME.sub(lambda name: blanks.get(name[0], name[0]), text).translate(
        str.maketrans(*_ARROWS)
    ), blanks


class Wording:
    def __init__(self, language: languages.Language, names: Mapping[str, str]) -> None:
        """`names` has what to call a seat or a player, by its usual name."""
        self._catalogue, self._names = languages.translations(language), names
        self.sources: dict[str, str] = {}  # the file and line of each translation that has been given out

    def __call__(self, english: str) -> str:
        if _NAME.fullmatch(english):
            return self._names.get(english) or self._translated(english)
        message, blanks = _without_names(english)
        text = self._translated(message).translate(str.maketrans(_ARROWS[1], _ARROWS[0]))
        for name, blank in blanks.items():
            text = text.replace(blank, self(name))
        if message in self._catalogue:
            self.sources[text] = self._catalogue[message].where
        return text

    def each(self, *tables: catalogue.Table) -> dict[int, str]:
        """As `catalogue.each`, in this wording."""
        return catalogue.each(
            *({first: self._each(said) for first, said in table.items()} for table in tables)
        )

    def _each(self, said: tuple[str, ...]) -> tuple[str, ...]:
        if not _is_spelt_out(said):
            return tuple(map(self, said))
        text = self(" ".join(said))
        self.sources |= dict.fromkeys(text.split(), self.sources.get(text, ""))
        return tuple(text.split())

    def _translated(self, message: str) -> str:
        if found := self._catalogue.get(message):
            self.sources[found.text] = found.where
        return found.text if found else message
