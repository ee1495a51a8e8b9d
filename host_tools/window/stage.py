"""What the window shows: the device once for each person, at the largest size that fits."""

from collections.abc import Collection

import pygame
from PIL import Image

from host_tools.art.shapes import PILE_SHAPES, rgb
from host_tools.catalogue import SEAT_NAMES
from host_tools.theme import PLAIN, Theme
from host_tools.window import keyboard, paint
from host_tools.window.casing import Cap, Casing, body_of
from host_tools.window.seating import Seating, own_key
from spit.play.roles import LEFT
from spit.screens.colours import PILE_COLOURS

MARGIN = 0.03  # these are shares of the panel's long side
CAPTION = 0.062
AMPLE = 960  # pixels of the monitor for that side, in a new window


def best_size(seating: Seating, room: paint.Size) -> paint.Size:
    """Of a window that has no space to spare."""
    width, height = _extent([Casing(seating, seat) for seat in seating.viewers])
    zoom = min(paint.zoom_to_fit((width, height), room), max(1, AMPLE // max(seating.board.glass)))
    return int(width * zoom) + 1, int(height * zoom) + 1


def _extent(casings: list[Casing]) -> tuple[float, float]:
    unit, (_, _, width, height) = casings[0].unit, body_of(casings)
    return len(casings) * (width + 2 * MARGIN * unit), height + (MARGIN + CAPTION) * unit


class Stage:
    """For one seating and one size of window."""

    def __init__(self, seating: Seating, size: paint.Size, theme: Theme = PLAIN) -> None:
        self.seating, self.size = seating, size
        self._colours = [pygame.Color(rgb(colour)) for colour in theme.colour("SEAT_COLOURS")]
        self._say = theme.wording()
        self._backdrop = pygame.Surface(size, depth=32)
        self._backdrop.fill(paint.BACKGROUND)
        self._panels: list[tuple[int, pygame.Rect]] = []
        self._caps: list[tuple[int, pygame.Rect, list[pygame.Surface]]] = []
        casings = [Casing(seating, seat) for seat in seating.viewers]
        width, height = _extent(casings)
        zoom = self._zoom = paint.zoom_to_fit((width, height), size)
        margin = MARGIN * casings[0].unit * zoom
        gap = 2 * margin + (size[0] - width * zoom) / (len(casings) + 1)
        x, y = gap - margin, (size[1] - height * zoom) / 2 + margin
        left, top, wide, tall = (zoom * length for length in body_of(casings))
        for casing in casings:
            self._add(casing, pygame.Rect(x, y, wide, tall), pygame.Vector2(x - left, y - top))
            x += wide + gap

    def draw(self, screen: pygame.Surface, picture: Image.Image, lit: Collection[int]) -> None:
        screen.blit(self._backdrop)
        panel = paint.surface_of(picture)
        for turn, where in self._panels:
            screen.blit(paint.enlarged(pygame.transform.rotate(panel, 90 * turn), where.size), where)
        for button, where, looks in self._caps:
            screen.blit(looks[button in lit], where)

    def tell(self, screen: pygame.Surface, lines: tuple[str, ...]) -> None:
        """In place of the device."""
        (width, height), letter = self.size, min(self.size[0] / 36, self.size[1] / 12)
        screen.fill(paint.BACKGROUND)
        for row, line in enumerate(lines):
            words = paint.words(line, letter * 0.8, paint.GREY if row else paint.CREAM)
            screen.blit(words, words.get_rect(center=(width / 2, height / 2 + (2 * row - 1) * letter)))

    def button_at(self, point: tuple[int, int]) -> int | None:
        under = [cap for cap in self._caps if cap[1].collidepoint(point)]
        under.sort(key=lambda cap: pygame.Vector2(point).distance_to(cap[1].center))
        return under[0][0] if under else None

    def _add(self, casing: Casing, body: pygame.Rect, middle: pygame.Vector2) -> None:
        seating, backdrop, zoom = self.seating, self._backdrop, self._zoom
        unit = casing.unit * zoom
        keys = {button: keyboard.label(place) for button, place in keyboard.keys(seating).items()}

        def around(x: float, y: float, width: float, height: float) -> pygame.Rect:
            where = pygame.Rect(0, 0, max(1, round(width * zoom)), max(1, round(height * zoom)))
            where.center = round(middle.x + x * zoom), round(middle.y + y * zoom)
            return where

        colour = self._colours[casing.seat] if seating.people else paint.GREY
        edge, bezel = 2 * max(1, round(unit * 0.004)), 2 * round(casing.bezel * zoom)
        panel = around(0, 0, *casing.panel)
        paint.box(backdrop, body.inflate(edge, edge), unit * 0.06 + edge / 2, colour.lerp(paint.BODY, 0.35))
        paint.box(backdrop, body, unit * 0.06, paint.BODY)
        paint.box(backdrop, panel.inflate(bezel, bezel), bezel / 2, paint.BEZEL)
        self._panels.append((casing.turn, panel))
        name = self._say(SEAT_NAMES[casing.seat]) if seating.people else seating.board.title
        caption = paint.words(
            "      ".join([name, *seating.hints(casing.seat, keys, self._say)]), unit * CAPTION * 0.38, colour
        )
        backdrop.blit(caption, caption.get_rect(center=(body.centerx, body.bottom + unit * CAPTION * 0.52)))
        for cap in casing.caps:
            where = around(cap.x, cap.y, cap.size, cap.size)
            key = keys.get(cap.button, "") if cap.near else ""
            looks = [self._cap(casing, cap, where.width, key, lit) for lit in (False, True)]
            self._caps.append((cap.button, where, looks))

    def _cap(self, casing: Casing, cap: Cap, size: int, key: str, lit: bool) -> pygame.Surface:
        button = self.seating.board.buttons[cap.button]
        colour = self._colours[self.seating.places.seats[cap.button]]
        if button.role < LEFT:
            colour = pygame.Color(rgb(PILE_COLOURS[button.role]))
        legend = own_key(button.name, casing.turn) if key else ""  # the game's hints name buttons by these
        mark = PILE_SHAPES[button.role] if button.role < LEFT and key else ""
        return paint.cap(size, colour, key, "" if legend == key else legend, lit, mark)
