"""Draws a page that has pictures: the logo, a cast, or items that a child can choose by sight."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.pages import PICTURES, TITLE
from spit.presenter.view import BANK, PageView
from spit.screens.colours import CREAM, FELT, GOLD, MINT, SEAT_COLOURS, SHADE
from spit.screens.panel import WIDTH
from spit.screens.text import CENTRED, FROM_LEFT, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.pages import Item
    from spit.screens.panel import Box

_ROOM_FOR_COLUMNS = const(400)  # pixels across
_EMPTY = const(0xFF5848)


class PictureView(PageView):
    def _head_height(self) -> int:
        """The height of the title with its cast. The logo is left out if the words need its room."""
        page, layout, line = self.page, self.panel.layout, self.text.height
        self._words_h = PageView._head_height(self) + line * bool(page.cast)
        self._cast_h = self._size_of(page.cast[0].picture) if page.cast else 0
        room = self.foot_y - self.top - layout.line - self._words_h - line * len(page.lines)
        if page.kind == TITLE and room < self._cast_h:  # the smallest panels have room for the first alone
            page.lines, room = page.lines[:1], room + line * len(page.lines[1:])
        self._has_logo = page.kind == TITLE and room >= layout.logo_h
        return self._words_h + (layout.logo_h if self._has_logo else self._cast_h)

    def _draw_head(self, y: int, air: int) -> int:
        layout, height = self.panel.layout, self._head_height() - self._words_h
        if self.page.kind != TITLE:
            y = PageView._draw_head(self, y, air if not self.page.cast else air // 2)
            return self._draw_cast(y, height) + air // 2 if self.page.cast else y
        if self._has_logo:
            self.panel.draw(pictures.LOGO, layout.width // 2, y)
        return PageView._draw_head(self, self._draw_cast(y, height) + air, 0)

    def _draw_cast(self, y: int, height: int) -> int:
        """Draws the cast side by side, and returns where it ends."""
        cast, layout = self.page.cast, self.panel.layout
        for at, item in enumerate(cast):
            if len(cast) == 2:
                self._draw_player(item, at, y + height)
                continue
            pitch = min(layout.width // len(cast), 2 * layout.card_w) if len(cast) > 1 else layout.width
            x = (layout.width + (2 * at + 1 - len(cast)) * pitch) // 2
            self.panel.draw(item.picture, x, y - layout.line)
            self.write(item.label, x, y + height, pitch, CREAM, FELT, CENTRED)
        return y + height + self.text.height * bool(cast)

    def _draw_player(self, item: Item, side: int, y: int) -> None:
        """Draws a face at one edge, above its name and its note."""
        layout = self.panel.layout
        reach = min(layout.width // 2 - 2 * layout.line, 3 * layout.card_w + layout.face // 2)
        way, align = (-1, FROM_RIGHT) if side else (1, FROM_LEFT)
        x, room = layout.width // 2 - way * reach, reach - layout.line
        self.panel.draw(item.picture, x + way * (layout.face // 2), y - layout.face)
        noted = (self.text.width(item.note) + 2 * layout.line) * bool(item.note)
        width = self.write(item.label, x, y, room - noted, SEAT_COLOURS[item.seat], FELT, align)
        if noted:
            self.write(item.note, x + way * (width + 2 * layout.line), y, noted, MINT, FELT, align)

    def _size_of(self, picture: int) -> int:
        if pictures.STAR <= picture < pictures.STAR + 3:
            return self.panel.layout.cap
        return self.panel.find(pictures.PORTRAIT if picture < pictures.FACE else picture)[WIDTH]

    def _plan_items(self, room: int) -> int:
        """Plans rows as usual, or on a wide panel a column for each picture, over its button."""
        panel, items, layout = self.panel, self.page.items, self.panel.layout
        self._size = panel.find(pictures.PORTRAIT)[WIDTH] * (self.page.kind == PICTURES)
        self._beside = max([panel.find(item.picture)[WIDTH] for item in items]) if self._size else 0
        self._in_columns = self._size and self.marked and layout.width >= _ROOM_FOR_COLUMNS
        if not self._in_columns:
            return PageView._plan_items(self, room)
        self._small = self.text.smaller()
        lines = 1 + any([item.note or item.stars for item in items])
        self.pitch = self._size + lines * self._small.height + self.text.height + 4 * layout.line
        self.most, self.bank = room // self.pitch * BANK, BANK
        return self.pitch * ((len(items) + BANK - 1) // BANK if self.most >= len(items) else 1)

    def _role_for(self, at: int) -> int:
        """The role of the button that chooses this item. Two or three columns are spread about the middle."""
        count = len(self.page.items)
        return 1 + at * (4 - count) if self._in_columns and count < 4 else at % self.bank

    def _least_pitch(self) -> int:
        return max(PageView._least_pitch(self), self._size + 1)

    def box_of(self, at: int) -> Box:
        layout, line = self.panel.layout, self.panel.layout.line
        if self._in_columns:
            row, above = self._slot(at) // BANK, self._size + line
            x, y = self._role_for(at) * layout.pitch + line // 2, self.items_y + row * self.pitch + above
            return x, y, layout.pitch - line, self.pitch - above - 2 * line
        x, y, width, height = PageView.box_of(self, at)
        beside = (self._beside + 2 * line) * bool(self._size)
        return x + beside, y, width - beside, height

    def _button_at(self, box: Box) -> tuple[int, int]:
        size = self.text.height
        if self._in_columns:
            return box[0] + (box[2] - size) // 2, box[1] + box[3] - size
        return PageView._button_at(self, box)

    def _draw_item(self, at: int, box: Box) -> None:
        item, panel, line = self.page.items[at], self.panel, self.panel.layout.line
        x, y, _, height = box
        if self._in_columns:
            self._draw_column(at, box)
            return
        PageView._draw_item(self, at, box)
        if self._size:
            y += (height - self._size) // 2
            panel.fill(x - self._beside - 2 * line, y, self._beside + self._beside % 2, self._size, FELT)
            panel.draw(item.picture, x - self._beside // 2 - 2 * line, y)

    def _draw_column(self, at: int, box: Box) -> None:
        item, panel, small, (x, y, width, height) = self.page.items[at], self.panel, self._small, box
        above = self._size + panel.layout.line
        panel.fill(x, y - above, width, above, FELT)
        panel.draw(item.picture, x + width // 2, y - above)
        panel.fill(x, y, width, height, SHADE)
        x, y = x + width // 2, y + panel.layout.line // 2
        for phrase, ink in (
            (item.label, SEAT_COLOURS[item.seat] if item.seat >= 0 else CREAM),
            (item.note, MINT),
        ):
            small.draw(phrase, x, y, ink, SHADE, CENTRED, width)
            y += small.height
        self._draw_stars(item, x, y - small.height // 2, CENTRED)
        self._draw_button(at, box)

    def _draw_stars(self, item: Item, x: int, y: int, align: int) -> None:
        pitch = self.panel.find(pictures.PIP)[WIDTH] + 1 if item.stars else 0
        x -= len(item.stars) * pitch * align // 2 - pitch // 2
        for at, star in enumerate(item.stars):
            self.panel.draw(pictures.PIP + min(star, 1), x + at * pitch, y)

    def _draw_between(self, left: int, right: int, y: int) -> None:
        """Also draws the battery, if the page has one."""
        PageView._draw_between(self, left, right, y)
        panel, bars, dot = self.panel, self.page.battery, max(1, self.text.height // 9)
        if bars is not None:
            x, y = (left + right) // 2 - 8 * dot, y + self.text.height // 2 - 4 * dot
            ink = (_EMPTY, GOLD, MINT)[min(bars, 2)]
            panel.fill(x, y, 15 * dot, 8 * dot, ink)
            panel.fill(x + 15 * dot, y + 2 * dot, dot, 4 * dot, ink)
            panel.fill(x + dot, y + dot, 13 * dot, 6 * dot, SHADE)
            for bar in range(bars):
                panel.fill(x + (2 + 3 * bar) * dot, y + 2 * dot, 2 * dot, 4 * dot, ink)
