"""Spit, the card game, for two people and one CircuitPython handheld."""

VERSION = "1.3.0"


class Problem(Exception):
    """Something that the maker has to put right. Its text says what."""
