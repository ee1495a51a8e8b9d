"""Draws the window: the device once for each person, at the largest size that fits."""

from collections.abc import Collection

import pygame
from PIL import Image

from host_tools.art.shapes import PILE_SHAPES, rgb
from host_tools.art.theme import PLAIN, Theme
from host_tools.languages.catalogue import SEAT_NAMES, said
from host_tools.window import keyboard, paint
from host_tools.window.casing import Cap, Casing, body_of
from host_tools.window.navigator import ENTER, ESCAPE, Overlay, PanelPoint
from host_tools.window.seating import WindowSeating, own_key
from spit.play.roles import LEFT
from spit.screens.colours import PILE_COLOURS

MARGIN = 0.03  # these are shares of the panel's long side
CAPTION = 0.052
STRIP = 0.058  # for the hints
ENOUGH = 960  # pixels for that side in a new window, or on a large monitor
ENOUGH_SHARE = 0.55  # this much of the room's width


def best_size(seating: WindowSeating, room: paint.Size) -> paint.Size:
    """The size of a window that holds this seating with no space to spare."""
    width, height = _extent([Casing(seating, seat) for seat in seating.viewers])
    enough = max(ENOUGH, int(room[0] * ENOUGH_SHARE))
    zoom = min(paint.zoom_to_fit((width, height), room), max(1, enough // max(seating.board.glass)))
    return int(width * zoom) + 1, int(height * zoom) + 1


def window_size(seating: WindowSeating, room: paint.Size) -> paint.Size:
    """A size that suits one device and two, so that the window stays put when a second person joins."""
    seatings = (
        [seating, WindowSeating(seating.board, (0,)), WindowSeating(seating.board)]
        if seating.people
        else [seating]
    )
    widths, heights = zip(*(best_size(each, room) for each in seatings), strict=True)
    return max(widths), max(heights)


def _extent(casings: list[Casing]) -> tuple[float, float]:
    unit, (_, _, width, height) = casings[0].unit, body_of(casings)
    return len(casings) * (width + 2 * MARGIN * unit), height + (MARGIN + CAPTION + STRIP) * unit


class Renderer:
    """Draws one seating at one size of window."""

    def __init__(self, seating: WindowSeating, size: paint.Size, theme: Theme = PLAIN) -> None:
        self.seating, self.size = seating, size
        self._colours = [pygame.Color(rgb(colour)) for colour in theme.colour("SEAT_COLOURS")]
        self._say = theme.wording()
        self._backdrop = pygame.Surface(size, depth=32)
        self._backdrop.fill(paint.BACKGROUND)
        self._panels: list[tuple[Casing, pygame.Rect]] = []
        # Each one's centre, and its pictures for the table and for a page.
        self._captions: list[tuple[tuple[float, float], list[pygame.Surface]]] = []
        self._keys: dict[str, pygame.Rect] = {}  # the hints that can be clicked
        self._overlay = Overlay()
        self._strip: tuple[object, pygame.Surface] | None = None
        self._caps: list[tuple[Cap, pygame.Rect, list[pygame.Surface]]] = []
        casings = [Casing(seating, seat) for seat in seating.viewers]
        width, height = _extent(casings)
        zoom = self._zoom = paint.zoom_to_fit((width, height), size)
        margin = MARGIN * casings[0].unit * zoom
        gap = 2 * margin + (size[0] - width * zoom) / (len(casings) + 1)
        x, y = gap - margin, (size[1] - height * zoom) / 2 + margin
        left, top, wide, tall = (zoom * length for length in body_of(casings))
        for casing in casings:
            self._add_device(casing, pygame.Rect(x, y, wide, tall), pygame.Vector2(x - left, y - top))
            x += wide + gap
        self._unit = casings[0].unit * zoom
        self._strip_y = y + tall + (CAPTION + STRIP * 0.38) * self._unit

    def draw(
        self,
        screen: pygame.Surface,
        picture: Image.Image,
        overlay: Overlay,
        lit: Collection[int] = (),
        pointed_at: Collection[int] | None = None,
    ) -> None:
        self._overlay, line = overlay, max(2, round(self._unit * 0.006))
        screen.blit(self._backdrop)
        for casing, where in self._panels:
            panel = pygame.transform.rotate(paint.surface_of(picture), 90 * casing.turn)
            top, foot = self._half(casing.seat)
            if top:  # the page moves to the middle, in place of the far end's copy, which is upside down
                page = panel.subsurface(0, top + 1, panel.get_width(), foot - top - 1).copy()
                panel.fill(page.get_at((0, 0)), (0, 0, panel.get_width(), foot))
                panel.blit(page, (0, top // 2 + 1))
            screen.blit(paint.enlarged(panel, where.size), where)
            if overlay.ring and overlay.ring[0] == casing.seat:
                x, y, width, height = overlay.ring[1]
                y -= top // 2 * (y < foot)
                box = pygame.Rect([round(n * self._zoom) for n in (x, y, width, height)]).move(where.topleft)
                box.inflate_ip(2 * line, 2 * line)
                screen.blit(paint.ring(box.size, 2 * line, line, tuple(paint.CREAM)), box)
        for cap, where, pictures in self._caps:
            screen.blit(pictures[cap.button in lit], where)
            if cap.near and cap.button in (pointed_at or ()):
                halo = where.inflate(2 * line, 2 * line)
                screen.blit(paint.ring(halo.size, halo.width, line, tuple(paint.GOLD)), halo)
        for centre, pictures in self._captions:
            screen.blit(pictures[overlay.on_a_page], pictures[overlay.on_a_page].get_rect(center=centre))
        wanted = overlay.hints, overlay.note, pointed_at is not None
        if not self._strip or self._strip[0] != wanted:
            self._strip = wanted, self._hints(overlay, pointed_at is not None)
        screen.blit(self._strip[1], self._strip[1].get_rect(midleft=(0, self._strip_y)))

    def draw_notice(self, screen: pygame.Surface, lines: tuple[str, ...]) -> None:
        """Draws these lines in place of the device."""
        (width, height), letter = self.size, min(self.size[0] / 36, self.size[1] / 12)
        screen.fill(paint.BACKGROUND)
        for row, line in enumerate(lines):
            words = paint.words(line, letter * 0.8, paint.GREY if row else paint.CREAM)
            screen.blit(words, words.get_rect(center=(width / 2, height / 2 + (2 * row - 1) * letter)))

    def panel_point_at(self, point: tuple[int, int]) -> PanelPoint | None:
        """Where the firmware has drawn what is at this point."""
        for casing, where in self._panels:
            if where.collidepoint(point):
                x, y = (int((point[axis] - where[axis]) / self._zoom) for axis in range(2))
                top, foot = self._half(casing.seat)
                return casing.seat, x, y if y >= foot else y + top // 2 if y + top // 2 < foot else 0
        return None

    def key_at(self, point: tuple[int, int]) -> str:
        return next((key for key, where in self._keys.items() if where.collidepoint(point)), "")

    def button_at(self, point: tuple[int, int]) -> int | None:
        under = [cap for cap in self._caps if cap[1].collidepoint(point)]
        under.sort(key=lambda cap: pygame.Vector2(point).distance_to(cap[1].center))
        return under[0][0].button if under else None

    def _half(self, seat: int) -> tuple[int, int]:
        return next(((top, foot) for viewer, top, foot in self._overlay.halves if viewer == seat), (0, 0))

    def _hints(self, overlay: Overlay, lit: bool) -> pygame.Surface:
        """Draws the hints in a strip as wide as the window, smaller if they would not fit."""
        height = max(1, round(self._unit * STRIP * 0.8))
        parts: list[tuple[pygame.Surface, float, str]] = []  # each with the gap after it, and its key
        for keys, does in overlay.hints:
            parts += [(paint.key(key, height, lit), 0.15, keys) for key in keys.split(" ")]
            text = self._say(does if isinstance(does, str) else said(does))
            parts[-1] = parts[-1][0], 0.35, keys
            parts.append((paint.words(text, height * 0.46, paint.GOLD if lit else paint.GREY), 1.2, keys))
        if overlay.note:
            parts.append((paint.words(self._say(overlay.note), height * 0.46, paint.CREAM), 1.2, ""))
        wide = sum(part.get_width() + gap * height for part, gap, _ in parts)
        strip = pygame.Surface((max(self.size[0], round(wide)), height), pygame.SRCALPHA)
        shrink, x = self.size[0] / strip.get_width(), (strip.get_width() - wide + 1.2 * height) / 2
        self._keys = {}
        for part, gap, key in parts:
            strip.blit(part, part.get_rect(midleft=(x, height / 2)))
            if key in (ENTER, ESCAPE):
                where = pygame.Rect(x * shrink, self._strip_y - height / 2, part.get_width() * shrink, height)
                self._keys[key] = where.union(self._keys.get(key, where))
            x += part.get_width() + gap * height
        return pygame.transform.smoothscale_by(strip, shrink) if shrink < 1 else strip

    def _add_device(self, casing: Casing, body: pygame.Rect, middle: pygame.Vector2) -> None:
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
        self._panels.append((casing, panel))
        name = self._say(SEAT_NAMES[casing.seat]) if seating.people else seating.board.title
        texts = "      ".join([name, *seating.hints(casing.seat, keys, self._say)]), name
        captions = [paint.words(text, unit * CAPTION * 0.44, colour) for text in texts]
        self._captions.append(((body.centerx, body.bottom + unit * CAPTION * 0.52), captions))
        for cap in casing.caps:
            where = around(cap.x, cap.y, cap.size, cap.size)
            key = keys.get(cap.button, "") if cap.near else ""
            pictures = [self._cap(casing, cap, where.width, key, lit) for lit in (False, True)]
            self._caps.append((cap, where, pictures))

    def _cap(self, casing: Casing, cap: Cap, size: int, key: str, lit: bool) -> pygame.Surface:
        button = self.seating.board.buttons[cap.button]
        colour = self._colours[self.seating.firmware.seats[cap.button]]
        if button.role < LEFT:
            colour = pygame.Color(rgb(PILE_COLOURS[button.role]))
        legend = own_key(button.name, casing.turn) if key else ""  # the game's hints name buttons by these
        mark = PILE_SHAPES[button.role] if button.role < LEFT and key else ""
        return paint.cap(size, colour, key, "" if legend == key else legend, lit, mark)
