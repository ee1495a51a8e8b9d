"""Drops each method that is there only to be replaced, where every class that can be made does replace it."""

import ast
from collections import defaultdict

from host_tools.packing.linking.program import Program, defined_by, own_name


def drop_the_replaced(program: Program) -> None:
    nodes = [node for _, node in program.nodes()]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    heirs: dict[str, list[ast.ClassDef]] = defaultdict(list)
    for kind in classes:
        for base in kind.bases:
            heirs[ast.unparse(base)].append(kind)
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    # A class may be made if it is named as anything but a base, or the owner of an attribute.
    owners = {base for kind in classes for base in kind.bases} | {node.value for node in attributes}
    made = {node.id for node in nodes if isinstance(node, ast.Name) and node not in owners}
    made |= {symbol for module in program.modules.values() for symbol in module.exports.values()}
    read = {(_owner_of(node), node.attr) for node in attributes}

    def is_hidden(kind: ast.ClassDef, name: str) -> bool:
        if kind.name in made or kind.decorator_list or {(kind.name, name), ("super", name)} & read:
            return False
        return all(f".{name}" in _members(heir) or is_hidden(heir, name) for heir in heirs[kind.name])

    if "classmethod" not in made:  # which could make any class
        for kind in [kind for kind in classes if ":" in kind.name and not kind.bases]:
            stubs = [each for each in kind.body if _is_stub(each) and defined_by(each)[0] not in made]
            hidden = [each for each in stubs if is_hidden(kind, own_name(defined_by(each)[0]))]
            left = [each for each in kind.body if each not in hidden]
            kind.body = left or [ast.copy_location(ast.Pass(), kind)]


def _owner_of(node: ast.Attribute) -> str:
    match node.value:
        case ast.Name(name) | ast.Call(ast.Name("super" as name)):
            return name
    return ""


def _members(kind: ast.ClassDef) -> list[str]:
    return [name for member in kind.body for name in defined_by(member)]


def _is_stub(member: ast.stmt) -> bool:
    body = [node for node in getattr(member, "body", []) if not isinstance(node, ast.Pass)]
    is_short = isinstance(member, ast.FunctionDef) and not member.decorator_list and len(body) == 1
    return is_short and ast.unparse(body[0]) == "raise NotImplementedError"
