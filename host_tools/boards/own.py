"""Loads a maker's own board file. It is a program, so only a file that the user has named is ever run."""

import ast
import difflib
import re
import traceback
from pathlib import Path

from host_tools.boards import BOARDS, OWN, checks
from host_tools.errors import Failure
from spit.boards import Board

MAX_BYTES = 64 << 10
ON_A_BOARD = ("spit", "micropython", "__future__")


def adopt(path: Path) -> str:
    """Returns the id by which `BOARDS` now gives it."""
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Failure(f"Could not read {path} ({error.strerror}). Check --board.") from error
    if len(source) > MAX_BYTES or b"\0" in source:
        raise Failure(f"{path} is not a board file, which is UTF-8 text of {MAX_BYTES >> 10} KB at most.")
    name = re.sub(r"[^a-z0-9]+", "_", path.stem.lower()).strip("_")[:24] or "board"
    name = f"my_{name}" if name in BOARDS or name[0].isdigit() else name
    OWN[name] = _board_in(source, path), path.absolute()
    return name


def listed(name: str) -> str:
    """A file that a maker has added to `spit/boards` may be in an old form too."""
    try:
        checks.refuse_old_forms(type(BOARDS[name]))
    except checks.Mistake as error:
        raise Failure(f"spit/boards/{name}.py: {error}.") from error
    return name


def _board_in(source: bytes, path: Path) -> Board:
    def mistake(line: int | None, why: object) -> Failure:
        return Failure(
            f"{path}{f', line {line}' if line else ''}: {str(why)[:300].rstrip('.')}.".replace("?.", "?")
        )

    try:
        tree = ast.parse(source, path)
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom) and (why := _bad_import(node)):
                raise mistake(node.lineno, why)
        names: dict[str, object] = {"__name__": "board_file"}
        exec(compile(tree, path, "exec"), names)
        kind = names.get("Hardware")
        if not (isinstance(kind, type) and issubclass(kind, Board)):
            raise mistake(None, "it must define `class Hardware(Board)`")
        _check_spelling(kind)
        checks.before_making(kind)
        board = kind()
        checks.check(board)
    except checks.Mistake as error:
        lines = [n.lineno for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id == error.field]
        raise mistake(max(lines, default=None), error) from error
    except SyntaxError as error:
        raise mistake(error.lineno, error.msg) from error
    except Failure:
        raise
    except (Exception, SystemExit) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        raise mistake(frames[-1].lineno if frames else None, f"{type(error).__name__}: {error}") from error
    return board


def _bad_import(node: ast.Import | ast.ImportFrom) -> str:
    prefix = f"{'.' * node.level}{node.module or ''}." if isinstance(node, ast.ImportFrom) else ""
    for name in (prefix + alias.name for alias in node.names):
        parts = name.split(".")
        if parts[-1] == "*":
            return "import each name, not *"
        if parts[0] not in ON_A_BOARD:
            return f"a board file imports only from spit, not {name}. Pins are named in quotes"
        if parts[:2] == ["spit", "boards"] and parts[2:3] and parts[2] in BOARDS:
            return f"a drive holds only one board's file, so copy from {parts[2]} instead of importing it"
    return ""


def _check_spelling(kind: type[Board]) -> None:
    fields = [name for name in (*vars(Board), *Board.__annotations__) if name[0] != "_"]
    for name in vars(kind):
        close = difflib.get_close_matches(name.lower(), fields, 1, 0.7)
        if close and name not in fields and name[0] != "_":
            raise checks.Mistake(name, f"is not a field of a board. Did you mean {close[0]}?")
