"""Finds the attributes that may be reached by text, so that they are neither dropped nor renamed."""

import ast

from host_tools.packing.linking import circuitpython
from host_tools.packing.linking.program import Module, Program, defined_by, own_name, owner
from host_tools.packing.trees import walk

_UNSEEN = {"globals", "locals", "eval", "exec", "__import__", "__file__"}
_BY_TEXT = {"getattr", "setattr", "hasattr", "delattr", "vars", "dir"}
_LOADER = "spit.memory"  # it handles whole modules, and none of their names


def note_names_in_text(program: Program) -> None:
    nodes = program.nodes()
    classes = [node for _, node in nodes if isinstance(node, ast.ClassDef)]
    ours = {node.name for node in classes}
    home = {inner: node.name for node in classes for inner in walk(node)}
    # The classes whose every attribute may be reached: at first, those that extend someone else's.
    exposed = {node.name for node in classes if not set(map(ast.unparse, node.bases)) <= ours}
    optional = {node.func for _, node in nodes if isinstance(node, ast.Call) and _imports_a_built_in(node)}
    for module, node in nodes:
        subject = None if node in optional else _note(program, module, node)
        match subject:
            case None:
                pass
            case ast.Name("self") | ast.Call(ast.Name("type"), [ast.Name("self")]) if node in home:
                exposed.add(home[node])
            case ast.Name(name) if name in ours:
                exposed.add(name)
            case ast.Name(name) if owner(name) and owner(name) not in program.modules:
                pass
            case _ if module.name != _LOADER:
                raise module.refusal(node, "a computed name works only on self, a class or a built-in module")
    families = [{node.name, *map(ast.unparse, node.bases)} & ours for node in classes]
    while kin := {name for family in families if family & exposed for name in family} - exposed:
        exposed |= kin
    for node in classes:
        if node.name in exposed:
            program.fixed |= attributes_of(node)
            program.texts.add(own_name(node.name))  # an exception's is shown


def attributes_of(kind: ast.ClassDef) -> set[str]:
    """Those that its body defines, or that its methods store on `self`."""
    found = {own_name(name) for member in kind.body for name in defined_by(member)}
    for node in walk(kind):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                found.add(name)
    return found


def _imports_a_built_in(call: ast.Call) -> bool:
    """As `__import__("memorymap")` does, for a module that only some chips have."""
    match call:
        case ast.Call(ast.Name("__import__"), [ast.Constant(name)]):
            return name in circuitpython.MODULES
    return False


def _note(program: Program, module: Module, node: ast.AST) -> ast.expr | None:
    """Returns the object, if this reaches into one by a name that cannot be seen."""
    match node:
        case ast.Constant(str(text)):
            program.texts.add(text)
        case ast.Name(name) if name in _UNSEEN and module.name != _LOADER:
            raise module.refusal(node, f"what {name} reaches cannot be seen")
        case ast.Call(ast.Name("collections:namedtuple") | ast.Attribute(attr="namedtuple"), [_, fields]):
            program.texts |= set(str(getattr(fields, "value", "")).replace(",", " ").split())
        case ast.Call(ast.Name(function), [_, ast.Constant(str(name)), *_]) if function in _BY_TEXT:
            program.fixed.add(name)
        case ast.Call(ast.Name(function), [subject, *_]) if function in _BY_TEXT:
            return subject
        case ast.Attribute(attr="__name__" | "__qualname__" | "__module__"):
            raise module.refusal(node, "a class has another name on a board")
        case ast.Attribute(subject, "__dict__"):
            return subject
        case ast.Attribute(ast.Name(name), attribute) if owner(name) not in ("", *program.modules):
            program.texts.add(attribute)  # such as a pin of `board`
    return None
