"""Trims the firmware's source before it is compiled. Every line keeps its number, so tracebacks hold.

CircuitPython folds a `const` only within its own module. One that is shared costs a stored name, an
entry in every module that imports it, and a look-up at each use. So its value is written in its place
here, and whatever served only that or the type checker is dropped.
"""

import ast
from collections.abc import Iterator, Mapping

Constants = dict[str, dict[str, int]]  # by module, then by name
Edit = tuple[ast.stmt | ast.expr, str]


def lean(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Takes and returns the source of each module, by its full name."""
    trees = {module: ast.parse(source, module) for module, source in sources.items()}
    constants = {module: dict(filter(None, map(_constant, tree.body))) for module, tree in trees.items()}
    return {
        module: _edited(sources[module], _edits(module, tree, constants)) for module, tree in trees.items()
    }


def _constant(node: ast.stmt) -> tuple[str, int] | None:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
            return name, ast.literal_eval(value)
    return None


def _is_for_the_checker(node: ast.stmt) -> bool:
    match node:
        case ast.Assign([ast.Name("TYPE_CHECKING")]) | ast.If(ast.Name("TYPE_CHECKING")):
            return True
    return False


def _edits(module: str, tree: ast.Module, constants: Constants) -> list[Edit]:
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    values = dict(constants[module])  # by how this module spells them
    for node in imports:
        for alias in node.names:
            if alias.name in constants.get(node.module or "", {}):
                values[alias.name] = constants[node.module or ""][alias.name]
            for name, value in constants.get(f"{node.module}.{alias.name}", {}).items():
                values[f"{alias.name}.{name}"] = value

    dropped = [node for node in tree.body if _constant(node) or _is_for_the_checker(node)]
    edits: list[Edit] = [(node, "") for node in dropped]
    used: set[str] = set()
    for node in tree.body:
        if node not in dropped:
            edits += _folds(node, values, used)
    for node in imports:
        if not any(node in ast.walk(gone) for gone in dropped):
            kept = [ast.unparse(alias) for alias in node.names if (alias.asname or alias.name) in used]
            edits.append((node, f"from {node.module} import {', '.join(kept)}" if kept else "pass"))
    return edits


def _folds(node: ast.AST, values: Mapping[str, int], used: set[str]) -> Iterator[Edit]:
    if isinstance(node, ast.Name | ast.Attribute) and (spelling := ast.unparse(node)) in values:
        yield node, f"({values[spelling]})"
        return
    if isinstance(node, ast.Name):
        used.add(node.id)
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):  # a board never evaluates these
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _folds(child, values, used)


def _edited(source: bytes, edits: list[Edit]) -> bytes:
    lines = source.splitlines()
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        joined = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [joined] + [b""] * (last - first)
    return b"\n".join(lines) + b"\n"
