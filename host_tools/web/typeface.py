"""The art's own lettering as a font, so that the page's words and the cards are in one typeface."""

import base64
import cmath
import io
import json
import unicodedata
from itertools import pairwise

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph, flagOverlapSimple

from host_tools.art.lettering import SMALL, Point, skeleton
from host_tools.art.strokes import ABOVE, BELOW, STROKES

EM, CAPITAL, ASCENT, DESCENT = 400, 284, 384, 100  # in the font's units, with a capital midway down its line
PENS = {"100 599": 38, "600 900": 54}  # the width of the pen for each range of CSS weights
SPACING, SPACE = 37, 118
OPEN_LEFT, OPEN_RIGHT, TUCK = "AJTVWYfjtvw", "AFLPTVWYfrvw", 11  # letters that leave a gap of their own
CORNER = 0.5  # radians. A stroke that turns further at once is drawn as two
ROUND_END = 0.414 + 1j, 1 + 0.414j, 1 - 0.414j, 0.414 - 1j, -1j  # the curve from one side to the other
ACCENTS = ABOVE | BELOW
DOTLESS = {"i": "\N{LATIN SMALL LETTER DOTLESS I}"}
# The signs that only the page's own words have.
SIGNS = {
    '"': "0,10 0,7.5; 3,10 3,7.5",
    "(": "2,10.6 q-1.6,4.5,2,-1.6",
    ")": "0,10.6 q3.6,4.5,0,-1.6",
    "=": "0,6.6 5,6.6; 0,3 5,3",
    "«": "2,6 0,3.6 2,1.2; 5.4,6 3.4,3.6 5.4,1.2",
    "»": "0,6 2,3.6 0,1.2; 3.4,6 5.4,3.6 3.4,1.2",
    "“": "0,10 0.8,7.6; 3,10 3.8,7.6",
    "”": "0.8,10 0,7.6; 3.8,10 3,7.6",
    "„": "0.8,0.5 0,-2; 3.8,0.5 3,-2",
}
Path = list[Point]


def script() -> bytes:
    """A module that gives the page the font. In the page itself, a first visit would fetch it twice."""
    fonts = {weight: base64.b64encode(font(pen)).decode() for weight, pen in PENS.items()}
    return f"""for (const [weight, font] of Object.entries({json.dumps(fonts)})) {{
  const face = new FontFace('Spit', `url(data:font/woff;base64,${{font}})`, {{ weight }});
  document.fonts.add(face);
  face.load().catch(() => {{}}); // now, so that the first page is measured in it. A browser may refuse fonts
}}
""".encode()


def font(pen: int) -> bytes:
    """The font for a pen of this width, as WOFF. Each glyph's name is its character."""
    unit, margin = (CAPITAL - pen) / 10, (pen + SPACING) / 2
    across = (CAPITAL - pen / 2) / 10.4  # a wider pen takes less from the width, or the bowls would fill in
    letters = {char: strokes for char, strokes in (STROKES | SIGNS).items() if char > " "}
    glyphs, widths = {name: _glyph([], 0) for name in (".notdef", " ")}, {}
    for char in letters:
        left, right = (margin - TUCK * (char in side) for side in (OPEN_LEFT, OPEN_RIGHT))
        paths = [
            [(left + x * across, pen / 2 + y * unit) for x, y in path] for path in skeleton(char, letters)
        ]
        glyphs[char], widths[char] = (
            _glyph(paths, pen),
            round(right + max(x for path in paths for x, _ in path)),
        )
    for accent in ACCENTS:
        paths = [[(x * across, y * 1.5 * unit) for x, y in path] for path in skeleton(accent, ACCENTS)]
        glyphs[accent] = _glyph(paths, pen * (0.9 if len(paths[0]) == 1 else 0.7))
    for char in map(chr, range(0xC0, 0x180)):
        parts = unicodedata.normalize("NFD", char)
        letter, accent = parts[0], parts[1:]
        if letter in letters and accent in ACCENTS:
            top = 10 if letter.isupper() or letter in "bdfhklt" else SMALL
            rise = top * unit + 1.7 * pen if accent in ABOVE else -1.5 * unit
            letter, both = DOTLESS.get(letter, letter) if accent in ABOVE else letter, TTGlyphPen(glyphs)
            both.addComponent(letter, (1, 0, 0, 1, 0, 0))
            both.addComponent(accent, (1, 0, 0, 1, widths[letter] // 2, round(rise)))
            glyphs[char], widths[char] = both.glyph(), widths[letter]
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(char): char for char in (" ", *widths)})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (widths.get(name, SPACE), glyphs[name].xMin) for name in glyphs})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupOS2(usWinAscent=ASCENT, usWinDescent=DESCENT, fsType=0)
    builder.setupNameTable({"familyName": "Spit", "styleName": "Regular"})
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=1 << 31, modified=1 << 31)  # any fixed date, so that two builds are alike
    builder.font.flavor, file = "woff", io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _glyph(paths: list[Path], pen: float) -> Glyph:
    """Outlines the strokes clockwise: up one side of each, round its end, and back down the other."""
    outline = TTGlyphPen(None)
    for run in (run for path in paths for run in _smooth_runs(path)):
        radius = pen * (0.5 if len(run) > 1 else 0.58)  # a dot looks smaller than it is
        for back, side in enumerate((run, run[::-1])):
            steps = [(end - start) / abs(end - start) for start, end in pairwise(side)] or [1 - 2 * back]
            ways = [steps[0], *(one + other for one, other in pairwise(steps)), steps[-1]]
            edge = [point + way / abs(way) * 1j * radius for point, way in zip(side, ways, strict=False)]
            if not back:
                outline.moveTo(_pair(edge[0]))
            for point in edge[1:]:
                outline.lineTo(_pair(point))
            outline.qCurveTo(*(_pair(side[-1] + steps[-1] * point * radius) for point in ROUND_END))
        outline.closePath()
    glyph = outline.glyph()
    if paths:
        glyph.flags[0] |= flagOverlapSimple
    return glyph


def _smooth_runs(path: Path) -> list[list[complex]]:
    points = [complex(*point) for point in path]
    runs = [points[:1]]
    for start, end in pairwise(points):
        if len(runs[-1]) > 1 and abs(cmath.phase((end - start) / (start - runs[-1][-2]))) > CORNER:
            runs.append([start])
        runs[-1].append(end)
    return runs


def _pair(point: complex) -> Point:
    return point.real, point.imag
