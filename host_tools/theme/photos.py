"""Makes a small square portrait from a photo or a drawing, as a camera or a program saved it."""

import io
import warnings
from typing import BinaryIO

from PIL import Image, ImageOps, UnidentifiedImageError

SIDE = 384  # enough for the page, whose pictures are the largest
MOST_PIXELS = 64_000_000  # that are decoded. A JPEG is decoded at as little as an eighth of its width
PAPER = (255, 248, 232)  # behind whatever is transparent
HEAD_ROOM = (0.5, 0.3)  # a face is usually above the middle of a tall photo


def portrait(file: BinaryIO) -> bytes:
    """A ValueError says what is wrong with it."""
    usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None  # which a phone's photo can be over
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of a camera's odd tags
            return _portrait(file)
    except UnidentifiedImageError:
        raise ValueError("is not a JPEG, a PNG or a WebP. Save it as one of those") from None
    except (OSError, SyntaxError) as error:
        raise ValueError(f"is damaged ({error})") from error
    finally:
        Image.MAX_IMAGE_PIXELS = usual


def _portrait(file: BinaryIO) -> bytes:
    photo = Image.open(file, formats=("JPEG", "PNG", "WEBP"))
    photo.draft("RGB", (2 * SIDE, 2 * SIDE))
    if photo.width * photo.height > MOST_PIXELS:
        raise ValueError(f"has over {MOST_PIXELS // 10**6} million pixels. Save it smaller")
    photo.load()
    is_ready = photo.format == "WEBP" and photo.mode == "RGB" and not photo.getexif()
    if is_ready and photo.width == photo.height <= SIDE:  # as on a drive, where it must not wear with use
        file.seek(0)
        return file.read()
    upright = ImageOps.exif_transpose(photo)
    assert upright
    if upright.mode.startswith("I"):  # sixteen bits of grey
        upright = upright.convert("I").point(lambda level: level / 257).convert("L")
    square = ImageOps.fit(upright.convert("RGBA"), (SIDE, SIDE), Image.Resampling.LANCZOS, 0, HEAD_ROOM)
    paper = Image.new("RGB", square.size, PAPER)  # which has none of the photo's tags, such as its place
    paper.paste(square, mask=square)
    return _saved(paper, 95)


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
