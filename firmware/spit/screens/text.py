"""The pages' words, looked up by number and drawn from a strip of glyphs. Too slow for use in play.

`pictures.PHRASES` holds where each phrase starts, and then the phrases. `pictures.GLYPHS` holds each glyph's
width, where its spots start, and then the spots. They go by columns, so a line is its glyphs end to end.
"""

from __future__ import annotations

from array import array
from struct import pack_into, unpack

from micropython import const

from spit.catalogue import words
from spit.catalogue.pictures import GLYPHS, PHRASES, SMALL_GLYPHS
from spit.screens.canvas import rgb565
from spit.screens.colours import CREAM, FELT
from spit.screens.panel import HEIGHT, SIDEWAYS, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.pages import Said
    from spit.screens.panel import Panel

FIRST_GLYPH = const(28)  # four arrows, printable ASCII, and from U+0080 any other letters that are needed
_LEAD = const(0xC2)  # in UTF-8, before the code of each of those
SHADES = const(4)  # from the paper to the ink

FROM_LEFT = const(0)
CENTRED = const(1)
FROM_RIGHT = const(2)


class Text:
    def __init__(self, panel: Panel, glyphs: int = GLYPHS) -> None:
        self._panel, art = panel, panel.art
        panel.find(PHRASES)
        self._phrases = art.tell()
        count, self.height = panel.find(glyphs)[WIDTH : HEIGHT + 1]
        self._widths, self._starts = art.read(count), array("I", art.read(4 * count + 4))
        self._spots = art.tell()

    def smaller(self) -> Text:
        return Text(self._panel, SMALL_GLYPHS)

    def say(self, said: Said) -> str:
        if isinstance(said, str):
            return said
        word, fills = (said, ()) if isinstance(said, int) else (said[0], said[1:])
        art = self._panel.art
        art.seek(self._phrases + 2 * (word - words.FIRST))
        start, end = unpack("<HH", art.read(4))
        art.seek(self._phrases + start)
        return art.read(end - start).decode().format(*[self.say(fill) for fill in fills])

    def fit(self, said: Said, room: int) -> str:
        """Cut short if need be, as a long name from a theme may be. The build checks that all else fits."""
        line = self.say(said)
        while line and self.width(line) > room:
            line = line[:-1]
        return line

    def draw(
        self, said: Said, x: int, y: int, ink: int = CREAM, paper: int = FELT, align: int = CENTRED
    ) -> int:
        """Draws one line with its top at y, and returns its width."""
        panel, canvas, height, glyphs = self._panel, self._panel.canvas, self.height, self._glyphs(said)
        widths, starts, width = self._widths, self._starts, self._measure(glyphs)
        paper, ink = panel.themed(paper), panel.themed(ink)
        for shade in range(SHADES):
            pack_into(">H", canvas.inks, 2 * shade, rgb565(_mix(paper, ink, shade)))
        x, most = x - width * align // 2, min(width, len(canvas.pixels) // height)
        panel.face(panel.facing + SIDEWAYS)
        while glyphs:
            canvas.wash(most * height)
            columns = 0
            while glyphs and columns + widths[glyphs[-1]] <= most:
                glyph = glyphs.pop()
                panel.art.seek(self._spots + starts[glyph])
                canvas.dab(columns * height, starts[glyph + 1] - starts[glyph])
                columns += widths[glyph]
            panel.send(y, x, height, columns, canvas.pixels[: columns * height])
            x += columns
        panel.face(panel.facing - SIDEWAYS)
        return width

    def width(self, said: Said) -> int:
        return self._measure(self._glyphs(said))

    def _glyphs(self, said: Said) -> list[int]:
        """The last comes first."""
        return [code - FIRST_GLYPH for code in reversed(self.say(said).encode()) if code != _LEAD]

    def _measure(self, glyphs: list[int]) -> int:
        return sum([self._widths[glyph] for glyph in glyphs])


def _mix(paper: int, ink: int, thirds: int) -> int:
    red_and_blue = (paper & 0xFF00FF) * (3 - thirds) + (ink & 0xFF00FF) * thirds
    green = (paper & 0xFF00) * (3 - thirds) + (ink & 0xFF00) * thirds
    return (red_and_blue >> 16) // 3 << 16 | green // 3 & 0xFF00 | (red_and_blue & 0xFFFF) // 3
