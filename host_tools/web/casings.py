"""How the page shows a board with its buttons, and which keys work them: both as `spit play` does."""

from host_tools.web.inside.tablet import Tablet
from host_tools.window.casing import Casing, body_of
from host_tools.window.seating import ARROW_KEYS, WindowSeating, own_key
from spit.boards import Board
from spit.play.roles import PAUSE
from spit.screens.colours import PILE_COLOURS

PEOPLE = {"ab": (0, 1), "a": (0,), "b": (1,), "": ()}
ARROWS = dict(zip(ARROW_KEYS, "↑→↓←", strict=True))
CODES = dict(zip(ARROW_KEYS, ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), strict=True))
CODES |= {",": "Comma", ".": "Period"}


def described(board: Board) -> dict[str, object]:
    seatings = {name: _seated(WindowSeating(board, people)) for name, people in PEOPLE.items()}
    return {"title": board.title, "glass": board.glass, "seatings": seatings}


def _seated(seating: WindowSeating) -> dict[str, object]:
    keys = seating.keys()
    codes = {_code(key): button for button, key in keys.items()}
    if isinstance(seating.board, Tablet):  # it has no case, and its keys are shown on the table
        return {"keys": codes}
    casings = [Casing(seating, seat) for seat in seating.viewers]
    return {
        "keys": codes,
        "body": body_of(casings),
        "views": [_view(seating, casing, keys) for casing in casings],
    }


def _view(seating: WindowSeating, casing: Casing, keys: dict[int, str]) -> dict[str, object]:
    caps = []
    for cap in casing.caps:
        button, key = seating.board.buttons[cap.button], keys.get(cap.button, "")
        mark = own_key(button.name, casing.turn)
        coloured = not seating.firmware.scheme.has_cursor and button.role < len(PILE_COLOURS)
        caps.append(
            {
                "button": cap.button,
                "name": button.name,
                "box": [
                    round(n, 1) for n in (cap.x - cap.size / 2, cap.y - cap.size / 2, cap.size, cap.size)
                ],
                "near": cap.near,
                "mark": None if button.role == PAUSE else ARROWS.get(mark, mark),
                "code": _code(key),
                "key": ARROWS.get(key, key),
                "colour": f"#{PILE_COLOURS[button.role]:06x}" if coloured else "",
            }
        )
    return {"seat": casing.seat, "turn": (seating.board.upright + casing.turn) & 3, "caps": caps}


def _code(key: str) -> str:
    """A browser's name for the key in that place."""
    return CODES.get(key) or ("Digit" if key.isdigit() else "Key") + key
