"""What a board file must get right."""

import re
from collections.abc import Callable

from host_tools.boards.hardware import HARDWARE, pins_of
from spit.boards import UNUSED, Board, Button
from spit.panel_chips import CHIPS
from spit.play import roles
from spit.play.schemes import DIRECT, POINT, STEP

SHORT_SIDES, LONGEST_SIDE = range(128, 321), 480
SOLO_ROLES = set(POINT.intents)
SCHEMES = DIRECT, POINT, STEP
PINS = ("dc", "cs", "sck", "mosi", "backlight", "reset", "piezo", "speaker", "speaker_enable")
Test = Callable[[object], bool]


class Mistake(Exception):
    def __init__(self, field: str, words: str) -> None:
        super().__init__(f"{field} {words}")
        self.field = field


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
    "runs_on": (lambda value: bool(value) and _each(_a(str))(value), 'PICOS, or ids like ("pybadge",)'),
    "controller": (_among("", *CHIPS), "one of " + ", ".join(f'"{name}"' for name in CHIPS)),
    "glass": _SIZE,
    "memory": _SIZE,
    "margin": (_each(_between(0, 320), 2), "columns and rows, like (2, 1)"),
    "pixel_mm": (_between(0.01, 2, (int, float)), "a pixel's width in millimetres, like 0.13"),
    "upright": _TURNS,
    "facing": _TURNS,
    "order": (lambda value: value in range(256) and not value & 0x20, "a MADCTL byte without 0x20"),  # type: ignore[operator]
    "inverted": _FLAG,
    "nvm_appends": _FLAG,
    "tuning": (_each(lambda value: isinstance(value, bytes) and bool(value)), "a tuple of bytes"),
    "spi_hz": (_between(1_000_000, 75_000_000), "a whole number from 1000000 to 75000000"),
    "shift_register": (_each(_a(str), 0, 3), "the clock, data and latch pins"),
    "battery": (_battery, "PICO_CELLS, or two pins and then the millivolts of low and of full"),
    "buttons": (lambda value: bool(value) and _each(_a(tuple, list))(value), "a tuple of buttons"),
    **dict.fromkeys(PINS, (_a(str), 'a pin\'s name in quotes, like "GP2"')),
}
_PLACE = _between(-500, 500, (int, float))
BUTTON = {
    "pin": _a(str),
    "name": lambda value: isinstance(value, str) and re.fullmatch("[ -~]{1,12}", value) is not None,
    "seat": _among(roles.A, roles.B),
    "role": _between(0, roles.PAUSE),
    "solo role": _among(UNUSED, roles.PAUSE, *SOLO_ROLES),
    "x": _PLACE,
    "y": _PLACE,
}


def before_making(kind: type[Board]) -> None:
    """Each field by itself."""
    for field, (test, wanted) in FIELDS.items():
        if not hasattr(kind, field):
            raise Mistake(field, f"is missing: give {wanted}")
        if not test(getattr(kind, field)):
            raise Mistake(field, f"must be {wanted}, not {getattr(kind, field)!r:.40}")
    for number, button in enumerate(kind.buttons, 1):
        if len(button) != len(BUTTON):
            raise Mistake(
                "buttons", f"each need a {', '.join(BUTTON)}, and number {number} has {len(button)} parts"
            )
        for (part, test), value in zip(BUTTON.items(), button, strict=True):
            if not test(value) or value == "":
                raise Mistake("buttons", f"cannot have {value!r:.40} as the {part} of number {number}")
    refuse_old_forms(kind)
    if getattr(kind, "controls", None) not in SCHEMES:
        raise Mistake("controls", "must be DIRECT, POINT or STEP, from spit.play.schemes")


def refuse_old_forms(kind: type[Board]) -> None:
    """Each is refused with the line to write instead."""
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
    """The fields together."""
    _check_panel(board)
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
    if bool(board.speaker) != bool(board.speaker_enable):
        raise Mistake("speaker", "and speaker_enable go together")


def _check_pins(board: Board) -> None:
    def field_of(pin: str) -> str:
        others = "controller" if pin == "DISPLAY" else "shift_register" if board.shift_register else "buttons"
        return next((field for field in PINS if getattr(board, field) == pin), others)

    pins, known = pins_of(board), [HARDWARE.get(name) for name in board.runs_on]
    for pin in pins:
        if not re.fullmatch(r"[A-Za-z_]\w*", pin, re.ASCII) or not any(
            pin in each.pins if each else True for each in known
        ):
            raise Mistake(field_of(pin), f"names the pin {pin!r:.40}, which {board.runs_on[0]} does not have")
        if pins.count(pin) > 1:
            raise Mistake(field_of(pin), f"names {pin}, which is used twice")
    if not all(each and each.chip.startswith("RP") for each in known):
        return
    gpio = {field: int(pin[2:]) for field in PINS if re.fullmatch(r"GP\d+", pin := getattr(board, field))}
    if "sck" in gpio and gpio["sck"] % 4 != 2:
        raise Mistake("sck", "must be GP2, GP6, GP10, GP14, GP18, GP22 or GP26")
    if {"sck", "mosi"} <= gpio.keys() and (gpio["mosi"] % 4 != 3 or (gpio["mosi"] ^ gpio["sck"]) & 8):
        raise Mistake("mosi", f"is not on the same SPI bus as {board.sck}: use GP{gpio['sck'] + 1}")
    if {"piezo", "backlight"} <= gpio.keys() and not (gpio["piezo"] ^ gpio["backlight"]) & 0b1110:
        raise Mistake("piezo", f"shares a PWM timer with the backlight on {board.backlight}: use another pin")
    if board.speaker:
        raise Mistake("speaker", "needs a DAC, which this chip lacks: use piezo")


def _check_roles(board: Board) -> None:
    names = {value: name for name in ("LEFT", "RIGHT", "BACK", "NEXT") if (value := getattr(roles, name))}
    for seat in roles.A, roles.B:
        given = {button.role for button in board.buttons if button.seat == seat} - {roles.PAUSE}
        for role in sorted(given ^ set(board.controls.intents)):
            fault = "a button that these controls do not use" if role in given else "no button"
            raise Mistake("buttons", f"give seat {'AB'[seat]} {fault} for the role {names.get(role, role)}")
    solo = {button.solo_role for button in board.buttons}
    if solo != {UNUSED} and solo - {roles.PAUSE} != SOLO_ROLES:
        raise Mistake("buttons", "must have LEFT, RIGHT, BACK and NEXT as solo roles, or else all UNUSED")
    places = [(button.x, button.y) for button in board.buttons]
    if len(set(places)) < len(places):
        raise Mistake(
            "buttons", "must each have a place of their own, in millimetres from the panel's centre"
        )
