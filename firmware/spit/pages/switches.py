"""The items that change a setting where they stand."""

from __future__ import annotations

from spit.pages import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.pages import Phrase
    from spit.settings import Setting


def stepper(
    setup: bytearray, setting: Setting, label: int, first: int, changed: Callable[[], None] | None = None
) -> Item:
    """An item that steps a setting to its next value. The values' words are numbered from `first`."""

    def step() -> None:
        setting.step(setup)
        if changed:
            changed()

    item = Item(label, step)
    item.value = first + setup[setting.byte]
    return item


def switch(
    setup: bytearray, setting: Setting, label: int, note: Phrase, changed: Callable[[], None] | None = None
) -> Item:
    item = stepper(setup, setting, label, 0, changed)
    item.value, item.note = setting.of(setup), note
    return item
