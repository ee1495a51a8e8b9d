"""Trims the firmware's source before it is compiled. Statements keep their lines, so tracebacks hold.

A board keeps each distinct name in its heap for good, and CircuitPython folds a `const` in one module alone.
So here a whole-number constant becomes its value in every module. Then its definition is dropped, and so is
whatever served only constants, readers or the type checker. What is in any doubt is left as it is.
"""

import ast
from collections import defaultdict
from collections.abc import Mapping

from host_tools.packing.trees import SCOPES, Rewriter, Source, bound_by, is_action, walk

# What a name stands for: a constant's value, the dotted name of something imported, or None if it varies.
Meaning = int | str | None

_CONST = "micropython.const"
_ARITHMETIC = (ast.Constant, ast.BinOp, ast.UnaryOp)
_REFLECTION = {"globals", "locals", "vars", "dir", "eval", "exec"}


def lean_trees(sources: Mapping[str, bytes]) -> dict[str, ast.Module]:
    """Parses and trims each source, by its path. What it cannot trim is a SyntaxError."""
    program = _Program(sources)
    for module in program.modules.values():
        _Folder(program, module).visit(module.tree)
    program.keep_what_is_imported()
    for module in program.modules.values():
        _Dropper(program, module).visit(module.tree)
    return {module.path: module.tree for module in program.modules.values()}


class _Module(Source):
    def __init__(self, path: str, source: bytes) -> None:
        super().__init__(path, ast.parse(source, path))
        self.mentioned = {node.id for node in walk(self.tree) if isinstance(node, ast.Name)}
        _Stripper().visit(self.tree)
        self.assigned = {
            node.targets[0]: node.value
            for node in self.tree.body
            if isinstance(node, ast.Assign) and len(node.targets) == 1
        }
        nodes = walk(self.tree)
        self.local = {use for node in nodes if isinstance(node, ast.FunctionDef) for use in _locals(node)}
        # Whatever else binds each name, in any scope. A name that has two meanings is not folded.
        self.bindings: dict[str, list[ast.AST]] = defaultdict(list)
        self.imports: dict[ast.alias, tuple[str, str]] = {}  # from which module, and what if not all of it
        for node in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                self.imports |= {alias: self._origin(node, alias) for alias in node.names}
            elif (name := bound_by(node)) and node not in self.local:
                self.bindings[name].append(node)
        self.on_import = walk(self.tree, ast.FunctionDef)
        self.loads = [".".join(self.imports[node]) for node in self.on_import if isinstance(node, ast.alias)]
        for target, value in self.assigned.items():
            if ast.unparse(target) == "TYPE_CHECKING" and ast.unparse(value) != "False":
                raise self.refusal(value, "TYPE_CHECKING is always False on a board")

    def _origin(self, node: ast.Import | ast.ImportFrom, alias: ast.alias) -> tuple[str, str]:
        if isinstance(node, ast.Import):
            return alias.name, ""
        if alias.name == "*":
            raise self.refusal(node, "import each name, not *")
        return self.origin_of(node), alias.name


def _locals(function: ast.FunctionDef) -> list[ast.AST]:
    """A function's parameters and variables, each time that they are written."""
    body = ast.Module(function.body, [])
    parameters = [node for node in ast.iter_child_nodes(function.args) if isinstance(node, ast.arg)]
    own = {bound_by(node) for node in [*parameters, *walk(body, SCOPES)]}
    inside = walk(body)
    own -= {name for node in inside if isinstance(node, ast.Global) for name in node.names}
    own -= {bound_by(node) for node in inside if isinstance(node, ast.alias)}
    return [*parameters, *(node for node in inside if isinstance(node, ast.Name) and node.id in own)]


class _Stripper(Rewriter):
    """Takes out what a board never runs."""

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.expr():
                return node
            case (
                ast.If(ast.Name("TYPE_CHECKING"), orelse=[])
                | ast.ImportFrom("__future__")
                | ast.AnnAssign(value=None)
                | ast.Expr(ast.Constant())
            ):
                return ast.copy_location(ast.Pass(), node)
            case ast.If(ast.Name("TYPE_CHECKING")):
                node.body = [ast.copy_location(ast.Pass(), node)]
            case ast.AnnAssign(target, value=ast.expr() as value):
                node = ast.copy_location(ast.Assign([target], value), node)
            case ast.FunctionDef():
                node.returns = None
            case ast.arg():
                node.annotation = None
        return self.visit_children(node)


class _Program:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self.modules = {module.name: module for module in map(_Module, sources, sources.values())}
        self.read: set[tuple[str, str]] = set()  # after folding: a module and a name, either of them "*"
        self._meanings: dict[tuple[str, str], Meaning] = {}
        # Lists of constants come first. Entered at its end, a long one would overflow the stack.
        for module in sorted(self.modules.values(), key=lambda module: len(module.imports)):
            for name in module.bindings:
                self.meaning(module.name, name)
        self._acts = {name for name, module in self.modules.items() if self._has_an_action(module)}

    def _has_an_action(self, module: _Module) -> bool:
        def full_name(node: ast.expr) -> Meaning:
            is_builtin = isinstance(node, ast.Name) and node.id not in module.bindings
            return ast.unparse(node) if is_builtin else self.value(module, node)

        return any(is_action(node, full_name) for node in module.on_import)

    def meaning(self, owner: str, name: str) -> Meaning:
        if (owner, name) not in self._meanings:
            self._meanings[owner, name] = f"{owner}.{name}"  # as for a submodule, and it ends any circle
            if (module := self.modules.get(owner)) and name in module.bindings:
                one, *others = {self._bound(module, name, node) for node in module.bindings[name]}
                self._meanings[owner, name] = None if others else one
        return self._meanings[owner, name]

    def value(self, module: _Module, node: ast.AST) -> Meaning:
        match node:
            case ast.Name(name) if name in module.bindings and node not in module.local:
                return self.meaning(module.name, name)
            case ast.Attribute(base, name) if isinstance(owner := self.value(module, base), str):
                return self.meaning(owner, name)
        return None

    def _bound(self, module: _Module, name: str, node: ast.AST) -> Meaning:
        if isinstance(node, ast.alias):
            origin, wanted = module.imports[node]
            return self.meaning(origin, wanted) if wanted else origin if node.asname else name
        match module.assigned.get(node) if isinstance(node, ast.Name) else None:
            case ast.Constant(False) if name == "TYPE_CHECKING":
                return False
            case ast.Call(function, [argument]) if self.value(module, function) == _CONST:
                folded = _Folder(self, module, noting=False).visit(
                    ast.parse(ast.unparse(argument), "", "eval")
                )
                if all(isinstance(part, (ast.Expression, *_ARITHMETIC)) for part in walk(folded)):
                    try:
                        value = eval(ast.unparse(folded))
                    except (ArithmeticError, TypeError, ValueError) as error:
                        raise module.refusal(argument, str(error)) from None
                    return value if isinstance(value, int) else None
        return None

    def is_read(self, module: _Module, name: str) -> bool:
        """Whether anything reads this name, even through an object that `load` may have returned."""
        holders = [module.name] if self.meaning(module.name, name) in self.modules else [module.name, "*"]
        return (module.name, "*") in self.read or any((holder, name) in self.read for holder in holders)

    def keeps(self, module: _Module, alias: ast.alias) -> bool:
        name, (origin, wanted) = bound_by(alias) or "", module.imports[alias]
        meaning = self.meaning(origin, wanted) if wanted else origin
        for_effect = name not in module.mentioned and not isinstance(meaning, int)
        return for_effect or self.is_read(module, name)

    def acting(self, name: str, seen: set[str]) -> list[str]:
        """The module that this import loads, if that does more than define names."""
        while name and name not in self.modules:
            name = name.rpartition(".")[0]
        if not name or name in seen:
            return []
        seen.add(name)
        module = self.modules[name]
        others = [name.rpartition(".")[0], *module.loads]
        return [name] if name in self._acts or any(self.acting(other, seen) for other in others) else []

    def keep_what_is_imported(self) -> None:
        known = None
        while known != len(self.read):
            known = len(self.read)
            for module in self.modules.values():
                self.read |= {origin for alias, origin in module.imports.items() if self.keeps(module, alias)}


class _Folder(Rewriter):
    """Puts in each constant's value, and notes which names are still read."""

    def __init__(self, program: _Program, module: _Module, noting: bool = True) -> None:
        self._program, self._module = program, module
        self._read = program.read if noting else set()
        self._owners: set[ast.AST] = set()

    def visit(self, node: ast.AST) -> ast.AST:
        module, meaning = self._module, self._program.value(self._module, node)
        match node:
            case ast.Assign([target], ast.Call(function, [argument])) if target in module.assigned:
                if self._program.value(module, function) == _CONST:
                    node.value = argument  # or the compiler would fold it, even where it is shadowed
            case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) if isinstance(meaning, int):
                return ast.parse(repr(meaning), mode="eval").body
            case ast.Attribute() if isinstance(meaning, int):
                raise module.refusal(node, f"{node.attr} is a constant, and cannot be changed")
            case ast.Attribute(base, name):
                owner = self._program.value(module, base)
                self._read.add(
                    (owner if isinstance(owner, str) else "*", "*" if name == "__dict__" else name)
                )
                self._owners.add(base)
            case ast.Name(name) if not isinstance(meaning, int) and node not in module.local:
                self._read.add((module.name, "*" if name in _REFLECTION - module.bindings.keys() else name))
            case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(str(name)), *_]):
                self._read.add(("*", name))
        if isinstance(meaning, str) and node not in self._owners:
            self._read.add((meaning, "*"))  # a module that is passed around may be asked for anything
        return self.visit_children(node)


class _Dropper(Rewriter):
    """Takes out the imports and the constants that nothing reads any more."""

    def __init__(self, program: _Program, module: _Module) -> None:
        self._program, self._module = program, module

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        program, module = self._program, self._module
        match node:
            case ast.Import(names) | ast.ImportFrom(names=names):
                node.names = [alias for alias in names if program.keeps(module, alias)]
                loaded = {module.imports[alias][0] for alias in node.names}
                dropped = [".".join(module.imports[alias]) for alias in names if alias not in node.names]
                acting = dict.fromkeys(name for one in dropped for name in program.acting(one, set(loaded)))
                calls = ast.parse(";".join(f"__import__({name!r})" for name in acting)).body
                rest = [*calls, node] if node.names else calls or [ast.Pass()]
                return [ast.copy_location(statement, node) for statement in rest]
            case ast.Assign([ast.Name(name) as target]) if target in module.assigned:
                if isinstance(program.meaning(module.name, name), int) and not program.is_read(module, name):
                    return ast.copy_location(ast.Pass(), node)
        return node if isinstance(node, ast.expr) else self.visit_children(node)
