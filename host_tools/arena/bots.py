"""Loads a bot's file and asks it for moves. It is a program, so only one that the user names is run."""

import ast
import itertools
import re
import reprlib
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from host_tools.arena import bot_process
from host_tools.arena.bot_view import Card, Table
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.text import lookalike, read_typed

MAX_BYTES = 1 << 20
USUAL_SECONDS, LEAST_SECONDS, MOST_SECONDS = 0.7, 0.25, 10  # that its hand takes over a move
LOADING_SECONDS, THINKING_SECONDS = 60, 5  # by this computer's clock, after which it is taken to have hung
NAMED = re.compile(r"(.*\.py)(?::([^/\\]*))?", re.IGNORECASE | re.DOTALL)
_numbers = itertools.count(1)


class Move(NamedTuple):
    word: str
    card: Card | None = None  # of its row
    onto: Card | None = None  # of the centre


Ask = Callable[[Table], Move | None]


class Bot:
    """A bot's file, as the command line names it: `mybot.py`, or `mybot.py:SECONDS`."""

    def __init__(self, text: str) -> None:
        named = NAMED.fullmatch(text)
        if not named:
            raise ValueError(f"{text!r} is not a bot's file, whose name ends in .py")
        seconds = str(USUAL_SECONDS) if named[2] is None else named[2].strip()
        if (
            not re.fullmatch(r"[0-9]{0,4}\.?[0-9]+", seconds)
            or not LEAST_SECONDS <= float(seconds) <= MOST_SECONDS
        ):
            raise ValueError(f"{text!r} has to be FILE.py:S, with S from {LEAST_SECONDS} to {MOST_SECONDS}")
        self.path, self.pace_ms = Path(named[1]), round(1000 * float(seconds))
        self._filename = str(self.path.absolute())
        self._names: dict[str, Any] = {}
        self._defined_at = self._returned_at = 0

    def load(self) -> "Bot":
        """Runs the file. Call it in a process from `bot_process`, since a bot may hang."""
        source, module = read_typed(self.path, "bot", MAX_BYTES), ModuleType(f"spit_bot_{next(_numbers)}")
        try:
            tree = ast.parse(source, self._filename)
            code = compile(ast.fix_missing_locations(_ReturnMarker().visit(tree)), self._filename, "exec")
        except SyntaxError as error:
            raise self._mistake(error.lineno, lookalike(error.text or "") or error.msg) from error
        except (ValueError, RecursionError, MemoryError) as error:
            raise self._mistake(None, f"it is not Python that can be run ({error})") from error
        sys.modules[module.__name__], self._names = module, vars(module)  # where dataclasses look for it
        self._names |= {"__file__": self._filename, _ReturnMarker.CALL: self._note}
        sys.path.append(str(Path(self._filename).parent))  # for the modules beside it
        self._run(lambda: exec(code, self._names), LOADING_SECONDS)
        name = "Bot" if "Bot" in self._names else "bot"
        lines = (node.lineno for node in tree.body if getattr(node, "name", "") == name)
        self._defined_at = max(lines, default=0)
        wanted = getattr(self._names["Bot"], "move", None) if name == "Bot" else self._names.get("bot")
        if not callable(wanted):
            why = "it must define `def bot(table)`, or `class Bot` with `def move(self, table)`"
            raise self._mistake(self._defined_at, why)
        return self

    def start_match(self) -> None:
        """Makes a new instance, if the bot is a class."""
        names = self._names
        self._choose = self._run(
            lambda: names["Bot"]().move if "Bot" in names else names["bot"], LOADING_SECONDS
        )

    def move(self, table: Table) -> Move | None:
        self._returned_at = self._defined_at
        answer = self._run(lambda: self._choose(table), THINKING_SECONDS, table)
        try:
            return _move_in(answer, table)
        except ValueError as error:
            why = f"it returned {reprlib.repr(answer)}, but {error}"
            raise self._mistake(self._returned_at, why, table) from None

    def _note(self, answer: object, line: int) -> object:
        self._returned_at = line
        return answer

    def _run(self, action: Callable[[], Any], seconds: float, table: Table | None = None) -> Any:  # noqa: ANN401
        try:
            with bot_process.time_limit(seconds, self.path):
                return action()
        except BaseException as error:
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_code.co_filename == self._filename]
            why = f"{type(error).__name__}: {error}".removesuffix(": ")
            raise self._mistake(lines[-1] if lines else self._defined_at, why, table) from error

    def _mistake(self, line: int | None, why: str, table: Table | None = None) -> Failure:
        said = f"{self.path}{f', line {line}' if line else ''}: {why[:300].rstrip('.')}.".replace("?.", "?")
        if table:
            said += f" Its row was {' '.join(map(repr, table.row)) or 'empty'}"
            said += f", and the centre was {' '.join(map(repr, table.centre))}." if table.centre else "."
        return Failure(said)


class _ReturnMarker(ast.NodeTransformer):
    """Makes each `return` say where it is, since a wrong answer has no traceback."""

    CALL = "__returning__"

    def visit_Return(self, node: ast.Return) -> ast.Return:
        if node.value:
            node.value = ast.Call(
                ast.Name(self.CALL, ast.Load()), [node.value, ast.Constant(node.lineno)], []
            )
        return node


def _move_in(answer: object, table: Table) -> Move | None:
    """Reads a bot's answer as a move that can be tried. Like a person's press, it may still be wrong."""
    if answer is None:
        return None
    if table.letters:
        forms = {"pass": ("row",), "grab": ()}
    elif table.picking:
        forms = {"take": ("centre",)}
    else:
        forms = {"play": ("row", "centre")} | ({"stack": ("row",)} if "stack" in table.options else {})
    word, *cards = answer if isinstance(answer, tuple | list) and answer else (answer,)
    if not isinstance(word, str) or word not in forms or len(cards) != len(forms[word]):
        shown = [", ".join([repr(word), *(f"{each} card" for each in form)]) for word, form in forms.items()]
        when = "while `table.picking`" if table.picking else "now"
        raise ValueError(f"a move {when} is {' or '.join(f'({each})' for each in shown)}, or None to wait")
    given = dict(zip(forms[word], cards, strict=True))
    for where, card in given.items():
        if not isinstance(card, Card) or card not in getattr(table, where):
            raise ValueError(f"{reprlib.repr(card)} is not one of the cards in `table.{where}`")
    return Move(word, given.get("row"), given.get("centre"))
