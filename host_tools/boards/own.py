"""Loads a maker's own board file. It is a program, so only a file that the user has named is ever run."""

import ast
import difflib
import os
import re
import traceback
from collections.abc import Iterator
from pathlib import Path

import spit.boards
from host_tools.boards import BOARDS, OWN, OwnBoard, checks, described
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.text import lookalike, read_typed
from spit.boards import Board

MAX_BYTES = 64 << 10
ON_A_BOARD = ("spit", "micropython", "__future__")


class _Unused(SyntaxError):
    """Something that the file sets, and nothing would read."""

    def __init__(self, line: int, why: str) -> None:
        super().__init__(why, (None, line, None, None))


class Unknown(Failure):
    pass


def named(given: str) -> str:
    """The id of a board that is given by its id or by the path of its file."""
    if given.lower() in BOARDS:
        # It is checked too, since a maker may have added or edited it.
        _board_in(Path(spit.boards.__file__).with_name(f"{given.lower()}.py"))
        return given.lower()
    if not given.lower().endswith(".py") and Path(given).name == given and not os.path.lexists(given):
        raise Unknown(f"'{given}' is not one of {', '.join(BOARDS)}, or a board file.")
    return adopt(Path(given))


def adopt(path: Path) -> str:
    """Loads a board file, and returns the id by which `BOARDS` now gives it."""
    name = re.sub(r"[^a-z0-9]+", "_", path.stem.lower()).strip("_")[:24].rstrip("_") or "board"
    name = f"my_{name}" if name in BOARDS or name[0].isdigit() else name
    board = _board_in(path)
    OWN[name] = OwnBoard(board, path.absolute(), described.description_of(board))
    return name


def recall(name: str, description: described.Description) -> str:
    """As `adopt`, for a board that a drive describes."""
    try:
        if not re.fullmatch("[a-z][a-z0-9_]{0,29}", name):
            raise checks.Mistake("board", "is not a board's id")
        board = described.board_from(description)
    except checks.Mistake as error:
        raise Failure(
            f"The drive's description of its board is damaged: {error}. Give the board file with --board."
        ) from error
    name = f"my_{name}" if name in BOARDS else name
    OWN[name] = OwnBoard(board, None, described.description_of(board))
    return name


def _board_in(path: Path) -> Board:
    def mistake(line: int | None, why: object) -> Failure:
        return Failure(
            f"{path}{f', line {line}' if line else ''}: {str(why)[:300].rstrip('.')}.".replace("?.", "?")
        )

    source = read_typed(path, "board file", MAX_BYTES)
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
        _refuse_unused(tree)
        checks.check_each_field(kind)
        board = kind()
        checks.check(board)
    except checks.Mistake as error:
        raise mistake(_line_of(error, tree), error) from error
    except SyntaxError as error:
        raise mistake(error.lineno, lookalike(error.text or "") or error.msg) from error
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


def _refuse_unused(tree: ast.Module) -> None:
    """Refuses whatever the file sets that is neither a field of its board nor used in the file."""
    fields = [name for name in (*vars(Board), *Board.__annotations__) if name[0] != "_"]
    nodes = list(ast.walk(tree))
    read = {_name(node) for node in nodes if isinstance(getattr(node, "ctx", None), ast.Load)}
    scopes: list[ast.Module | ast.ClassDef] = [
        tree,
        *(node for node in nodes if isinstance(node, ast.ClassDef)),
    ]
    for scope in scopes:
        given = set()
        for line, name, has_value in _definitions(scope.body):
            is_field = name in fields and scope is not tree
            if is_field and not has_value:
                raise _Unused(line, f"{name} has no value: write `=` in place of `:`")
            if is_field and name in given and name not in read:
                raise _Unused(line, f"{name} is given twice")
            if name in fields and not is_field and name not in read:
                raise _Unused(line, f"{name} is outside `class Hardware`, so indent it")
            if not (is_field or name in read or name[0] == "_" or scope is tree or name in checks.OLD_FIELDS):
                raise _Unused(line, _not_a_field(name, fields))
            given.add(name)
    for node in nodes:  # as in `self.name = value`
        name = _name(node)
        is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_set and name not in (*fields, *read) and name[0] != "_":
            raise _Unused(getattr(node, "lineno", 0), _not_a_field(name, fields))


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _definitions(body: list[ast.stmt]) -> Iterator[tuple[int, str, bool]]:
    for statement in body:
        if isinstance(statement, ast.FunctionDef):
            yield statement.lineno, statement.name, True
        elif not isinstance(statement, ast.ClassDef):
            has_value = not isinstance(statement, ast.AnnAssign) or statement.value is not None
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    yield node.lineno, node.id, has_value


def _not_a_field(name: str, fields: list[str]) -> str:
    close = difflib.get_close_matches(name.lower(), fields, 1, 0.7)
    cure = f"Did you mean {close[0]}?" if close else "docs/own-board.md lists them"
    return f"{name} is not a field of a board. {cure}"


def _line_of(error: checks.Mistake, tree: ast.Module) -> int | None:
    nodes = list(ast.walk(tree))
    field = max((n.lineno for n in nodes if isinstance(n, ast.Name) and n.id == error.field), default=None)
    for node in nodes:
        if isinstance(node, ast.Assign) and node.lineno == field and isinstance(error.pin, str):
            named = (n for n in ast.walk(node) if isinstance(n, ast.Constant) and n.value == error.pin)
            return max((n.lineno for n in named), default=field)
    return field
