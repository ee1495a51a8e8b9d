"""A theme: the names, pictures, colours and language that make the game someone's own."""

import base64
import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from PIL import Image

from host_tools import languages
from host_tools.art.paints import Look
from host_tools.art.shapes import rgb
from host_tools.art.theme import palette, photos
from host_tools.languages.catalogue import BY_TOUCH, ON_A_BOARD, SEAT_NAMES
from host_tools.languages.wording import PLAYER_NAMES, Wording, messages
from host_tools.plumbing.errors import Failure
from spit.screens import colours

VERSION = 1
ON_A_DRIVE = "spit-theme.toml"
EMBEDDED = "data:image/webp;base64,"
SEATS = tuple(name.lower() for name in SEAT_NAMES)
PLAYERS = tuple(name.lower() for name in PLAYER_NAMES)


@dataclass(frozen=True)
class Theme:
    """`values` go by their keys in the file, such as "felt" and "fox.name". A picture is a square WebP."""

    values: tuple[tuple[str, str | bytes], ...] = ()
    language: languages.Language = languages.ENGLISH
    where: Callable[[str], str] = field(default=str, compare=False)  # the file and line of a key
    path: Path | None = field(default=None, compare=False)
    has_language: bool = field(default=False, compare=False)  # whether its file names one

    def text(self, key: str) -> str:
        return str(dict(self.values).get(key, ""))

    def mistake(self, key: str, why: str) -> Failure:
        return Failure(f"{self.where(key)}: {why}")

    def in_language(self, language: languages.Language | None) -> "Theme":
        return replace(self, language=language or self.language)

    def colours(self) -> palette.Palette:
        return palette.of(self.text("felt"), self.text("backs"), [self.text(f"{s}.colour") for s in SEATS])

    def colour(self, name: str) -> Any:  # noqa: ANN401
        """One colour, by its name in `spit.screens.colours`."""
        return self.colours().get(name, getattr(colours, name))

    def wording(self) -> Wording:
        """Its language and names. A seat with a new colour and no name is called by that colour."""
        names = {usual: self.text(f"{usual.lower()}.name") for usual in (*SEAT_NAMES, *PLAYER_NAMES)}
        translate = Wording(self.language, {})
        for usual in SEAT_NAMES:
            if (colour := self.text(f"{usual.lower()}.colour")) and not names[usual]:
                names[usual] = translate(palette.name_of(colour))
        return Wording(self.language, names)

    def portraits(self) -> dict[int, Image.Image]:
        """Its pictures, by the player's number, which is from 1."""
        found = {n: dict(self.values).get(f"{player}.picture") for n, player in enumerate(PLAYERS, 1)}
        return {n: photos.opened(content) for n, content in found.items() if isinstance(content, bytes)}

    def look(self) -> Look:
        """All that the painters need of it."""
        changed, wording = self.colours(), self.wording()
        seats = tuple(map(rgb, changed.pop("SEAT_COLOURS", colours.SEAT_COLOURS)))
        given: dict[str, Any] = {name.lower(): rgb(colour) for name, colour in changed.items()}
        words, by_touch = wording.each(*ON_A_BOARD), wording.each(BY_TOUCH)
        return Look(**given, seats=seats, words=words, by_touch=by_touch, photos=self.portraits())

    def shrunk(self, side: int) -> "Theme":
        """The same theme, with pictures no larger than `side`. Doing it again changes nothing."""
        values = [(k, photos.shrunk(v, side) if isinstance(v, bytes) else v) for k, v in self.values]
        return replace(self, values=tuple(values))

    def as_file(self) -> bytes:
        """A theme file with its pictures, and any catalogue of its own, inside it."""
        lines = ["# `spit flash` keeps this theme until it is given another.", f"version = {VERSION}"]
        language = self.language
        if isinstance(language, languages.OwnCatalogue):
            drawn = [palette.HUE_NAMES, *(said for table in ON_A_BOARD for said in table.values())]
            language = languages.embedded(language, (each for said in drawn for each in messages(said)))
        for key, value in [("language", language), *self.values]:
            text = value if isinstance(value, str) else EMBEDDED + base64.b64encode(value).decode()
            lines.append(f"{key} = {json.dumps(text, ensure_ascii=False)}")
        return "\n".join([*lines, ""]).encode()


PLAIN = Theme()
