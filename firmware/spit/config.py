"""Reads settings.toml. A bad value is a Problem that names it."""

from __future__ import annotations

import os

from spit import Problem
from spit.boards import Button, load_board
from spit.memory import load
from spit.rules import MAX_SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.boards import Board
    from spit.play.terms import Terms

# For each controller: its MADCTL bits, whether it is usually IPS, the SPI clock that it takes, its voltages.
_PANELS = {
    "st7789": (0x00, True, 62_500_000, ()),
    "ili9341": (0x48, False, 31_250_000, (b"\xc0\x23", b"\xc1\x10", b"\xc5\x3e\x28", b"\xc7\x86")),
}
_BGR = 0x08


def installed_board() -> tuple[str, Board]:
    """A drive holds one board's file and art. So there is a panel even to say that SPIT_BOARD is wrong."""
    name = min(name for name in os.listdir("/spit/boards") if name[0] not in "._").split(".")[0]
    return name, load_board(name)


def adjust(name: str, board: Board) -> None:
    if _text("SPIT_BOARD") not in ("", name):
        raise _bad("SPIT_BOARD", f'this drive is for "{name}". Change it back, or run spit flash again')
    if board.controller:
        _choose_panel(board)
    _swap_wires(board)


def chosen_start() -> Terms | None:
    """The match to deal at once, if there is one."""
    rules, level = _text("SPIT_START"), _number("SPIT_DEMO", 0, 0, 5)
    if not rules and not level:
        return None
    try:
        terms: Terms = load("play.terms").Terms(*load("rules.reading").read_rules(rules or "classic"))
    except ValueError as error:
        raise _bad("SPIT_START", str(error)) from None
    terms.levels, terms.endless = (level, level), level > 0
    return terms


def chosen_seed() -> int:
    return _number("SPIT_SEED", int.from_bytes(os.urandom(4), "little") & MAX_SEED, 0, MAX_SEED)


def _choose_panel(board: Board) -> None:
    controller = _text("SPIT_PANEL") or board.controller
    if controller != board.controller:
        if controller not in _PANELS:
            raise _bad("SPIT_PANEL", "choose " + " or ".join(sorted(_PANELS)))
        board.controller = controller
        board.order, board.inverted, board.spi_hz, board.tuning = _PANELS[controller]
    board.spi_hz = _number("SPIT_SPI_HZ", board.spi_hz, 1_000_000, 75_000_000)
    board.inverted = bool(_number("SPIT_INVERT", board.inverted, 0, 1))
    board.order ^= _BGR * _number("SPIT_SWAP_RED_BLUE", 0, 0, 1)
    board.upright ^= 2 * _number("SPIT_UPSIDE_DOWN", 0, 0, 1)


def _swap_wires(board: Board) -> None:
    names = _text("SPIT_SWAP").upper().replace(",", " ").split()
    wired = [button.pin for button in board.buttons]
    if not names:
        return
    if len(names) % 2 or board.shift_register or any(name not in wired for name in names):
        raise _bad("SPIT_SWAP", 'give pairs of button pins, like "GP2 GP3"')
    for at in range(0, len(names), 2):
        one, other = wired.index(names[at]), wired.index(names[at + 1])
        wired[one], wired[other] = wired[other], wired[one]
    board.buttons = tuple([Button(pin, *button[1:]) for pin, button in zip(wired, board.buttons)])


def _text(name: str) -> str:
    try:
        value = os.getenv(name)  # a number comes as an int before CircuitPython 10.2, and as a str from then
    except ValueError:
        raise Problem(f"{name} in settings.toml cannot be read: put its value in double quotes.") from None
    return "" if value is None else str(value).strip().lower()


def _number(name: str, default: int, least: int, most: int) -> int:
    text = _text(name).replace("_", "")
    if not text:
        return default
    if not text.isdigit() or not least <= int(text) <= most:
        raise _bad(name, f"give a whole number from {least} to {most}")
    return int(text)


def _bad(name: str, cure: str) -> Problem:
    words = f'{name} = "{_text(name)[:24]}" is wrong: {cure[-100:]}.'
    return Problem("".join([char if " " <= char <= "~" else "?" for char in words]))
