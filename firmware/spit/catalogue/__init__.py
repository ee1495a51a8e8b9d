"""Names each word, picture and sound once. Each call gives the next number, and notes what it stands for.

The firmware uses only the numbers, and the host paints the art from the notes. A board runs none of this:
the build puts the numbers in its place.
"""

from __future__ import annotations


class Entry:
    def __init__(self, kind: str, number: int, count: int, texts: tuple[str, ...], by_touch: str) -> None:
        """Notes one entry, which has `count` numbers from `number` on."""
        self.kind, self.number, self.count, self.texts, self.by_touch = kind, number, count, texts, by_touch


class Catalogue:
    def __init__(self, first: int = 0) -> None:
        self.entries: list[Entry] = []
        self._next = first

    def word(self, *texts: str, by_touch: str = "") -> int:
        """Adds words for the pages. A browser says `by_touch` instead, if that is given."""
        return self._add("word", len(texts), texts, by_touch)

    def banner(self, *texts: str, by_touch: str = "") -> int:
        """Adds words that the table says. They are painted as a picture, and narrowed a little if need be."""
        return self._add("banner", len(texts), texts, by_touch)

    def picture(self, count: int = 1, says: str | tuple[str, ...] = ()) -> int:
        """Adds so many pictures. `says` is any words that the painter letters on them."""
        return self._add("picture", count, (says,) if isinstance(says, str) else says)

    def sound(self, *tunes: str) -> int:
        return self._add("sound", len(tunes), tunes)

    def _add(self, kind: str, count: int, texts: tuple[str, ...], by_touch: str = "") -> int:
        self.entries.append(Entry(kind, self._next, count, texts, by_touch))
        self._next += count
        return self._next - count
