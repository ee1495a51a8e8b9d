"""Refuses whatever is not in the Python that the linker takes, as far as the text alone shows it.

The package's docstring has the list. The later passes refuse what needs a name's meaning to be known.
"""

import ast
import builtins
import re

from host_tools.packing.linking.program import Module, Program
from host_tools.packing.trees import SCOPES, bound_by, walk

_STATEMENTS = "Assert Assign AugAssign Break ClassDef Continue Delete Expr For FunctionDef Global If Import"
_STATEMENTS += " ImportFrom Nonlocal Pass Raise Return Try While With"
_EXPRESSIONS = "Attribute BinOp BoolOp Call Compare Constant Dict DictComp FormattedValue GeneratorExp IfExp"
_EXPRESSIONS += " JoinedStr Lambda List ListComp Name NamedExpr Set SetComp Slice Starred Subscript Tuple"
_EXPRESSIONS += " UnaryOp Yield YieldFrom"
_SYNTAX = frozenset(getattr(ast, kind) for kind in f"{_STATEMENTS} {_EXPRESSIONS}".split())
# The special names that neither give nor take another name. `reflection` looks after the last three.
_SPECIAL = re.compile(
    r"__([ri]?(add|sub|mul|truediv|floordiv|mod|pow|and|or|xor|lshift|rshift)|neg|pos|invert|abs|int|bool|hash"
    r"|eq|ne|lt|le|gt|ge|len|contains|(get|set|del)item|iter|next|enter|exit|call|str|repr|init|class"
    r"|dict|name|import)__"
)
_LINKERS_OWN = re.compile(r"\w+__|_\d+_")
_FORMAT_FIELD = re.compile(r"\{\w*(\[[^]]*\])*\.[^\W\d]\w*[!:.\[}]")


def check(program: Program) -> None:
    for module in program.modules.values():
        for node in walk(module.tree):
            if why := _fault(node):
                raise module.refusal(node, why)
        _check_the_top(module)


def check_name(name: str) -> str:
    """What is wrong with a name, if anything."""
    if _LINKERS_OWN.fullmatch(name) and not _SPECIAL.fullmatch(name):
        return f"{name} is not one of the special names that can be linked"
    return ""


def _fault(node: ast.AST) -> str:
    match node:
        case ast.stmt() | ast.expr() if type(node) not in _SYNTAX:
            return f"{type(node).__name__} is not in the Python that can be linked"
        case ast.Name(name) | ast.Attribute(attr=name):
            return check_name(name)
        case ast.Constant(str(text)) if _FORMAT_FIELD.search(text):
            return "read an attribute in an f-string, and not in a format's field"
        case ast.keyword(None):
            return "pass each argument by itself, without **"
        case ast.ClassDef(keywords=[_, *_]):
            return "give a class only its bases"
        case ast.ClassDef(body=body) if _declares(body):
            return "use global and nonlocal only in a function"
    return check_name(bound_by(node) or "")


def _declares(body: list[ast.stmt]) -> bool:
    return any(isinstance(node, ast.Global | ast.Nonlocal) for each in body for node in walk(each, SCOPES))


def _check_the_top(module: Module) -> None:
    """Refuses to read a builtin that a later global hides, since the two get different names."""
    tops = [walk(statement, SCOPES) for statement in module.tree.body]
    unmade = {bound_by(node) for top in tops for node in top if not isinstance(node, ast.arg)}
    unmade &= vars(builtins).keys()
    for top in tops:
        loops = [node.target for node in top if isinstance(node, ast.For)]
        unmade -= {bound_by(node) for target in loops for node in walk(target)}
        for node in top:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in unmade:
                raise module.refusal(node, f"{node.id} is both a builtin and this module's own")
        unmade -= {bound_by(node) for node in top}
