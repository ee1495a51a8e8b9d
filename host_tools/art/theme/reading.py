"""Reads a theme file, and names each mistake by its line. docs/themes.md defines the format."""

import base64
import bisect
import difflib
import io
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli

from host_tools import languages
from host_tools.art.lettering import can_letter
from host_tools.art.theme import EMBEDDED, PLAYERS, SEATS, VERSION, Theme, palette, photos
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.text import content_of, lookalike, typed

MAX_BYTES = 256 << 10
MAX_LINES = 500
LONGEST_NAME = 24  # more than any panel has room for
KEYS = (
    *("version", "language", "felt", "backs"),
    *(f"{seat}.{key}" for seat in SEATS for key in ("colour", "name")),
    *(f"{player}.{key}" for player in PLAYERS for key in ("name", "picture")),
)


def load(path: Path) -> Theme:
    theme = parse(content_of(path, "theme", MAX_BYTES), str(path), path.parent)
    return replace(theme, path=path.absolute())


def parse(content: bytes, name: str, folder: Path | None) -> Theme:
    """Reads a theme, and looks for its pictures from `folder`. With no folder, it may name no file."""
    file = _File(typed(content, name, "theme", MAX_BYTES), name)
    given: dict[str, object] = {}
    for key, value in _flat(file.tables):
        if given.setdefault(key, value) != value:
            raise file.mistake(key, f"{key[:40]} is given again further down, spelt another way.")
    version = given.pop("version", VERSION)
    if type(version) is not int or version < 1:
        raise file.mistake("version", f"the version must be {VERSION}, with no quotes.")
    if version > VERSION:
        raise file.mistake("version", f"this theme has version {version}, and needs a newer Spit.")
    values: dict[str, Any] = {}
    for key, value in given.items():
        try:
            values[key] = _value(key, value, folder)
        except ValueError as error:
            raise file.mistake(key, f"{error}.") from error
    language = values.pop("language", "")
    in_order = tuple((key, values[key]) for key in KEYS if key in values)
    theme = Theme(in_order, language or languages.ENGLISH, file.where, has_language=bool(language))
    for keys, why in palette.clashes(theme.colours(), [f"{seat}.colour" for seat in SEATS]):
        if blamed := [key for key in keys if key in values]:
            raise file.mistake(blamed[0], why)
    _require_different_names(theme.in_language(languages.ENGLISH))
    return theme


class _File:
    def __init__(self, text: str, name: str) -> None:
        self._name, self._lines = name, io.StringIO(text).readlines()
        if len(self._lines) > MAX_LINES:
            raise Failure(f"{name} is over {MAX_LINES} lines, so it is not a theme.")
        try:
            self.tables = tomli.loads(text)
        except tomli.TOMLDecodeError as error:
            number = min(error.lineno, len(self._lines))
            line = self._lines[number - 1]
            cure = "Write a path with / and not \\" if "\\" in line else 'Write key = "text"'
            why = lookalike(line) or f"this is not TOML ({error.msg}). {cure}"
            raise Failure(f"{name}, line {number}: {why}.") from error
        except (RecursionError, ValueError) as error:
            raise Failure(f"{name} is not a theme ({error}).") from error

    def where(self, key: str) -> str:
        """A key's file and line. TOML's readers keep no places, so it finds how many lines give that key."""
        line = bisect.bisect(range(len(self._lines)), False, key=lambda count: key in self._keys_by(count))
        return f"{self._name}, line {line}"

    def mistake(self, key: str, why: str) -> Failure:
        return Failure(f"{self.where(key)}: {why}")

    def _keys_by(self, count: int) -> list[str]:
        """The keys in so many lines, and in the rest of any value that they leave open."""
        while True:
            try:
                return [key for key, _ in _flat(tomli.loads("".join(self._lines[:count])))]
            except tomli.TOMLDecodeError:
                count += 1


def _flat(tables: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """Yields each dotted key and its value. Keys are in lower case, and "color" becomes "colour"."""
    for name, value in tables.items():
        if isinstance(value, dict) and name.lower() in (*SEATS, *PLAYERS):
            for key, inner in value.items():
                yield f"{name}.{key}".lower().replace(".color", ".colour"), inner
        else:
            yield name.lower(), value


def _value(key: str, value: object, folder: Path | None) -> bytes | languages.Language:
    if key not in KEYS:
        raise ValueError(_unknown(key))
    kind = key.rpartition(".")[2]
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"{kind} must be some text in quotes")
    text = value.strip()
    if kind == "name":
        return _name(text)
    if kind == "picture":
        return _picture(text, folder)
    if kind == "language":
        if text.startswith(languages.EMBEDDED):
            return languages.unembedded(text)
        if code := languages.code_for(text):
            return code
        raise ValueError(f'"{text[:20]}" is not one of the languages: {", ".join(languages.codes())}')
    try:
        return f"#{palette.number(text):06x}"
    except ValueError:
        raise ValueError(f'"{text[:30]}" is not a colour. Write one like "#2060a0" or "teal"') from None


def _unknown(key: str) -> str:
    table, _, last = key.rpartition(".")
    if key in (*SEATS, *PLAYERS):
        return f"write [{key}] on a line of its own, and its name on the next"
    if table and last in KEYS:
        return f"{last} has to come before the first [heading]"
    beside = [each.rpartition(".")[2] for each in KEYS if each.rpartition(".")[0] == table]
    beside += [] if table else [f"[{each}]" for each in (*SEATS, *PLAYERS)]
    near = difflib.get_close_matches(last[:40], beside, 1)
    advice = f"Perhaps you meant {near[0]}" if near else f"It can have {', '.join(beside)}"
    return f'{f"[{table}]" if table in (*SEATS, *PLAYERS) else "a theme"} has no "{last[:40]}". {advice}'


def _name(text: str) -> str:
    name = languages.plainly(" ".join(text.split()))
    if len(name) > LONGEST_NAME:
        raise ValueError(f'the name "{name[:LONGEST_NAME]}..." does not fit. Shorten it')
    for char in name:
        if not (can_letter(char) and char.isprintable()):
            raise ValueError(f'the name "{name}" cannot be drawn, because the lettering has no "{char}"')
    return name


def _picture(text: str, folder: Path | None) -> bytes:
    shown = "the picture" if text.startswith(EMBEDDED) else f'the picture "{text[:200]}"'
    try:
        if text.startswith(EMBEDDED):
            return photos.portrait(io.BytesIO(base64.b64decode(text.removeprefix(EMBEDDED))))
        if folder is None:
            raise ValueError("is a file, which only a theme that is given with --theme can name")
        path = folder / (Path(text).expanduser() if text.startswith("~/") else text)
        if not path.is_file():
            raise ValueError(f"is not a file. It was looked for at {path.absolute()}")
        with path.open("rb") as file:
            return photos.portrait(file)
    except OSError as error:
        raise ValueError(f"{shown} could not be read ({error.strerror})") from error
    except ValueError as error:
        raise ValueError(f"{shown} {error}") from error


def _require_different_names(theme: Theme) -> None:
    say = theme.wording()
    for group in SEATS, PLAYERS:
        called = {each: say(each.title()) for each in group}
        for each, name in reversed(called.items()):
            given = [key for key in (f"{each}.name", f"{each}.colour") if theme.text(key)]
            if given and list(called.values()).count(name) > 1:
                raise theme.mistake(
                    given[0], f'two would be called "{name}". Give [{each}] a name of its own.'
                )
