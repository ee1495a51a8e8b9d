"""The table's big moments: the count, and the gold of a win."""

from PIL import Image

from host_tools.art import cards
from host_tools.art.lettering import Pen, fitted, inked
from host_tools.art.paints import AMBER, CREAM, GOLD, WHITE, Look, slab
from host_tools.art.pieces import Picture, at_rest, hung, trimmed, whole
from host_tools.art.shapes import shape, stamp
from spit.catalogue import pictures
from spit.screens.layout import Layout


def paint(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    middle = look.cloth(2 * (layout.centre_w + 3 * layout.line + 1), layout.centre_h)
    return {
        pictures.NO_COUNT: [
            hung(middle),
            *(_digit(look, layout, middle.copy(), digit) for digit in "123"),
            _shout(look, layout, middle.copy()),
        ],
        pictures.GOLD_CARD: [at_rest(whole(_gold_card(look, layout)))],
        pictures.GOLDEN: [at_rest(_golden(layout))],
    }


def _digit(look: Look, layout: Layout, middle: Image.Image, digit: str) -> Picture:
    """One digit of the count. Each end has its own, on its left."""
    cap = layout.centre_h * 3 // 4
    mask = fitted(digit, Pen(cap, cap // 5), layout.centre_w - layout.line)
    stamp(middle, mask.crop(mask.getbbox()), CREAM, layout.centre_w / 2 + layout.line, layout.centre_h / 2)
    return trimmed(hung(middle), look.felt)


def _shout(look: Look, layout: Layout, middle: Image.Image) -> Picture:
    """The word that ends the count. Each end has its own, in the nearer half."""
    cap = layout.centre_h * 2 // 5
    mask = inked(fitted(look.words[pictures.SAY_SPIT], Pen(cap, cap // 4), middle.width))
    middle.paste(GOLD, ((middle.width - mask.width) // 2, layout.centre_h - cap - layout.line - 1), mask)
    return trimmed(hung(middle), look.felt)


def _gold_card(look: Look, layout: Layout) -> Image.Image:
    card = slab(
        cards.blank(look, layout, (layout.card_w, layout.card_h), WHITE), GOLD, layout.line, layout.line
    )
    size = layout.card_w * 3 // 4
    stamp(card, shape("cup", size, size), AMBER, card.width / 2, card.height / 2)
    stamp(card, shape("star", size // 3, size // 3), WHITE, card.width / 2, (card.height - size * 0.45) / 2)
    return card


def _golden(layout: Layout) -> Picture:
    """The quarter of the winning card that has its suit, which is beside the rank nearest to its reader."""
    left, inset = layout.rank_w + 2 * layout.line, layout.rim
    width, height = layout.centre_w - left - inset, layout.centre_h // 2 - inset
    quarter, size = Image.new("RGB", (width, height), GOLD), min(width, height) - 2
    stamp(quarter, shape("crown", size, size), AMBER, width / 2, height / 2)
    return whole(quarter, left, layout.centre_h // 2)
