"""How screens put things into words."""

from __future__ import annotations

from spit.play.setup import GAME, options_in
from spit.rules import GAMES, THREE, option_names


def game_name(game: int) -> str:
    return GAMES[game][0].upper() + GAMES[game][1:]


def rules_name(setup: bytearray) -> str:
    options = options_in(setup)
    if options == THREE:
        return "Spoons for three"
    names = option_names(options)
    return " + ".join([game_name(setup[GAME])] + (names if len(names) < 2 else [f"{len(names)} extras"]))


def seconds(ms: int) -> str:
    if not ms:
        return "-"
    return (
        "%d.%02ds" % (ms // 1000, ms % 1000 // 10)
        if ms < 10_000
        else "%d:%02d" % (ms // 60_000, ms // 1000 % 60)
    )
