"""Rearranges a table's cards, to set a scene."""

from spit.rules.cards import NO_CARD


def lay(table, pile, cards):
    """In place of whatever the pile had, with the bottom card first."""
    table.top[pile], table.size[pile] = NO_CARD, 0
    for card in cards:
        table.put(card, pile)


def move_top(table, source, target):
    *rest, card = table.cards(source)
    lay(table, source, rest)
    table.put(card, target)
