"""Draws `duel` from its board file. `python -m host_tools.drawings` rewrites the build guide's figures."""

from pathlib import Path

from host_tools.boards import BOARDS
from host_tools.workshop.drawings import faceplate, pins, wiring

ROOT = Path(__file__).parents[3]
TABLE_START, TABLE_END = "<!-- pins: written by python -m host_tools.drawings -->", "<!-- end of pins -->"


def pages() -> dict[Path, str]:
    """What each file that is made from the board file should hold."""
    board, guide = BOARDS["duel"], ROOT / "docs/hand-wiring.md"
    before, rest = guide.read_text(encoding="utf-8").split(TABLE_START)
    return {
        ROOT / "docs/wiring.svg": wiring.draw(board),
        ROOT / "docs/faceplate.svg": faceplate.draw(board),
        guide: f"{before}{TABLE_START}\n\n{pins.pin_table(board)}\n\n{rest[rest.index(TABLE_END) :]}",
    }
