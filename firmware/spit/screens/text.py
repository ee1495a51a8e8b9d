"""The pages' words, looked up by number and drawn from a strip of glyphs. Too slow for use in play.

`pictures.PHRASES` holds where each phrase starts, and then the phrases. `pictures.GLYPHS` holds each glyph's
width, its first run, and then the runs. Those are LONG, and have a shade in place of a colour, low byte
first. They go by columns, so a line is its glyphs end to end.
"""

from __future__ import annotations

from array import array

from micropython import const

from spit.catalogue import words
from spit.catalogue.pictures import GLYPHS, PHRASES, SMALL_GLYPHS
from spit.screens.colours import CREAM, FELT
from spit.screens.panel import HEIGHT, WIDTH, rgb565
from spit.screens.stream import MOST_BYTES, SHADES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.pages import Phrase
    from spit.screens.panel import Panel

FIRST_GLYPH = const(28)  # four arrows, printable ASCII, and from U+0080 any other letters that are needed
_LEAD = const(0xC2)  # in UTF-8, before the code of each of those
RUN_BYTES = const(4)

FROM_LEFT = const(0)
CENTRED = const(1)
FROM_RIGHT = const(2)


class Text:
    def __init__(self, panel: Panel, glyphs: int = GLYPHS) -> None:
        self._panel, art = panel, panel.art
        count = panel.find(PHRASES)[WIDTH]
        self._phrases, self._phrase_at = art.tell(), array("H", art.read(2 * count + 2))
        count, self.height = panel.find(glyphs)[WIDTH : HEIGHT + 1]
        self._widths = bytes(FIRST_GLYPH) + art.read(count) + bytes(_LEAD + 1 - FIRST_GLYPH - count)
        self._starts = array("H", art.read(2 * count + 2))
        self._runs = art.tell()
        self._blends: dict[tuple[int, int], list[int]] = {}

    def smaller(self) -> Text:
        return Text(self._panel, SMALL_GLYPHS)

    def spell(self, phrase: Phrase) -> bytes:
        """A phrase's text in UTF-8, which a board handles far more quickly than a string."""
        if isinstance(phrase, str):
            return phrase.encode()
        is_plain = isinstance(phrase, int)
        word = (phrase if is_plain else phrase[0]) - words.FIRST  # type: ignore[index, operator]
        art, start = self._panel.art, self._phrase_at[word]
        art.seek(self._phrases + start)
        spelt = art.read(self._phrase_at[word + 1] - start)
        return spelt if is_plain else spelt.decode().format(*map(self.say, phrase[1:])).encode()  # type: ignore[index]

    def say(self, phrase: Phrase) -> str:
        return self.spell(phrase).decode()

    def width(self, phrase: Phrase) -> int:
        return self._measure(self.spell(phrase))

    def draw(
        self,
        phrase: Phrase,
        x: int,
        y: int,
        ink: int = CREAM,
        paper: int = FELT,
        align: int = CENTRED,
        room: int = 9999,
    ) -> int:
        """Draws one line with its top at y, and returns its width.

        It is cut short to its room, as a long name from a theme may be. The build checks that all else fits.
        """
        line = self.spell(phrase)
        width = self._measure(line)
        while line and width > room:
            line = line.decode()[:-1].encode()
            width = self._measure(line)
        panel, widths, starts, height = self._panel, self._widths, self._starts, self.height
        art, buffer, inks, most = (
            panel.art,
            panel.buffer,
            self._blend(ink, paper),
            panel.most_pixels // height,
        )
        x -= width * align // 2
        size = columns = 0
        for code in line:
            if code != _LEAD:
                first = starts[code - FIRST_GLYPH]
                more = RUN_BYTES * (starts[code - FIRST_GLYPH + 1] - first)
                if size + more > MOST_BYTES or columns + widths[code] > most:
                    panel.write(x, y, columns, height, size, inks)
                    x, size, columns = x + columns, 0, 0
                art.seek(self._runs + RUN_BYTES * first)
                size += art.readinto(buffer[size:], more)  # type: ignore[call-arg]
                columns += widths[code]
        if columns:
            panel.write(x, y, columns, height, size, inks)
        return width

    def _measure(self, line: bytes) -> int:
        widths, width = self._widths, 0
        for code in line:
            width += widths[code]
        return width

    def _blend(self, ink: int, paper: int) -> list[int]:
        """The colour of each shade from paper to ink, with its two bytes swapped."""
        key = ink, paper
        if key not in self._blends:
            ink, paper = self._panel.themed(ink), self._panel.themed(paper)
            colours = [rgb565(_mix(paper, ink, shade)) for shade in range(SHADES)]
            self._blends[key] = [colour >> 8 | colour << 8 & 0xFF00 for colour in colours]
        return self._blends[key]


def _mix(paper: int, ink: int, thirds: int) -> int:
    red_and_blue = (paper & 0xFF00FF) * (3 - thirds) + (ink & 0xFF00FF) * thirds
    green = (paper & 0xFF00) * (3 - thirds) + (ink & 0xFF00) * thirds
    return (red_and_blue >> 16) // 3 << 16 | green // 3 & 0xFF00 | (red_and_blue & 0xFFFF) // 3
