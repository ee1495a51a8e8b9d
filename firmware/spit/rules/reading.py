"""Reads the names of games, options and cards, for settings, records and lessons."""

from __future__ import annotations

from spit.rules import ADDED_TO, GAMES, OPTIONS, OPTIONS_OF, option_names
from spit.rules.cards import RANKS, SUITS


def read_rules(text: str) -> tuple[int, int]:
    """The game and options that text such as "classic slap" names."""
    words = text.lower().split()
    if not words or words[0] not in GAMES:
        raise ValueError(f"'{''.join(words[:1])}' is not a game: choose {', '.join(GAMES)}")
    game, options = GAMES.index(words[0]), 0
    for word in words[1:]:
        if word not in option_names(OPTIONS_OF[game] | ADDED_TO[game]):
            choices = ", ".join(option_names(OPTIONS_OF[game]))
            raise ValueError(f"'{word}' is not an option of {words[0]}: choose {choices}")
        options |= 1 << OPTIONS.index(word)
    return game, options


def card_named(name: str) -> int:
    return RANKS.index(name[0]) * 4 + SUITS.index(name[1])
