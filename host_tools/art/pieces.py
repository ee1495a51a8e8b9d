"""A picture is a few boxes of pixels around an anchor. This cuts them out."""

from dataclasses import dataclass, replace

from PIL import Image, ImageChops

ON_A_PRESS, IN_PLAY, AT_REST = range(3)


@dataclass(frozen=True)
class Piece:
    image: Image.Image
    x: int = 0  # from the anchor
    y: int = 0
    when: int = IN_PLAY  # it is drawn, which decides how it is stored
    content: bytes = b""  # in place of the image's pixels


Picture = list[Piece]


def whole(image: Image.Image, x: int = 0, y: int = 0) -> Picture:
    return [Piece(image, x, y)]


def hung(image: Image.Image) -> Picture:
    """A picture that is anchored at the middle of its top edge."""
    return whole(image, -(image.width // 2))


def centred(image: Image.Image) -> Picture:
    return whole(image, -(image.width // 2), -(image.height // 2))


def cut(image: Image.Image, box: tuple[int, int, int, int], x: int = 0, y: int = 0) -> Picture:
    return whole(image.crop(box), x + box[0], y + box[1])


def trimmed(picture: Picture, ground: tuple[int, int, int]) -> Picture:
    """Crops off any margin of this colour, for drawing where that colour already is."""
    (piece,) = picture
    image = piece.image
    box = ImageChops.difference(image, Image.new("RGB", image.size, ground)).getbbox()
    return cut(image, box, piece.x, piece.y) if box else []


def around(image: Image.Image, hole: tuple[int, int, int, int]) -> Picture:
    (width, height), (left, top, right, bottom) = image.size, hole
    boxes = [(0, 0, width, top), (0, bottom, width, height)]
    boxes += [(0, top, left, bottom), (right, top, width, bottom)]
    return [piece for box in boxes for piece in cut(image, box)]


def border(image: Image.Image, side: int, end: int) -> Picture:
    """Keeps only so much of an image's sides, and of its top and bottom."""
    return around(image, (side, end, image.width - side, image.height - end))


def at_rest(picture: Picture) -> Picture:
    """Marks a picture that no round draws. The plain player may then be slow over it, and allocate."""
    return [replace(piece, when=AT_REST) for piece in picture]


def on_a_press(picture: Picture) -> Picture:
    """Marks a picture that a press waits for, which has to be quick with either player."""
    return [replace(piece, when=ON_A_PRESS) for piece in picture]
