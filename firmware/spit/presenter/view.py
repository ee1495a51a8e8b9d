"""Draws a page of words: its title, its lines, a row for each item, and its two corners."""

from __future__ import annotations

from micropython import const

from spit.boards import ARROWS
from spit.catalogue import pictures, words
from spit.pages import PICTURES
from spit.play import NEVER
from spit.play.roles import LEFT, NEXT, RIGHT
from spit.screens.colours import CREAM, FELT, GOLD, MINT, SEAT_COLOURS, SHADE
from spit.screens.text import CENTRED, FIRST_GLYPH, FROM_LEFT, FROM_RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.pages import Item, Page, Phrase
    from spit.screens.panel import Box, Panel
    from spit.screens.text import Text
    from spit.seating import Seating

BANK = const(5)  # items that the piles' buttons can choose at one time
_DOWN = "\x1e"  # an arrow, in the pages' lettering


class PageView:
    """Draws one end's page. A cursor's stops are numbered: each item, the way back, and then the way on."""

    page: Page

    def __init__(self, panel: Panel, text: Text, seating: Seating, seat: int, shared: bool) -> None:
        """A view that has `shared` the screen keeps to its seat's half."""
        self.panel, self.text, self.seat, self._seating = panel, text, seat, seating
        self.top = panel.layout.height // 2 * shared
        self.marked = not seating.scheme.has_cursor
        self._gap = panel.layout.line * (2 - self.marked)  # between rows, where a cursor goes
        self._rim = panel.layout.rim - self.marked  # round the corners' words, likewise
        self.down_role = NEXT if seating.keys_for(seat, NEXT) else LEFT  # with two buttons, that steps
        self.at, self._ready = -1, False
        self._drawn: list[object] = []  # what the top of the page says, and then each item

    def show(self, page: Page, ready: bool) -> None:
        """Draws whatever differs from what it has drawn."""
        self.page, self._ready, count = page, ready, len(page.items)
        self.things: list[Item | None] = list(page.items)
        self.things += [page.back, page.go]
        self.stops = [at for at, item in enumerate(self.things) if item and item.action]
        self._has_choices = min(self.stops + [count]) < count
        self.has_cursor = self._has_choices and not self.marked
        if self.down_role == NEXT and count in self.stops:  # the way back has a button of its own
            self.stops.remove(count)
        if self.at not in self.stops:
            wanted = count + 1 if page.at < 0 else page.at
            self.at = wanted if wanted in self.stops else min(self.stops + [count])
        drawn = [(page.title, page.picture, page.lines, count)] + [_look(item) for item in page.items]
        before, self._drawn = self._drawn, drawn
        self.panel.face(self.seat)
        if before[:1] != drawn[:1]:
            self.first = self.at if self.at < count else 0
            self._draw_all()
        for at in self.on_show():
            if before[:1] == drawn[:1] and before[1 + at] != drawn[1 + at]:
                self._draw_item(at, self.box_of(at))
        self._draw_corners()

    def chosen_by(self, role: int) -> Item | None:
        page = self.page
        if role == LEFT:
            return page.back
        if self.has_cursor:
            return self.things[self.at]
        for at in range(self.first, min(self.first + self.bank, len(page.items))):
            if role == self._role_for(at) and page.items[at].action:
                return page.items[at]
        return page.go if (role == RIGHT and not self.has_more()) or not page.items else None

    def has_more(self) -> bool:
        """Whether RIGHT turns to other items. After the last it goes on, if the page has a way on."""
        count = len(self.page.items)
        return self.marked and count > self.bank and not (self.page.go and self.first + self.bank >= count)

    def turn(self) -> None:
        self._move(self.first + self.bank if self.first + self.bank < len(self.page.items) else 0)

    def step(self, way: int) -> None:
        self._move(self.stops[(self.stops.index(self.at) + way) % len(self.stops)])

    def animate(self, now: int) -> int:
        """Draws any motion, and returns when it next has something to draw."""
        return NEVER

    def _move(self, to: int) -> None:
        count, was, shown = len(self.page.items), self.at, self.on_show()
        self.at = to
        if to < count:
            self.first = to - to % self.bank
        self.panel.face(self.seat)
        if shown[0] != self.on_show()[0]:
            self.panel.fill(0, self.items_y, self.panel.layout.width, self.foot_y - self.items_y, FELT)
            for at in self.on_show():
                self._draw_item(at, self.box_of(at))
        else:
            for at in shown:
                if self.marked or at == was or at == to:
                    self._change_button(at, self.box_of(at))
        if self.marked or max(was, to) >= count or self.most < count:
            self._draw_corners()

    def _role_for(self, at: int) -> int:
        """The role of the pile's button that chooses this item."""
        return at % self.bank

    def on_show(self) -> range:
        """The items that are showing: all of them if there is room, or else one bank."""
        count = len(self.page.items)
        return range(count) if self.most >= count else range(self.first, min(count, self.first + self.bank))

    def _slot(self, at: int) -> int:
        """The item's place among those that are showing."""
        return at if self.most >= len(self.page.items) else at - self.first

    def _draw_all(self) -> None:
        """Lays out and draws the page. Spare room goes first to the items, and then between the parts."""
        panel, page, layout, line = self.panel, self.page, self.panel.layout, self.text.height
        self.foot_y = layout.height - line - 2 * self._rim
        panel.fill(0, self.top, layout.width, self.foot_y - self.top, FELT)
        if self.top:
            panel.fill(0, self.top, layout.width, 1, SHADE)
        room = self.foot_y - self.top - layout.line - self._head_height() - line * len(page.lines)
        self.spare = room - self._plan_items(room)
        self.first -= self.first % self.bank
        air = max(0, min(self.spare // 4, line))
        above = max(0, self.spare - 2 * air) // 2
        if self._is_a_list():  # whose title stays put from page to page
            above, air = min(above, line // 2), (above + air - min(above, line // 2)) // (1 + len(page.lines))
        y = self._draw_head(self.top + layout.line + above, air)
        for phrase in page.lines:
            self.write(phrase, layout.width // 2, y, layout.width - 2 * layout.line, CREAM, FELT, CENTRED)
            y += line
        self.items_y = y + air * bool(page.lines)
        for at in self.on_show():
            self._draw_item(at, self.box_of(at))

    def _is_a_list(self) -> bool:
        return self.page.kind == PICTURES or len(self.page.items) > 3

    def _head_height(self) -> int:
        return self.panel.layout.face if self.page.picture else self.text.height

    def _draw_head(self, y: int, air: int) -> int:
        """Draws the title and its picture, and returns where the lines start."""
        page, layout, height = self.page, self.panel.layout, PageView._head_height(self)
        beside = (layout.face + 2 * layout.line) * bool(page.picture)
        room = layout.width - beside - 2 * layout.line
        x = (layout.width - beside - min(room, self.text.width(page.title))) // 2
        if page.picture:
            self.panel.draw(page.picture, x + layout.face // 2, y)
        self.write(page.title, x + beside, y + (height - self.text.height) // 2, room, GOLD, FELT)
        return y + height + air

    def _plan_items(self, room: int) -> int:
        """Sets the rows' `pitch`, the `most` that can be shown and the `bank`. Returns their height."""
        count, least = len(self.page.items), self._least_pitch()
        self.most = max(1, room // least)
        self.bank = min(BANK, self.most)
        rows = count if self.most >= count else self.bank
        self.pitch = max(least, min(room // (rows + 1), least + self.text.height * 3 // 4))
        return rows * self.pitch

    def _least_pitch(self) -> int:
        lines = 1 + any([item.note or item.stars for item in self.page.items])
        return lines * self.text.height + self._gap

    def box_of(self, at: int) -> Box:
        layout, line = self.panel.layout, self.panel.layout.line
        width = min(layout.width - 4 * line, 6 * layout.card_w)
        y = self.items_y + self._slot(at) * self.pitch
        return (layout.width - width) // 2, y + self._gap // 2, width, self.pitch - self._gap

    def _draw_item(self, at: int, box: Box) -> None:
        item, line, gap = self.page.items[at], self.text.height, 2 * self.panel.layout.line
        x, y, width, height = box
        self.panel.fill(x, y, width, height, SHADE)  # which goes out while the words are being found
        left, right = x + gap + (line + gap) * self._has_choices, x + width - gap
        y += (height - line * (1 + bool(item.note or item.stars))) // 2
        if item.note:
            self.write(item.note, left, y + line, right - left, MINT)
        self._draw_stars(item, left, y + line * 3 // 2, FROM_LEFT)
        if item.value is True or item.value is False:
            self.panel.draw(pictures.SWITCH + item.value, right - line, y + line // 2)
            right -= 2 * line
        elif item.value is not None:
            right -= self.write(item.value, right, y, right - left, GOLD, SHADE, FROM_RIGHT) + gap
        self.write(item.label, left, y, right - left, SEAT_COLOURS[item.seat] if item.seat >= 0 else CREAM)
        self._draw_button(at, box)

    def _draw_stars(self, item: Item, x: int, y: int, align: int) -> None:
        """Draws an item's stars, which only a page of pictures has."""

    def _change_button(self, at: int, box: Box) -> None:
        if self.page.items[at].action:
            x, y = self._button_at(box)
            self.panel.fill(x, y, self.text.height, self.text.height, SHADE)
            if self.has_cursor:
                self.panel.surround(box, FELT)
            self._draw_button(at, box)

    def _draw_button(self, at: int, box: Box) -> None:
        """Draws the mark or the cap of whichever button chooses this item, if one does."""
        size, (x, y) = self.text.height, self._button_at(box)
        if self.has_cursor and at == self.at:
            self.panel.surround(box, GOLD)
            self._draw_cap(RIGHT, x, y)
        elif self.marked and self.page.items[at].action and 0 <= at - self.first < self.bank:
            self.panel.draw(pictures.MENU_MARK + self._role_for(at), x + size // 2, y + size // 2)

    def _button_at(self, box: Box) -> tuple[int, int]:
        return box[0] + 2 * self.panel.layout.line, box[1] + (box[3] - self.text.height) // 2

    def _draw_corners(self) -> None:
        panel, page, layout, count = self.panel, self.page, self.panel.layout, len(self.page.items)
        panel.fill(0, self.foot_y, layout.width, layout.height - self.foot_y, SHADE)
        on = words.MORE if self.has_more() else words.READY if self._ready else page.go and page.go.label
        right = layout.width - (self._draw_corner(count + 1, on, RIGHT, layout.width * 2 // 3) if on else 0)
        left = self._draw_corner(count, page.back.label, LEFT, right) if page.back else 0
        self._draw_between(left, right, self.foot_y + self._rim)

    def _draw_corner(self, at: int, label: Phrase, role: int, most: int) -> int:
        """Draws a corner, and returns its width. The way on has the seat's colour until it is ready."""
        panel, layout, size, rim = self.panel, self.panel.layout, self.text.height, self._rim
        width = min(most, self.text.width(label) + size + 3 * rim)
        x, y, colour = (layout.width - width) * (role == RIGHT), self.foot_y + rim, SEAT_COLOURS[self.seat]
        ink, paper = (MINT, SHADE) if role == LEFT else (colour, SHADE) if self._ready else (SHADE, colour)
        panel.fill(x, self.foot_y, width, size + 2 * rim, paper)
        cap_x, text_x = (x + rim, x + size + 2 * rim) if role == LEFT else (x + width - rim - size, x + rim)
        self.write(label, text_x, y, width - size - 3 * rim, ink, paper)
        if not (self.has_cursor and at in self.stops):
            self._draw_cap(role, cap_x, y)
        elif at == self.at:
            self._draw_cap(RIGHT, cap_x, y)
            panel.surround((x + rim - 1, y - 1, width - 2 * rim + 2, size + 2), CREAM)
        return width

    def _draw_between(self, left: int, right: int, y: int) -> None:
        """Shows, between the corners, which button moves the cursor and how much of a long list this is."""
        size, count = self.text.height, len(self.page.items)
        if self.most < count and self.has_cursor and right - left > 2 * size:
            phrase = "%d/%d" % (self.first // self.bank + 1, (count - 1) // self.bank + 1)
            right -= self.write(phrase, right - size // 2, y, 2 * size, MINT, SHADE, FROM_RIGHT) + size // 2
        if self.has_cursor and right - left > 2 * size:
            x = (left + right) // 2 - size
            self._draw_cap(self.down_role, x, y)
            if self._symbol(self.down_role) != _DOWN:
                self.write(_DOWN, x + size * 5 // 4, y, size, MINT)

    def _draw_cap(self, role: int, x: int, y: int) -> None:
        size = self.text.height
        self.panel.fill(x, y, size, size, CREAM)
        self.text.draw(self._symbol(role), x + (size + 1) // 2, y, SHADE, CREAM)

    def _symbol(self, role: int) -> str:
        """The arrow or the initial of this seat's button, in the pages' lettering."""
        cap = self._seating.keycap(self.seat, role)
        if cap < len(ARROWS):
            return chr(FIRST_GLYPH + cap)
        return str(self._seating.board.buttons[cap - len(ARROWS)].name[0]).upper()

    def write(
        self, phrase: Phrase, x: int, y: int, room: int, ink: int, paper: int = SHADE, align: int = FROM_LEFT
    ) -> int:
        """Draws one line of words, and returns its width."""
        return self.text.draw(phrase, x, y, ink, paper, align, room)


def _look(item: Item) -> object:
    return item.label, item.picture, item.note, item.value, item.seat, bool(item.action)
