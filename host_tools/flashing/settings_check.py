"""Finds the mistakes in settings.toml, by running the firmware's own `spit.config` on it."""

import copy
import difflib
import importlib.util
import os
import re
from collections.abc import Callable
from types import SimpleNamespace

from host_tools.boards import BOARDS
from host_tools.boards.hardware import HARDWARE
from host_tools.flashing import settings
from host_tools.flashing.boot_out import BootOut
from spit import Problem
from spit.panel_chips import CHIPS

BARE_WORDS_FROM = (10, 2)
MEANT = re.compile(r"""^[^\S\n]*["']?(SPIT[_-][\w-]{1,40})[^\n]*""", re.MULTILINE | re.IGNORECASE)
MOST_SHOWN = 10


def problem(content: bytes, board: str | None, boot: BootOut) -> str:
    """What the game would say in place of starting. With no board, a board's own settings are skipped."""

    def getenv(name: str) -> str | int | None:
        if name == "SPIT_BOARD" or (not board and name in ("SPIT_SWAP", "SPIT_MOVE")):
            return None
        value = settings.getenv(content, name, _bare_words(boot))
        return None if not board and name == "SPIT_PANEL" and str(value).lower() in CHIPS else value

    try:
        _start(board or "duel", getenv, boot.board_id)
    except Problem as error:
        return str(error)
    return ""


def ignored(content: bytes, boot: BootOut) -> list[str]:
    """Each line that was meant for the game and that it never sees. None of them stops it."""
    known: list[str] = []
    _start("duel", known.append)
    text, seen, found = settings.text_of(content), set(), []
    table = settings.table_at(text)
    for line in MEANT.finditer(text):
        name = line[1]
        if name not in known:
            close = difflib.get_close_matches(name.upper(), known, 1, 0.75)
            why = "there is no such setting. " + (f"Did you mean {close[0]}?" if close else "Remove it.")
        elif line.start() >= table:
            why = "the board stops reading at the first [table]. Move it above that."
        elif not re.match(rf"[ \t]*{name}[ \t]*=", line[0]):
            why = f"write it as {name} = VALUE."
        elif name in seen:
            why = "it is there twice, and the first counts. Remove one."
        elif _bare_words(boot) and settings.getenv(line[0].encode(errors="replace"), name, True) is None:
            why = "put its value, and nothing else, between two double quotes."
        else:
            seen.add(name)
            continue
        if name != "SPIT_BOARD":  # `spit flash` sees to that one
            found.append(f"{name} in {settings.NAME} is ignored: {why}")
        if len(found) == MOST_SHOWN:
            break
    return found


def _bare_words(boot: BootOut) -> bool:
    return not boot.version or boot.release >= BARE_WORDS_FROM


def _start(board: str, getenv: Callable[[str], object], hardware_id: str = "") -> None:
    spec = importlib.util.find_spec("spit.config")
    assert spec and spec.loader
    config = importlib.util.module_from_spec(spec)  # a copy of its own, to be given another `os`
    spec.loader.exec_module(config)
    vars(config)["os"] = SimpleNamespace(getenv=getenv, urandom=os.urandom)
    known = HARDWARE.get(hardware_id)
    # Hardware that we do not know may have any pin.
    config.adjust(board, copy.copy(BOARDS[board]), known.pins.get if known else str)
    config.chosen_start()
    config.chosen_seed()
