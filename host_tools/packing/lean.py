"""Trims the firmware's source before it is compiled. Every line keeps its number, so tracebacks hold.

A board keeps each distinct name in its heap for good, and searches them all at every import. So here:
- a `const` becomes its value in every module, where CircuitPython would fold it in one alone;
- private names and parameters become `_0`, `_1` and so on, used again wherever they cannot meet;
- whatever served only readers and the type checker is dropped.
"""

import ast
import itertools
from collections import defaultdict
from collections.abc import Mapping

Trees = dict[str, ast.Module]


def lean(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Takes and returns the source of each module, by its full name."""
    trees = {module: ast.parse(source, module) for module, source in sources.items()}
    constants = {module: dict(filter(None, map(_constant, tree.body))) for module, tree in trees.items()}
    for module, tree in trees.items():
        _Folder(_values_in(module, tree, constants)).visit(tree)
        _drop_unused_imports(tree)
    _shorten_private_names(trees)
    _shorten_parameters(trees)
    return {module: _on_their_own_lines(tree) for module, tree in trees.items()}


def _constant(node: ast.stmt) -> tuple[str, int] | None:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
            return name, ast.literal_eval(value)
    return None


def _values_in(module: str, tree: ast.Module, constants: dict[str, dict[str, int]]) -> dict[str, int]:
    """The constants that a module can see, as it spells them."""
    values = dict(constants[module])
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.ImportFrom) else ():
            assert isinstance(node, ast.ImportFrom)
            if alias.name in constants.get(node.module or "", {}):
                values[alias.name] = constants[node.module or ""][alias.name]
            for name, value in constants.get(f"{node.module}.{alias.name}", {}).items():
                values[f"{alias.name}.{name}"] = value
    return values


class _Folder(ast.NodeTransformer):
    def __init__(self, values: dict[str, int]) -> None:
        self._values = values

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Name() | ast.Attribute() if ast.unparse(node) in self._values:
                return ast.Constant(self._values[ast.unparse(node)])
            case (
                ast.Assign([ast.Name("TYPE_CHECKING")])
                | ast.If(ast.Name("TYPE_CHECKING"))
                | ast.Assign(value=ast.Call(ast.Name("const")))
                | ast.AnnAssign(value=None)
                | ast.Expr(ast.Constant())
                | ast.FunctionDef(body=[*_, ast.Raise(ast.Name("NotImplementedError"))])
            ):
                return ast.copy_location(ast.Pass(), node)
            case ast.AnnAssign(target, value=ast.expr() as value):
                node = ast.copy_location(ast.Assign([target], value), node)
            case ast.FunctionDef():
                node.returns = None
            case ast.arg():
                node.annotation = None
        return self.generic_visit(node)


def _drop_unused_imports(tree: ast.Module) -> None:
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}

    class Dropper(ast.NodeTransformer):
        def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
            return node if node.names else ast.copy_location(ast.Pass(), node)

    Dropper().visit(tree)


_NAME_FIELDS = {ast.Name: "id", ast.Attribute: "attr", ast.FunctionDef: "name", ast.ClassDef: "name"}


def _shorten_private_names(trees: Trees) -> None:
    """Two names can meet only in one module, or in modules whose classes share an ancestor's."""
    uses: dict[str, list[ast.AST]] = defaultdict(list)
    seen_in: dict[str, set[str]] = defaultdict(set)
    for module, tree in trees.items():
        family = _with_ancestors(module, trees)
        for node in ast.walk(tree):
            name = getattr(node, _NAME_FIELDS.get(type(node), ""), "")
            if name.startswith("_") and name[1:2].isalpha():
                uses[name].append(node)
                seen_in[name] |= family
    taken: dict[int, set[str]] = defaultdict(set)
    for name, nodes in uses.items():
        number = next(number for number in itertools.count() if not taken[number] & seen_in[name])
        taken[number] |= seen_in[name]
        for node in nodes:
            setattr(node, _NAME_FIELDS[type(node)], f"_{number}")


def _with_ancestors(module: str, trees: Trees) -> set[str]:
    body, family = trees[module].body, {module}
    bases = {ast.unparse(base) for node in body if isinstance(node, ast.ClassDef) for base in node.bases}
    for node in body:
        if isinstance(node, ast.ImportFrom) and node.module in trees and bases & {a.name for a in node.names}:
            family |= _with_ancestors(node.module, trees)
    return family


def _shorten_parameters(trees: Trees) -> None:
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)} | {"self"}
    for function in nodes:
        if not isinstance(function, ast.FunctionDef):
            continue
        inside = [node for statement in function.body for node in ast.walk(statement)]
        if any(isinstance(node, ast.FunctionDef | ast.Lambda) for node in inside):
            continue  # an inner function's own parameters could hide these
        short = {}
        for number, parameter in enumerate(function.args.args):
            if parameter.arg not in keywords:
                short[parameter.arg] = parameter.arg = f"_{number}_"
        for node in inside:
            if isinstance(node, ast.Name):
                node.id = short.get(node.id, node.id)


def _bare(node: ast.expr) -> ast.expr:
    is_tuple = isinstance(node, ast.Tuple) and len(node.elts) > 1
    return ast.Name(ast.unparse(node)[1:-1]) if is_tuple else node


def _on_their_own_lines(tree: ast.Module) -> bytes:
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):  # `a, b = c, d` makes no tuple, but only if it has no brackets
            node.targets, node.value = [_bare(target) for target in node.targets], _bare(node.value)
    text = "\n".join(line for line in ast.unparse(tree).splitlines() if line)
    statements = (
        [node for node in ast.walk(t) if isinstance(node, ast.stmt)] for t in (ast.parse(text), tree)
    )
    belongs_at = {now.lineno: before.lineno for now, before in zip(*statements, strict=True)}
    lines: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        lines += [""] * (belongs_at.get(number, 0) - len(lines) - 1) + [line]
    return "\n".join([*lines, ""]).encode()
