"""Spit, the card game, for two people and one CircuitPython handheld."""

VERSION = "1.0.0"
