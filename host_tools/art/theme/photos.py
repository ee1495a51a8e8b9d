"""Makes a small square portrait from a photo or a drawing, as a camera or a program saved it."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from types import ModuleType
from typing import BinaryIO

from PIL import ExifTags, Image, ImageFile, ImageOps, PngImagePlugin, UnidentifiedImageError

SIDE = 384  # enough for the page, whose pictures are the largest
MOST_PIXELS = 64_000_000  # that are decoded. A JPEG is decoded at as little as an eighth of its width
PAPER = (255, 248, 232)  # behind whatever is transparent
HEAD_ROOM = (0.5, 0.3)  # a face is usually above the middle of a tall photo
_UPRIGHT = {  # by the value of a camera's orientation tag
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def portrait(file: BinaryIO) -> bytes:
    """Makes a square WebP with none of the photo's tags. A ValueError says what is wrong with the file."""
    with (
        warnings.catch_warnings(),
        _setting(Image, "MAX_IMAGE_PIXELS", None),  # which a phone's photo can be over
        _setting(PngImagePlugin, "MAX_TEXT_CHUNK", PngImagePlugin.MAX_TEXT_MEMORY),  # an editor's history
    ):
        warnings.simplefilter("ignore")  # of a camera's odd tags
        with _blaming_the_file(), _setting(ImageFile, "LOAD_TRUNCATED_IMAGES", True):  # skips broken notes
            photo = Image.open(file, formats=("JPEG", "PNG", "WEBP"))
            photo.draft("RGB", (2 * SIDE, 2 * SIDE))
        if photo.width * photo.height > MOST_PIXELS:
            raise ValueError(f"has over {MOST_PIXELS // 10**6} million pixels. Save it smaller")
        with _blaming_the_file():
            photo.load()
        if photo.format == "WEBP" and photo.mode == "RGB" and photo.width == photo.height <= SIDE:
            file.seek(0)
            if _is_bare(content := file.read()):  # as on a drive, where it must not wear with use
                return content
        upright = _upright(photo)
    if upright.mode.startswith("I"):  # sixteen bits of grey
        upright = upright.convert("I").point(lambda level: level / 257).convert("L")
    square = ImageOps.fit(upright.convert("RGBA"), (SIDE, SIDE), Image.Resampling.LANCZOS, 0, HEAD_ROOM)
    paper = Image.new("RGB", square.size, PAPER)  # which has none of the photo's tags, such as its place
    paper.paste(square, mask=square)
    return _saved(paper, 95)


@contextlib.contextmanager
def _setting(module: ModuleType, name: str, value: object) -> Iterator[None]:
    """Changes one of Pillow's limits for a while, since those hold for the whole program."""
    usual = getattr(module, name)
    setattr(module, name, value)
    try:
        yield
    finally:
        setattr(module, name, usual)


@contextlib.contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError:
        raise ValueError("is not a JPEG, a PNG or a WebP. Save it as one of those") from None
    except Exception as error:  # Pillow raises many kinds
        raise ValueError("is damaged or cut short. Save it afresh from a program that shows it") from error


def _is_bare(webp: bytes) -> bool:
    """Whether the file is one chunk of pixels, with no other before or after it."""
    size = int.from_bytes(webp[16:20], "little")
    return webp[12:16] in (b"VP8 ", b"VP8L") and len(webp) == 20 + size + size % 2


def _upright(photo: Image.Image) -> Image.Image:
    """Turns a photo as its tag says. `ImageOps.exif_transpose` would fail on any other tag that is odd."""
    try:
        turn = _UPRIGHT[int(photo.getexif()[ExifTags.Base.Orientation])]
    except Exception:  # it has no such tag, or none that can be read
        return photo
    return photo.transpose(turn)


def opened(content: bytes) -> Image.Image:
    return Image.open(io.BytesIO(content)).convert("RGB")


def shrunk(content: bytes, side: int) -> bytes:
    picture = opened(content)
    if picture.width <= side:
        return content
    return _saved(picture.resize((side, side), Image.Resampling.LANCZOS), 80)


def _saved(picture: Image.Image, quality: int) -> bytes:
    file = io.BytesIO()
    picture.save(file, "WEBP", quality=quality)
    return file.getvalue()
