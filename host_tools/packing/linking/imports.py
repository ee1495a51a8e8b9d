"""Takes out each module's imports, and works out what each of its globals stands for."""

import ast

from host_tools.packing.linking import circuitpython
from host_tools.packing.linking.program import Module, Program
from host_tools.packing.trees import SCOPES, bound_by, statements, walk


def follow(program: Program) -> None:
    started: list[Module] = []
    done: set[Module] = set()

    def visit(module: Module) -> None:
        started.append(module)
        imports = [(node, _wanted(module, node)) for node in module.tree.body]
        _refuse_late(module, imports)
        module.tree.body = [node for node, wanted in imports if not wanted]
        own = {bound_by(node) for node in walk(module.tree, SCOPES) if not isinstance(node, ast.arg)}
        own |= {
            name
            for node in statements(module.tree.body)
            if isinstance(node, ast.Global)
            for name in node.names
        }
        module.meanings = {name: f"{module.name}:{name}" for name in own if name}
        for node, origin, name, alias in ((node, *one) for node, wanted in imports for one in wanted):
            is_module = not name or f"{origin}.{name}" in program.modules
            source = program.modules.get(f"{origin}.{name}") or program.modules.get(origin)
            if not source:
                meaning = foreign(module, node, origin, name)
            elif source in started and source not in done:
                raise module.refusal(node, f"it and {source.name} import each other")
            else:
                if source not in done:
                    visit(source)
                module.imports.append(source.name)
                module.needs += [] if name else [source.name]  # a plain import may be there to load it
                meaning = source.name if is_module else source.meanings.get(name, "")
                if not meaning:
                    raise module.refusal(node, f"{origin} has no {name}")
            if "." in alias:  # `import a.b` binds a
                alias = alias.partition(".")[0]
                meaning = alias if source else ""
            if alias and (not meaning or module.meanings.setdefault(alias, meaning) != meaning):
                raise module.refusal(node, f"give {alias} one meaning, with `as`")
        if (package := module.name.rpartition(".")[0]) in program.modules:
            module.imports.append(package)
        done.add(module)

    for module in program.modules.values():
        if module not in done:
            visit(module)


def _refuse_late(module: Module, imports: list[tuple[ast.stmt, list[tuple[str, str, str]]]]) -> None:
    """Refuses an import of the firmware's that follows a call, since imports are moved to the top."""
    has_called = False
    for node, wanted in imports:
        if has_called and any(origin.partition(".")[0] == "spit" for origin, _, _ in wanted):
            raise module.refusal(node, "import at the top of the file, or use memory.load")
        has_called |= not wanted and any(isinstance(each, ast.Call) for each in walk(node, ast.FunctionDef))


def foreign(module: Module, node: ast.AST, origin: str, name: str) -> str:
    if origin.partition(".")[0] not in circuitpython.MODULES - {"builtins"}:
        raise module.refusal(node, f"{origin} is not on the drive, nor in packing/linking/circuitpython.py")
    return f"{origin}:{name}"


def _wanted(module: Module, node: ast.stmt) -> list[tuple[str, str, str]]:
    """If this is an import: from which module, what if not all of it, and under which name."""
    match node:
        case ast.Import(names):
            return [(alias.name, "", alias.asname or alias.name) for alias in names]
        case ast.ImportFrom(names=names):
            return [(module.origin_of(node), alias.name, alias.asname or alias.name) for alias in names]
        case ast.Expr(ast.Call(ast.Name("__import__"), [ast.Constant(str(origin))])):  # as `lean` leaves
            return [(origin, "", "")]
    return []
