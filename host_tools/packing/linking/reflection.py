"""Finds the attributes that may be reached by text, so that they are neither dropped nor renamed."""

import ast

from host_tools.packing.linking import circuitpython, subset
from host_tools.packing.linking.program import Module, Program, defined_by, own_name
from host_tools.packing.trees import walk

_UNSEEN = {"globals", "locals", "vars", "dir", "eval", "exec", "compile", "__import__", "sys:modules"}
_BY_TEXT = {"getattr", "setattr", "hasattr", "delattr"}
_NAMEDTUPLE = "collections:namedtuple"
_ONLY_CALLED = {*_BY_TEXT, _NAMEDTUPLE, "type"}  # under another name, their calls could not be found
_OPTIONAL = circuitpython.MODULES - {"builtins", "collections", "sys"}
# The first handles whole modules, and none of their names. The second's names are whole in `panel_chips`.
_LOADER, _BOARD = "spit.memory", "spit.boards"


def note_names_in_text(program: Program) -> None:
    nodes = [(module, node) for module, node in program.nodes() if module.name != _LOADER]
    classes = [node for _, node in nodes if isinstance(node, ast.ClassDef)]
    ours = {node.name for node in classes}
    called = {node.func for _, node in nodes if isinstance(node, ast.Call) and _is_followed(node)}
    called |= {
        node.value for _, node in nodes if isinstance(node, ast.Attribute) and _is_a_module(node.value)
    }
    for module, node in nodes:
        if node not in called and (name := _id(node)) in {*_UNSEEN, *_ONLY_CALLED, "sys:", "collections:"}:
            raise module.refusal(node, _why_not(name))
        subject = _note(program, module, node)
        if subject and _id(subject) != "board:" and module.name != _BOARD:
            if ast.unparse(subject) not in ("self", "type(self)", *ours):
                raise module.refusal(node, "a computed name works only on self, a class or the module board")
            _keep_every_attribute(program, classes)
    # Those that extend someone else's class keep their names, with all their kin. An exception's is shown.
    exposed = {node.name for node in classes if not set(map(ast.unparse, node.bases)) <= ours}
    families = [{node.name, *map(ast.unparse, node.bases)} & ours for node in classes]
    while kin := {name for family in families if family & exposed for name in family} - exposed:
        exposed |= kin
    for node in classes:
        if node.name in exposed:
            program.fixed |= attributes_of(node)
            program.texts.add(own_name(node.name))


def attributes_of(kind: ast.ClassDef) -> set[str]:
    """The attributes that a class's body defines, or that its methods store on `self`."""
    found = {own_name(name) for member in kind.body for name in defined_by(member)}
    for node in walk(kind):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                found.add(name)
    return found


def _keep_every_attribute(program: Program, classes: list[ast.ClassDef]) -> None:
    """Keeps them all, since a computed name may be any attribute that any code gives."""
    program.fixed.update(*map(attributes_of, classes))
    program.texts |= {node.attr for _, node in program.nodes() if isinstance(node, ast.Attribute)}


def _id(node: ast.AST) -> str:
    """A name's id, which is the same whether it was imported by itself or is read from its module."""
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name(name), attribute) if name.endswith(":"):
            return name + attribute
    return ""


def _is_a_module(node: ast.expr) -> bool:
    return _id(node).endswith(":")


def _is_followed(call: ast.Call) -> bool:
    """Whether the names that this call reaches by text can be found."""
    if any(isinstance(argument, ast.Starred) for argument in call.args) or call.keywords:
        return False
    match _id(call.func), call.args:
        case "__import__", [ast.Constant(name)]:  # for a module that only some chips have
            return name in _OPTIONAL
        case "collections:namedtuple", [_, fields]:
            return all(isinstance(node, ast.Constant | ast.Tuple | ast.List) for node in walk(fields))
        case "type", [_]:
            return True
    return _id(call.func) in _BY_TEXT


def _why_not(name: str) -> str:
    if name == _NAMEDTUPLE:
        return "call namedtuple by that name, with its fields written out"
    if name in _ONLY_CALLED:
        return f"call {name} by that name, with {'one argument' if name == 'type' else 'plain arguments'}"
    return f"what {name.replace(':', '.').rstrip('.')} reaches cannot be seen"


def _note(program: Program, module: Module, node: ast.AST) -> ast.expr | None:
    """Keeps the names that a node gives as text. Returns the object, if it is read by a computed name."""
    match node:
        case ast.Constant(str(text)):
            program.texts.add(text)
        case ast.Call(function, [_, ast.Constant(str(fields))]) if _id(function) == _NAMEDTUPLE:
            program.texts |= set(fields.replace(",", " ").split())
        case ast.Call(ast.Name(function), [subject, ast.Constant(str(name)), *_]) if function in _BY_TEXT:
            if why := subset.check_name(name):
                raise module.refusal(node, why)
            program.fixed.add(name)
            return _note(program, module, ast.copy_location(ast.Attribute(subject, name), node))
        case ast.Call(ast.Name(function), [subject, *_]) if function in _BY_TEXT:
            return subject
        case ast.Attribute(attr="__name__"):
            raise module.refusal(node, "a class or a function has another name on a board")
        case ast.Attribute(subject, "__dict__"):
            return subject
        case ast.Attribute(subject, attribute) if _is_a_module(subject):
            program.texts.add(attribute)  # such as a pin of `board`
        case ast.Try(body, handlers) if "AttributeError" in "".join(map(_caught_by, handlers)):
            # An object that lacks the attribute may have the name that it would borrow.
            tried = [each for statement in body for each in walk(statement)]
            program.texts |= {each.attr for each in tried if isinstance(each, ast.Attribute)}
    return None


def _caught_by(handler: ast.ExceptHandler) -> str:
    return ast.unparse(handler.type) if handler.type else "AttributeError"
