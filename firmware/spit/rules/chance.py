"""The generator behind every shuffle. Records depend on its exact output, so it never changes.

Its whole state is one seed, so a position and the seed of that moment replay the rest of a match.
Every value fits in 31 signed bits, which is what CircuitPython holds without allocating.
"""

from micropython import const

_STEP = const(0x278DDE6D)  # odd, so that the seed visits all 2**30 values
_HALF = const(0x7FFF)
_MULTIPLIERS = (0x5BD1, 0x6A09, 0x3C6F, 0x510F)


def next_seed(seed: int) -> int:
    return (seed - _STEP) & 0x3FFFFFFF


def below(seed: int, limit: int) -> int:
    """The number in range(limit) that a seed stands for: four Feistel rounds on its halves."""
    high, low = seed >> 15, seed & _HALF
    for multiplier in _MULTIPLIERS:
        mixed = (low + 1) * multiplier
        high, low = low, (high ^ mixed ^ mixed >> 15) & _HALF
    return (high << 15 | low) % limit
