"""What a board file must get right."""

import re
from collections.abc import Callable

from host_tools.boards.hardware import HARDWARE, Hardware, hardware_for, pins_of
from spit.boards import UNUSED, Board, Button
from spit.panel_chips import CHIPS
from spit.panel_chips import FIELDS as PANEL_FIELDS
from spit.play import roles
from spit.play.schemes import DIRECT, POINT, STEP
from spit.screens.commands import COLUMNS, PIXEL_FORMAT, ROWS, WRITE

SHORT_SIDES, LONGEST_SIDE = range(128, 321), 480
LONGEST_WAIT_MS, ALL_WAITS_MS, LONGEST_COMMAND = 500, 2000, 128  # in a panel's tuning
SOLO_ROLES = set(POINT.intents)
SCHEMES = DIRECT, POINT, STEP
PINS = ("dc", "cs", "sck", "mosi", "backlight", "reset", "piezo", "speaker", "speaker_enable")
OLD_FIELDS = ("scheme",)  # each has an error of its own
Test = Callable[[object], bool]


class Mistake(Exception):
    """A fault in a board's field. `pin` picks out the line, in a field that has several."""

    def __init__(self, field: str, words: str, pin: object = None) -> None:
        super().__init__(f"{field} {words}")
        self.field, self.pin = field, pin


def _a(*kinds: type) -> Test:
    return lambda value: isinstance(value, kinds)


def _among(*choices: object) -> Test:
    return lambda value: isinstance(value, int | str) and value in choices


def _between(least: float, most: float, kinds: tuple[type, ...] = (int,)) -> Test:
    return lambda value: (
        isinstance(value, int | float) and isinstance(value, kinds) and least <= value <= most
    )


def _each(test: Test, *lengths: int) -> Test:
    return lambda v: isinstance(v, tuple | list) and (not lengths or len(v) in lengths) and all(map(test, v))


def _like(pattern: str) -> Test:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value, re.ASCII) is not None


def _tuning(value: object) -> bool:
    return (
        0 < len(value) <= LONGEST_COMMAND if isinstance(value, bytes) else _between(1, LONGEST_WAIT_MS)(value)
    )


def _battery(value: object) -> bool:
    match value:
        case (str(), str(), int(low), int(full)):
            return low < full
    return value is None


_SIZE = _each(_between(1, 1024), 2), "a width and a height, like (240, 320)"
_TURNS = _between(0, 3), "a number of quarter turns from 0 to 3"
_FLAG = _among(0, 1), "True or False"
FIELDS: dict[str, tuple[Test, str]] = {
    "title": (lambda value: isinstance(value, str) and value.isprintable(), "one line of text"),
    "runs_on": (
        lambda value: bool(value) and _each(_like(r"\w[\w.-]{0,79}"))(value),
        'PICOS, or ids like ("pybadge",)',
    ),
    "controller": (_like("[a-z0-9_]{0,24}"), 'a name in lower case, like "st7789"'),
    "glass": _SIZE,
    "memory": _SIZE,
    "margin": (_each(_between(0, 320), 2), "columns and rows, like (2, 1)"),
    "pixel_mm": (_between(0.01, 2, (int, float)), "a pixel's width in millimetres, like 0.13"),
    "upright": _TURNS,
    "facing": _TURNS,
    "order": (lambda value: value in range(256) and not value & 0x20, "a MADCTL byte without 0x20"),  # type: ignore[operator]
    "inverted": _FLAG,
    "backlight_on_high": _FLAG,
    "value_when_pressed": (lambda value: value is None or _FLAG[0](value), _FLAG[1]),
    "pull": _FLAG,
    "pio": _FLAG,
    "nvm_appends": _FLAG,
    "tuning": (
        _each(_tuning),
        f"a tuple of commands of up to {LONGEST_COMMAND} bytes, and waits of up to {LONGEST_WAIT_MS} ms",
    ),
    "spi_hz": (_between(1_000_000, 75_000_000), "a whole number from 1000000 to 75000000"),
    "shift_register": (_each(_a(str), 0, 3), "the clock, data and latch pins"),
    "speaker_clocks": (_each(_a(str), 0, 2), "the pins of I2S's bit clock and word clock"),
    "battery": (_battery, "PICO_CELLS, or two pins and then the millivolts of low and of full"),
    "buttons": (lambda value: bool(value) and _each(_a(tuple, list))(value), "a tuple of buttons"),
    **dict.fromkeys(PINS, (_a(str), 'a pin\'s name in quotes, like "GP2"')),
}
_PLACE = _between(-500, 500, (int, float))
BUTTON = {
    "pin": _a(str),
    "name": _like("[ -~]{1,12}"),
    "seat": _among(roles.A, roles.B),
    "role": _between(0, roles.PAUSE),
    "solo role": _among(UNUSED, roles.PAUSE, *SOLO_ROLES),
    "x": _PLACE,
    "y": _PLACE,
}


def check_each_field(kind: type[Board]) -> None:
    """Checks each field by itself, before the board is made."""
    for field, (test, wanted) in FIELDS.items():
        if not hasattr(kind, field):
            raise Mistake(field, f"is missing: give {wanted}")
        if not test(getattr(kind, field)):
            raise Mistake(field, f"must be {wanted}, not {getattr(kind, field)!r:.40}")
    for number, button in enumerate(kind.buttons, 1):
        if len(button) != len(BUTTON):
            raise Mistake(
                "buttons",
                f"each need a {', '.join(BUTTON)}, and number {number} has {len(button)} parts",
                *button[:1],
            )
        for (part, test), value in zip(BUTTON.items(), button, strict=True):
            if not test(value) or value == "":
                raise Mistake(
                    "buttons", f"cannot have {value!r:.40} as the {part} of number {number}", button[0]
                )
    _refuse_old_forms(kind)
    _check_another_controller(kind)
    if getattr(kind, "controls", None) not in SCHEMES:
        raise Mistake("controls", "must be DIRECT, POINT or STEP, from spit.play.schemes")


def _check_another_controller(kind: type[Board]) -> None:
    """Requires every panel field of an unknown controller, which also catches a typo."""
    given = {name for each in kind.__mro__ if each is not Board for name in vars(each)}
    lacking = [field for field in PANEL_FIELDS if field not in given]
    if kind.controller == "ili9488":
        raise Mistake("controller", "cannot be an ili9488, which over SPI takes only 18 bits a pixel")
    if kind.controller not in ("", *CHIPS) and lacking:
        known = ", ".join(f'"{name}"' for name in CHIPS)
        raise Mistake(
            "controller", f"must be one of {known}. To describe another, also give {', '.join(lacking)}"
        )


def _refuse_old_forms(kind: type[Board]) -> None:
    """Refuses what only Spit 1.1.0 took, and gives the line to write instead."""
    if hasattr(kind, "scheme"):
        names = [each.name.upper() for each in SCHEMES if len(each.intents) == kind.scheme]
        name = names[0] if names else "STEP"
        raise Mistake(
            "scheme",
            f"is no longer a field. Write `controls = {name}`, with `from spit.play.schemes import {name}`",
        )
    if not all(isinstance(button, Button) for button in kind.buttons):
        pin, name = next(button[:2] for button in kind.buttons if not isinstance(button, Button))
        raise Mistake(
            "buttons",
            f'must each be a Button. Write `Button("{pin}", "{name}", ...)`, '
            "with `from spit.boards import Button`",
        )
    given = vars(kind)
    if "order" in given and "inverted" not in given and kind.inverted and not kind().inverted:
        raise Mistake(
            "order",
            f"needs `inverted` with it on an {kind.controller}. Write `inverted = True` for the picture "
            "that Spit 1.1.0 gave, as for an IPS panel, or else `inverted = False`",
        )


def check(board: Board) -> None:
    """Checks that the fields agree with each other."""
    _check_panel(board)
    _check_tuning(board)
    _check_all_is_used(board)
    _check_pins(board)
    _check_roles(board)


def _check_panel(board: Board) -> None:
    if min(board.glass) not in SHORT_SIDES or max(board.glass) > LONGEST_SIDE:
        least, most = SHORT_SIDES[0], SHORT_SIDES[-1]
        raise Mistake("glass", f"must be from {least}x{least} to {most}x{LONGEST_SIDE} pixels")
    if any(board.margin[axis] + board.glass[axis] > board.memory[axis] for axis in range(2)):
        raise Mistake(
            "glass", f"{board.glass} and its margin do not fit the controller's memory, {board.memory}"
        )
    for field in ("dc", "sck", "mosi") if board.controller else ():
        if not getattr(board, field):
            raise Mistake(field, "is missing: give the panel's pin")
    if board.controller and not board.cs and not board.reset:
        raise Mistake("reset", "is missing, and a panel with no cs pin needs it")


def _check_tuning(board: Board) -> None:
    if sum(each for each in board.tuning if isinstance(each, int)) > ALL_WAITS_MS:
        raise Mistake("tuning", f"may wait for {ALL_WAITS_MS} ms in all")
    for command, *data in (each for each in board.tuning if isinstance(each, bytes)):
        if command in (COLUMNS, ROWS, WRITE):
            raise Mistake("tuning", f"cannot have the command {command:#x}, since the game does the drawing")
        if command == PIXEL_FORMAT and [byte & 7 for byte in data] != [5]:
            raise Mistake(
                "tuning", "asks for a pixel format other than 16 bits, the only one that Spit sends"
            )


def _check_all_is_used(board: Board) -> None:
    """Refuses a field that would have no effect."""
    if not board.controller and not board.backlight_on_high:
        raise Mistake("backlight_on_high", "cannot be set, because CircuitPython starts this panel")
    if not board.backlight and not board.backlight_on_high:
        raise Mistake("backlight_on_high", "needs a backlight pin")
    if board.shift_register and not board.pull:
        raise Mistake("pull", "is only for buttons with pins of their own")
    if board.piezo and board.speaker:
        raise Mistake("speaker", "and piezo cannot both be used: leave one out")
    if bool(board.speaker_enable) + bool(board.speaker_clocks) != bool(board.speaker):
        raise Mistake("speaker", "goes with either speaker_enable, or speaker_clocks for I2S")


def _check_pins(board: Board) -> None:
    known = [HARDWARE.get(name) for name in board.runs_on]
    for field, pin in _uses(board):
        is_a_name = re.fullmatch(r"[A-Za-z_]\w*", pin, re.ASCII)
        is_there = field == "battery" or any(not each or pin in each.pins for each in known)
        if not (is_a_name and is_there):
            raise Mistake(field, f"names the pin {pin!r:.40}, which {board.runs_on[0]} does not have", pin)
    for name in hardware_for(board) or board.runs_on:
        hardware, first = HARDWARE.get(name), dict[str, tuple[str, str]]()
        for field, pin in _uses(board):
            same = hardware.pins.get(pin, pin) if hardware else pin
            if same in first:
                other, spelt = first[same]
                why = "is used twice" if spelt == pin else f"is the same pin as {spelt} in {other}"
                raise Mistake(field, f"names {pin}, which {why}", pin)
            first[same] = field, pin
        if hardware and hardware.chip.startswith("RP"):
            _check_for_raspberry_pi(board, hardware)


def _uses(board: Board) -> list[tuple[str, str]]:
    """Each pin that the board claims, after its field."""
    wanted = pins_of(board)
    uses = [("controller", "DISPLAY")] * (not board.controller)
    uses += [(field, pin) for field in PINS if (pin := getattr(board, field)) in wanted]
    uses += [("speaker_clocks", pin) for pin in board.speaker_clocks]
    uses += [("battery", pin) for pin in (board.battery[:2] if board.battery else ())]
    uses += [("shift_register", pin) for pin in board.shift_register]
    return uses + [("buttons", button.pin) for button in board.buttons if not board.shift_register]


def _check_for_raspberry_pi(board: Board, hardware: Hardware) -> None:
    def number(pin: str) -> int | None:
        found = re.fullmatch(r"GP(\d+)", hardware.pins.get(pin, ""))
        return int(found[1]) if found else None

    gpio = {field: at for field, pin in _uses(board) if (at := number(pin)) is not None}
    if "sck" in gpio and gpio["sck"] % 4 != 2:
        raise Mistake("sck", "must be GP2, GP6, GP10, GP14, GP18, GP22 or GP26")
    if {"sck", "mosi"} <= gpio.keys() and (gpio["mosi"] % 4 != 3 or (gpio["mosi"] ^ gpio["sck"]) & 8):
        raise Mistake("mosi", f"is not on the same SPI bus as {board.sck}: use GP{gpio['sck'] + 1}")
    if {"piezo", "backlight"} <= gpio.keys() and not (gpio["piezo"] ^ gpio["backlight"]) & 0b1110:
        raise Mistake("piezo", f"shares a PWM timer with the backlight on {board.backlight}: use another pin")
    if board.speaker_enable:
        raise Mistake("speaker", "needs a DAC, which this chip lacks: use piezo, or speaker_clocks for I2S")
    match [*map(number, board.speaker_clocks)]:
        case [int(bits), int(words)] if abs(bits - words) != 1:
            raise Mistake("speaker_clocks", "must be neighbours, like GP10 and GP11")


def _check_roles(board: Board) -> None:
    names = {value: name for name in ("LEFT", "RIGHT", "BACK", "NEXT") if (value := getattr(roles, name))}
    for seat in roles.A, roles.B:
        given = {button.role for button in board.buttons if button.seat == seat} - {roles.PAUSE}
        for role in sorted(given ^ set(board.controls.intents)):
            fault = "a button that these controls do not use" if role in given else "no button"
            raise Mistake("buttons", f"give seat {'AB'[seat]} {fault} for the role {names.get(role, role)}")
    solo = {button.solo_role for button in board.buttons} & SOLO_ROLES
    if solo and (lacking := " or ".join(names[role] for role in sorted(SOLO_ROLES - solo))):
        raise Mistake("buttons", f"have solo roles, but no {lacking}. Give all four, or make them all UNUSED")
    places = [(button.x, button.y) for button in board.buttons]
    if len(set(places)) < len(places):
        raise Mistake(
            "buttons", "must each have a place of their own, in millimetres from the panel's centre"
        )
