"""As much of CircuitPython's `displayio` and `bitmaptools` as it takes to draw a label."""

from __future__ import annotations

from framebuf import GS8, RGB565, FrameBuffer  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class Bitmap(bytearray):
    def __init__(self, width: int, height: int, colours: int) -> None:
        super().__init__(width * height)
        self.width, self.height, self.frame = width, height, FrameBuffer(self, width, height, GS8)
        self.fill = self.frame.fill


class Palette:
    def __init__(self, colours: int) -> None:
        self._bytes = bytearray(2 * colours)  # as a panel takes them
        self.strip = FrameBuffer(self._bytes, colours, 1, RGB565)

    def __len__(self) -> int:
        return len(self._bytes) // 2

    def __setitem__(self, at: int, colour: int) -> None:
        packed = colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x1F
        self._bytes[2 * at : 2 * at + 2] = packed.to_bytes(2, "big")

    def make_transparent(self, at: int) -> None:
        """Nothing ever lies under a label."""

    make_opaque = make_transparent


class TileGrid:
    def __init__(self, bitmap: Bitmap, pixel_shader: Palette, x: int, y: int, **tiles: int) -> None:
        self.bitmap, self.pixel_shader, self.x, self.y = bitmap, pixel_shader, x, y


class Group:
    scale = 1

    def __init__(self, x: int = 0, y: int = 0, scale: int = 1) -> None:
        self.x, self.y = x, y
        self._layers: list[Group | TileGrid] = []
        self.append, self.pop = self._layers.append, self._layers.pop

    def __iter__(self) -> Iterator[Group | TileGrid]:
        return iter(self._layers)


class Display:
    def __init__(self, width: int) -> None:
        self.width, self.brightness = width, 0.0
        self.root_group: Any = None

    def fill_row(self, row: int, buffer: memoryview) -> None:
        grid = self.root_group.tilegrid
        pixels = FrameBuffer(buffer, grid.bitmap.width, 1, RGB565)
        pixels.blit(grid.bitmap.frame, 0, -row, -1, grid.pixel_shader.strip)


def blit(
    target: Bitmap, source: Bitmap, x: int, y: int, skip_source_index: int | None = None, **part: int
) -> None:
    """A glyph's cell is blank beyond its width, so all of it can be copied."""
    target.frame.blit(source.frame, x, y, -1 if skip_source_index is None else skip_source_index)
