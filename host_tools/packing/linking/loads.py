"""Follows `memory.load`: which modules it may be asked for, and then which file has each."""

import ast
from collections.abc import Iterator

from host_tools.packing.linking.overlays import Plan
from host_tools.packing.linking.program import Module, Program
from host_tools.packing.trees import walk

_LOAD, _LINKS = "spit.memory:load", "spit.memory:_links"


def wanted(program: Program, module: Module, nodes: list[ast.AST]) -> Iterator[tuple[str, str]]:
    """Each module that these nodes may load, and the attribute that is read, or nothing if any may be."""
    read = {node.value: node.attr for node in nodes if isinstance(node, ast.Attribute)}
    followed: set[ast.AST] = set()
    for node in nodes:  # each comes before its children
        match node:
            case ast.Call(ast.Name(function) as callee, [argument]) if function == _LOAD:
                followed |= {callee, argument, getattr(argument, "left", argument)}
                attribute = read.get(node, "")
                yield from ((name, attribute) for name in _choices(program, module, argument, attribute))
            case ast.Name(name) if name == _LOAD and node not in followed:
                raise module.refusal(node, "call load, and do not pass it around")
            case ast.Constant(str(text)) if node not in followed:
                if text.endswith(".") and f"spit.{text[:-1]}" in program.folders:
                    raise module.refusal(node, "put a module's name together only in the call to load")
                if (named := program.modules.get(f"spit.{text}")) and named.meanings:  # to load later?
                    program.computed.add(f"spit.{text}")
                    yield f"spit.{text}", ""


def check_uses(program: Program) -> None:
    """Refuses any use but reading of what `load` returns, which has other modules' names too."""
    for module in program.modules.values():
        nodes = walk(module.tree)
        held = {
            ast.unparse(target)
            for node in nodes
            if isinstance(node, ast.Assign) and _is_a_load(node.value)
            for target in node.targets
        }
        for node in nodes if module.name != _LOAD.partition(":")[0] else []:
            match node:
                case ast.Attribute(ctx=ast.Store() | ast.Del()):
                    used = [node.value]
                case ast.Call(args=used):
                    pass
                case _:
                    continue
            if any(_is_a_load(each) or (held and ast.unparse(each) in held) for each in used):
                raise module.refusal(node, "only read the names of a module that has been loaded")


def _is_a_load(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == _LOAD


def redirect(program: Program, plan: Plan) -> None:
    """Points each `load` at a file: in the call if the name is written there, or else by `memory._links`."""
    files = {name: [plan.file_of[name]] for name in sorted(program.computed) if plan.file_of[name] != name}
    lines = [" ".join(map(_short, [name, *row])) + "\n" for name, row in (files | plan.kept).items()]
    for _, node in program.nodes():
        match node:
            case ast.Call(ast.Name(function), [ast.Constant(str(name))]) if function == _LOAD:
                node.args = [ast.Constant(_short(plan.file_of[f"spit.{name}"]))]
            case ast.Assign([ast.Name(symbol)], ast.Constant()) if symbol == _LINKS:
                node.value = ast.Constant("".join(["\n", *lines]))


def _short(name: str) -> str:
    return name.removeprefix("spit.")


def _choices(program: Program, module: Module, argument: ast.expr, attribute: str) -> list[str]:
    match argument:
        case ast.Constant(str(text)):
            if f"spit.{text}" not in program.modules:
                raise module.refusal(argument, f"there is no spit.{text} to load")
            return [f"spit.{text}"]
        case ast.BinOp(ast.Constant(str(folder)), ast.Add()) if folder.endswith("."):
            inside = [name for name in program.modules if name.rpartition(".")[0] == f"spit.{folder[:-1]}"]
            found = [name for name in inside if not attribute or attribute in program.modules[name].meanings]
            program.computed |= set(found)
            if f"/spit/{folder[:-1]}" in program.texts:  # the firmware may list that folder
                program.pinned |= set(found)
            return found
        case ast.Name() | ast.Attribute() | ast.Subscript():
            return []  # a stored name, which is followed where it is written
    raise module.refusal(argument, 'give load a whole name, or "folder." + name')
