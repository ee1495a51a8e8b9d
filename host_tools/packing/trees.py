"""Walking and writing syntax trees. Every build does much of this, so it is quicker than `ast`'s own."""

import ast
import functools
from collections.abc import Callable
from importlib.util import resolve_name
from types import UnionType

SCOPES = (
    ast.FunctionDef | ast.Lambda | ast.ClassDef | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
)
_LEAVES = {"ctx", "op", "ops", "id", "attr", "arg", "kind", "type_comment"}
_BLOCKS = ("body", "handlers", "orelse", "finalbody")
# Calling one of these only makes a value.
_HARMLESS = {"bytes", "bytearray", "tuple", "range", "len", "min", "max", "property", "staticmethod"}
_HARMLESS |= {"classmethod", "micropython.const", "collections.namedtuple", "array.array"}


@functools.cache
def _branches(fields: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(field for field in fields if field not in _LEAVES)


def walk(tree: ast.AST, but_inside: type | UnionType | tuple[()] = ()) -> list[ast.AST]:
    """Each node before its children, with no operators or contexts, and not the bodies of `but_inside`."""
    nodes = [tree]
    for node in nodes:
        for field in _branches(node._fields):
            if isinstance(node, but_inside) and field in ("body", "generators"):
                continue
            value = getattr(node, field, None)
            if type(value) is list:
                nodes += [child for child in value if isinstance(child, ast.AST)]
            elif isinstance(value, ast.AST):
                nodes.append(value)
    return nodes


def statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """These statements, and all that are nested in them."""
    nodes = list(body)
    for node in nodes:
        for field in _BLOCKS:
            nodes += getattr(node, field, ())
    return nodes


class Source:
    """One of the firmware's files, parsed."""

    def __init__(self, path: str, tree: ast.Module) -> None:
        self.path, self.tree = path, tree
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    def origin_of(self, node: ast.ImportFrom) -> str:
        """The full name of the module that this imports from, even if the import is relative."""
        package = self.path.rpartition("/")[0].replace("/", ".")
        try:
            return resolve_name("." * node.level + (node.module or ""), package)
        except ImportError as error:
            raise self.refusal(node, str(error)) from None

    def refusal(self, node: ast.AST, why: str) -> SyntaxError:
        return SyntaxError(why, (self.path, getattr(node, "lineno", 1), None, None))


class Rewriter:
    """Like `ast.NodeTransformer`, with one `visit` for every kind of node."""

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        raise NotImplementedError

    def visit_children(self, node: ast.AST) -> ast.AST:
        for field in _branches(node._fields):
            value = getattr(node, field, None)
            if type(value) is list:
                children: list[object] = []
                for child in value:
                    new = self.visit(child) if isinstance(child, ast.AST) else child
                    children += new if isinstance(new, list) else [new]
                value[:] = children
            elif isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
        return node


def bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name():
            return None if isinstance(node.ctx, ast.Load) else node.id
        case ast.alias():
            return node.asname or node.name.partition(".")[0]
        case ast.arg():
            return node.arg
    return getattr(node, "name", None)  # a def, a class or an except


def is_action(node: ast.AST, meaning: Callable[[ast.expr], object]) -> bool:
    """Whether this may do more than define a name. `meaning` gives the full name of what is called."""
    match node:
        case ast.Attribute() | ast.Subscript():
            return not isinstance(node.ctx, ast.Load)
        case ast.Raise() | ast.Assert() | ast.AugAssign() | ast.Call(keywords=[_, *_]):
            return True
    called = [node.func] if isinstance(node, ast.Call) else getattr(node, "decorator_list", [])
    return any(meaning(function) not in _HARMLESS for function in called)


def written(tree: ast.Module) -> tuple[str, dict[ast.stmt, int]]:
    """The source, with each statement on its own `lineno` if there is room, and the line that each got."""
    ours = statements(tree.body)
    for node in ours:
        if isinstance(node, ast.Assign):  # `a, b = c, d` makes no tuple, but only if it has no brackets
            node.targets, node.value = [_bare(target) for target in node.targets], _bare(node.value)
    text = ast.unparse(tree)
    pairs = list(zip(ours, statements(ast.parse(text).body), strict=True))
    belongs_at = {_first_line(new): _first_line(old) for old, new in pairs}
    lines: list[str] = []
    moved = {}
    for number, line in enumerate(text.split("\n"), 1):
        if number in belongs_at:
            while lines and not lines[-1]:
                lines.pop()
            lines += [""] * (belongs_at[number] - len(lines) - 1)
        lines.append(line)
        moved[number] = len(lines)
    return "\n".join([*lines, ""]), {old: moved[new.lineno] for old, new in pairs}


def _bare(node: ast.expr) -> ast.expr:
    is_tuple = isinstance(node, ast.Tuple) and len(node.elts) > 1
    return ast.Name(ast.unparse(node)[1:-1]) if is_tuple else node


def _first_line(node: ast.stmt) -> int:
    return node.lineno - len(getattr(node, "decorator_list", ()))
