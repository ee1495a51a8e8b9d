"""Trimmed source for a person to edit on a drive. Comments cost a board no heap, so they are put back."""

import ast
import io
import re
import tokenize
from collections import defaultdict
from collections.abc import Mapping

from host_tools.packing.lean import lean_trees
from host_tools.packing.numbering import numbered
from host_tools.packing.trees import statements, written

CONSTANT = re.compile(r"_?[A-Z][A-Z0-9_]*")


def readable(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    sources = numbered(sources)
    return {path: _annotated(tree, sources[path]) for path, tree in lean_trees(sources).items()}


def _annotated(tree: ast.Module, source: bytes) -> bytes:
    for node in [tree, *statements(tree.body)]:
        if body := getattr(node, "body", None):
            body[:] = [each for each in body if not isinstance(each, ast.Pass)] or body[:1]
    code = written(tree)[0].split("\n")
    for number, remarks in sorted(_remarks(source, code).items()):
        code += [""] * (number + 1 - len(code))
        line, (indent, _) = code[number - 1], remarks[0]
        code[number - 1] = (f"{line}  " if line else " " * indent) + "  ".join(text for _, text in remarks)
    # Two spaces to a level, or duelxl's source would not fit a Pico's drive.
    return re.sub(r"(?m)^( +)\1", r"\1", "\n".join(code)).encode()


def _remarks(source: bytes, code: list[str]) -> dict[int, list[tuple[int, str]]]:
    """The comments for each line, each with its column."""
    found: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for node in statements(ast.parse(source).body):
        kept = code[node.lineno - 1] if node.lineno <= len(code) else ""
        for number, text in enumerate(_said_by(node, kept), node.lineno):
            found[number].append((node.col_offset, f"# {text}".rstrip()))
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT and not token.string.startswith(("# type:", "# noqa")):
            found[token.start[0]].append((token.start[1], token.string.splitlines()[0]))
    return found


def _said_by(node: ast.stmt, kept: str) -> list[str]:
    """A docstring, the definition of a constant that has gone, or the names whose values were put in."""
    match node:
        case ast.Expr(ast.Constant(str(docstring))):
            lines = docstring.rstrip().splitlines()[: (node.end_lineno or 0) - node.lineno + 1]
            return [line.strip() for line in lines]
        case ast.Assign([name], ast.Call(ast.Name("const"), [value])) if not kept:
            return [f"{ast.unparse(name)} = {ast.unparse(value)}"]
    parts = [
        part
        for field in ast.iter_child_nodes(node)
        if isinstance(field, ast.expr)
        for part in ast.walk(field)
    ]
    named = [part for part in parts if isinstance(part, ast.Name | ast.Attribute)]
    named.sort(key=lambda part: (part.lineno, part.col_offset))
    names = dict.fromkeys(part.id if isinstance(part, ast.Name) else part.attr for part in named)
    gone = [name for name in names if CONSTANT.fullmatch(name) and not re.search(rf"\b{name}\b", kept)]
    return [", ".join(gone)] if gone and kept else []
