"""The art for each board that the page can show, and its icon. Painting is slow, so the cache keeps it."""

import contextlib
import hashlib
import io
import json
import lzma
from dataclasses import replace
from pathlib import Path

import click
import PIL
from PIL import Image

from host_tools import art
from host_tools.art import glyphs, posters, words
from host_tools.art.paints import FELT
from host_tools.art.pieces import Piece, art_file
from host_tools.files import write_whole
from host_tools.packing.payload import FIRMWARE
from host_tools.web import runtime
from host_tools.web.inside import tablet
from host_tools.web.packs import runs, squeezed
from host_tools.words import BANNERS, BY_TOUCH, LETTERED, each, in_menus
from spit.boards import Board
from spit.screens import sheets
from spit.screens.layout import Layout

LONGEST = 60_000  # bytes in a piece. Each costs the page a few calls, however long it is
CANVAS = 30_000
UNSPOKEN = sheets.LETTERS, sheets.ROUND  # since alone they would mislead


def packs(boards: dict[str, Board]) -> dict[str, bytes]:
    """Each board's art file, as squeezed runs."""
    sources = [
        Path(__file__),
        Path(__file__).with_name("packs.py"),
        Path(tablet.__file__),
        Path(art.__file__).parents[1] / "words.py",
        *Path(art.__file__).parent.glob("*.py"),
    ]
    sources += [
        path for folder in ("screens", "boards", "rules") for path in (FIRMWARE / folder).glob("*.py")
    ]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sorted(sources))) + PIL.__version__.encode())
    found = {}
    for name, board in boards.items():
        path = runtime.CACHE / f"{name}-{digest.hexdigest()[:12]}.art"
        with contextlib.suppress(OSError, lzma.LZMAError):
            lzma.decompress(content := path.read_bytes())
            found[name] = content
        if name not in found:
            click.echo(f"Painting the art: {name}.", err=True)
            found[name] = squeezed(runs(_painted(board)))
            for stale in runtime.CACHE.glob(f"{name}-*.art"):
                stale.unlink(missing_ok=True)
            write_whole(path, found[name])
    return found


def icon(size: int) -> bytes:
    """The logo, inside the circle that a launcher may cut."""
    logo = posters.logo(Layout(tablet.Tablet("tall"), 0))
    picture = Image.new("RGB", (logo.width * 5 // 4,) * 2, FELT)
    picture.paste(logo, ((picture.width - logo.width) // 2, (picture.height - logo.height) // 2))
    file = io.BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).quantize(64).save(file, "PNG", optimize=True)
    return file.getvalue()


def _painted(board: Board) -> bytes:
    if not isinstance(board, tablet.Tablet):
        (content,) = art.art_files(board).values()
        return content
    pictures = art.pictures(board)
    by_touch = each(BY_TOUCH)
    for number in by_touch.keys() & each(BANNERS):
        pictures[number] = words.worded(Layout(board, 0), number, by_touch[number])
    pictures[sheets.PHRASES] = glyphs.phrases(
        {key: by_touch.get(key, said) for key, said in in_menus().items()}
    )
    pictures.append([Piece(Image.new("L", (1, 1)), content=_spoken())])
    return art_file([[replace(piece, packed=False) for piece in one] for one in pictures], LONGEST, CANVAS)


def _spoken() -> bytes:
    """The last picture is a line of JSON, with what each number says, for a screen reader."""
    said = in_menus() | each(BANNERS, BY_TOUCH)
    said |= {number: text for number, text in each(LETTERED).items() if number not in UNSPOKEN}
    said[sheets.SAY_LOCKED] = said[sheets.SAY_OOPS]
    return json.dumps(said, ensure_ascii=False).encode() + b"\n"
