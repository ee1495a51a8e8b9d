"""Reads settings.toml. A bad value is a Problem that names it."""

from __future__ import annotations

import os

from spit import Problem
from spit.boards import Button, load_board
from spit.memory import load
from spit.rules import MAX_SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.boards import Board
    from spit.play.terms import Terms

_BGR = 0x08


class Reader:
    def __init__(self, look_up: Callable[[str], object]) -> None:
        self._look_up = look_up

    def text(self, name: str) -> str:
        try:
            value = self._look_up(
                name
            )  # a number comes as an int before CircuitPython 10.2, and as a str from then
        except ValueError:
            raise Problem(
                f"{name} in settings.toml cannot be read: put its value in double quotes."
            ) from None
        return "" if value is None else str(value).strip().lower()

    def number(self, name: str, default: int, least: int, most: int) -> int:
        text = self.text(name).replace("_", "")
        if not text:
            return default
        if not text.isdigit() or not least <= int(text) <= most:
            raise self.bad(name, f"give a whole number from {least} to {most}")
        return int(text)

    def flag(self, name: str, default: bool) -> bool:
        text = self.text(name)
        text = {"false": "0", "true": "1"}.get(text, text)
        if text and not (text.isdigit() and int(text) < 2):
            raise self.bad(name, "give 0 or 1")
        return bool(int(text)) if text else default

    def bad(self, name: str, cure: str) -> Problem:
        words = f'{name} = "{self.text(name)[:24]}" is wrong: {cure[-100:]}.'
        return Problem("".join([char if " " <= char <= "~" else "?" for char in words]))


_TOML = Reader(lambda name: os.getenv(name))


def installed_board() -> tuple[str, Board]:
    """The name and description of the board whose file is on the drive.

    It does not ask SPIT_BOARD, so there is a panel even to say that this setting is wrong.
    """
    names = _board_files()
    name = min(names)
    if len(names) > 1:  # one zip was unpacked over another, and the manifest is the last one's
        with open("/spit-manifest.json", "rb") as manifest:
            for line in manifest:
                if line.startswith(b'"board":'):
                    name = line.decode().split('"')[3]
    return name, load_board(name)


def _board_files() -> list[str]:
    names = [name.split(".") for name in os.listdir("/spit/boards") if name[0] not in "._"]
    return [name[0].rstrip("_") for name in names if name[-1] in ("py", "mpy")]  # the linker adds that


def adjust(name: str, board: Board, pin_of: Callable[[str], object]) -> None:
    """Changes the board's description as settings.toml says.

    `pin_of` gives one thing for all the names of a pin, and None for a name that the chip lacks.
    """
    named = _TOML.text("SPIT_BOARD")
    if named not in ("", name) and named not in _board_files():  # a zip leaves the last board's name and file
        raise _TOML.bad("SPIT_BOARD", f'this drive is for "{name}". Change it back, or run spit flash again')
    if board.controller:
        _choose_panel(board)
    _move_buttons(board, pin_of)
    _swap_wires(board, pin_of)


def chosen_start(read: Reader = _TOML) -> Terms | None:
    """The match to deal at once, if there is one."""
    rules, level = read.text("SPIT_START"), read.number("SPIT_DEMO", 0, 0, 5)
    if not rules and not level:
        return None
    try:
        terms: Terms = load("play.terms").Terms(*load("rules.reading").read_rules(rules or "classic"))
    except ValueError as error:
        raise read.bad("SPIT_START", str(error)) from None
    terms.levels, terms.endless = (level, level), level > 0
    return terms


def chosen_seed(read: Reader = _TOML, noise: bytes = b"") -> int:
    return read.number("SPIT_SEED", int.from_bytes(noise or os.urandom(4), "little") & MAX_SEED, 0, MAX_SEED)


def _choose_panel(board: Board) -> None:
    controller = _TOML.text("SPIT_PANEL") or board.controller
    if controller != board.controller:
        known = load("panel_chips").CHIPS
        fitting = sorted([name for name in known if known[name][1] == board.memory])  # the art has one size
        if controller not in fitting:
            raise _TOML.bad("SPIT_PANEL", "choose " + " or ".join(fitting or [board.controller]))
        board.controller = controller
        board.order, board.inverted, board.spi_hz, board.tuning = known[controller][2:]
    board.spi_hz = _TOML.number("SPIT_SPI_HZ", board.spi_hz, 1_000_000, 75_000_000)
    board.pio = _TOML.flag("SPIT_PIO", board.pio)
    board.inverted = _TOML.flag("SPIT_INVERT", board.inverted)
    board.order ^= _BGR * _TOML.flag("SPIT_SWAP_RED_BLUE", False)
    board.upright ^= 2 * _TOML.flag("SPIT_UPSIDE_DOWN", False)


def _move_buttons(board: Board, pin_of: Callable[[str], object]) -> None:
    for old, new in _pairs("SPIT_MOVE", board, 'a button\'s pin and then a spare one, like "GP2 GP26"'):
        used = [board.dc, board.cs, board.sck, board.mosi, board.backlight, board.reset, board.piezo]
        used += [board.speaker, board.speaker_enable] + [button.pin for button in board.buttons]
        used += list(board.speaker_clocks) + list(board.battery[:2] if board.battery else ())
        wired = _wired_as(old, board, pin_of)
        if not wired:
            raise _TOML.bad("SPIT_MOVE", "no button is on " + old)
        if not pin_of(new) or pin_of(new) in [pin_of(name) for name in used]:
            raise _TOML.bad("SPIT_MOVE", new + " is not a spare pin")
        _rewire(board, {wired: new})


def _swap_wires(board: Board, pin_of: Callable[[str], object]) -> None:
    wanted = 'pairs of button pins, like "GP2 GP3"'
    for pair in _pairs("SPIT_SWAP", board, wanted):
        one, other = [_wired_as(name, board, pin_of) for name in pair]
        if not (one and other):
            raise _TOML.bad("SPIT_SWAP", "give " + wanted)
        _rewire(board, {one: other, other: one})


def _wired_as(name: str, board: Board, pin_of: Callable[[str], object]) -> str:
    """The name by which a button has this pin, if one has."""
    for button in board.buttons:
        if pin_of(name) and pin_of(button.pin) == pin_of(name):
            return str(button.pin)
    return ""


def _rewire(board: Board, changes: dict[str, str]) -> None:
    board.buttons = tuple([Button(changes.get(each.pin, each.pin), *each[1:]) for each in board.buttons])


def _pairs(name: str, board: Board, wanted: str) -> list[list[str]]:
    words = _TOML.text(name).upper().replace(",", " ").split()
    if words and board.shift_register:
        raise _TOML.bad(name, "this board's buttons have no pins of their own")
    if len(words) % 2:
        raise _TOML.bad(name, "give " + wanted)
    return [words[at : at + 2] for at in range(0, len(words), 2)]
