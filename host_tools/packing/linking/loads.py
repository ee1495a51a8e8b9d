"""Follows `memory.load`: which modules it may be asked for, and then which file has each."""

import ast
from collections.abc import Iterator

from host_tools.packing.linking.overlays import Plan
from host_tools.packing.linking.program import Module, Program

_LOAD, _FILES, _NEEDS = "spit.memory:load", "spit.memory:_files", "spit.memory:_needs"


def wanted(program: Program, module: Module, nodes: list[ast.AST]) -> Iterator[tuple[str, str]]:
    """Each module that these nodes may load, and the attribute that is read, or nothing if any may be."""
    read = {node.value: node.attr for node in nodes if isinstance(node, ast.Attribute)}
    followed: set[ast.AST] = set()
    for node in nodes:  # each comes before its children
        match node:
            case ast.Call(ast.Name(function) as callee, [argument]) if function == _LOAD:
                followed |= {callee, argument}
                attribute = read.get(node, "")
                yield from ((name, attribute) for name in _choices(program, module, argument, attribute))
            case ast.Name(name) if name == _LOAD and node not in followed:
                raise module.refusal(node, "call load, and do not pass it around")
            case ast.Constant(str(text)) if node not in followed and _is_stored_name(program, text):
                yield f"spit.{text}", ""


def redirect(program: Program, plan: Plan) -> None:
    """A name in the call itself becomes its file's. A stored one may have other uses, so `memory` is told."""
    nodes, moved = [node for _, node in program.nodes()], set()
    for node in nodes:  # each comes before its children
        match node:
            case ast.Call(ast.Name(function), [ast.Constant(str(text)) as name]) if function == _LOAD:
                node.args, name.value = [ast.Constant(_file_of(plan, text))], None
            case ast.Constant(str(text)) if _is_stored_name(program, text) and text != _file_of(plan, text):
                moved.add(f" {text}={_file_of(plan, text)}")
    tables = {_FILES: "".join([*sorted(moved), " "]), _NEEDS: {n: " ".join(f) for n, f in plan.kept.items()}}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(symbol)]) if symbol in tables:
                node.value = ast.parse(repr(tables[symbol]), mode="eval").body


def _file_of(plan: Plan, name: str) -> str:
    return plan.file_of[f"spit.{name}"].removeprefix("spit.")


def _is_stored_name(program: Program, text: str) -> bool:
    return "." in text and f"spit.{text}" in program.modules


def _choices(program: Program, module: Module, argument: ast.expr, attribute: str) -> list[str]:
    match argument:
        case ast.Constant(str(text)):
            if f"spit.{text}" not in program.modules:
                raise module.refusal(argument, f"there is no spit.{text} to load")
            return [f"spit.{text}"]
        case ast.BinOp(ast.Constant(str(folder)), ast.Add()) if folder.endswith("."):
            inside = [name for name in program.modules if name.rpartition(".")[0] == f"spit.{folder[:-1]}"]
            found = [name for name in inside if not attribute or attribute in program.modules[name].meanings]
            program.pinned |= set(found)
            return found
        case ast.Name() | ast.Attribute() | ast.Subscript():
            return []  # a stored name, which is followed where it is written
    raise module.refusal(argument, 'give load a whole name, or "folder." + name')
