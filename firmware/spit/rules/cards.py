"""A card is a number: 0 is the ace of clubs and 51 the king of spades."""

from micropython import const

RANKS = "A23456789TJQK"
SUITS = "CDHS"
PACK = const(52)
NO_CARD = const(52)  # what an empty pile shows

RANK_OF = bytes(card // 4 for card in range(PACK + 1))


def card_name(card: int) -> str:
    return RANKS[RANK_OF[card]] + SUITS[card % 4]
