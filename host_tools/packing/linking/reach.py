"""Drops the modules, functions, classes, methods and values that nothing on a board can reach.

It starts from what code.py imports. A global is reached by its id. There are no types to go by, so a member
is reached once its class is, and any reached code reads an attribute of that name.
"""

import ast
from collections import defaultdict

from host_tools.packing.linking import circuitpython, loads
from host_tools.packing.linking.program import Module, Program, defined_by, own_name, owner
from host_tools.packing.trees import bound_by, is_action, walk


def drop_the_unreached(program: Program) -> None:
    search = _Search(program)
    for name in sorted(program.pinned):
        search.export(name, program.fixed)
    search.finish()
    program.modules = {name: module for name, module in program.modules.items() if name in search.modules}
    for module in program.modules.values():
        needs = set(module.needs) - {module.name}
        module.needs = [name for name in dict.fromkeys([*module.imports, *sorted(needs)]) if name in needs]
        module.tree.body = [node for node in module.tree.body if node in search.reached]
        for node in module.tree.body:
            if isinstance(node, ast.ClassDef):
                left = [each for each in node.body if each in search.reached]
                node.body = left or [ast.copy_location(ast.Pass(), node)]


def _acts(statement: ast.stmt, alive: set[str]) -> bool:
    """Whether running it may do more than define names. Even to read one that is `alive` may run code."""
    if not defined_by(statement):
        return not isinstance(statement, ast.Pass)
    nodes = walk(statement, ast.FunctionDef)
    read = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    return bool(read & alive) or any(is_action(node, _full_name) for node in nodes)


def _full_name(function: ast.expr) -> str:
    return ast.unparse(function).replace(":.", ":").replace(":", ".")


def _alive(program: Program) -> set[str]:
    """The globals that may hold more than plain data, functions and classes."""
    tops = [statement for module in program.modules.values() for statement in module.tree.body]
    found: set[str] = set()
    while more := [statement for statement in tops if _acts(statement, found | program.variables)]:
        tops = [statement for statement in tops if statement not in more]
        found |= {name for each in more for node in walk(each, ast.FunctionDef) if (name := bound_by(node))}
    return {name for name in found if owner(name)} | program.variables


class _Search:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.modules: set[str] = set()
        self.reached: set[ast.stmt] = set()
        self._attributes = set(program.fixed)
        self._held: set[str] = set()  # the modules that are passed around as objects
        self._unread: list[tuple[Module, ast.stmt]] = []
        self._members: list[tuple[Module, ast.stmt]] = []  # of the classes that have been reached
        self._alive = _alive(program)
        self._actions = {name: self._acting(each.tree.body) for name, each in program.modules.items()}
        self._definitions: dict[str, list[ast.stmt]] = defaultdict(list)
        for module in program.modules.values():
            for statement in module.tree.body:
                for symbol in defined_by(statement):
                    self._definitions[symbol].append(statement)

    def finish(self) -> None:
        while self._unread:
            while self._unread:
                self._read(*self._unread.pop())
            for module, member in self._members:
                if any(self._is_read(own_name(name)) for name in defined_by(member)):
                    self._reach(module, member)
            for name in sorted(self._held):
                self.export(name, self._attributes)

    def export(self, name: str, attributes: set[str]) -> None:
        module = self._run(name)
        for attribute in attributes & module.meanings.keys():
            if owner(symbol := module.meanings[attribute]):
                if symbol in self._program.variables and name not in self._program.pinned:
                    where = next(iter(self._definitions[symbol]), module.tree)
                    raise module.refusal(where, f"{attribute} changes, so only its own module may read it")
                module.exports[attribute] = symbol
                self._use(module, symbol)

    def _acting(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [statement for statement in body if _acts(statement, self._alive)]

    def _is_read(self, name: str) -> bool:
        return name in self._attributes or name in circuitpython.NAMES or name.startswith("__")

    def _run(self, name: str) -> Module:
        """Marks a module as run, after any that it imports, however indirectly, for an effect."""
        module = self._program.modules[name]
        if name not in self.modules:
            self.modules.add(name)
            imported = list(module.imports)
            for other in imported:
                imported += [each for each in self._program.modules[other].imports if each not in imported]
            module.needs += [
                other for other in imported if self._actions[other] and self._precedes(other, name)
            ]
            for other in list(module.needs):
                self._run(other)
            for statement in self._actions[name]:
                self._reach(module, statement)
        return module

    def _precedes(self, other: str, name: str) -> bool:
        """Whether `other` runs first. A package that imports its own module runs after it."""
        return name not in self._program.modules[other].imports

    def _use(self, user: Module, symbol: str) -> None:
        if owner(symbol) in self._program.modules:
            module = self._run(owner(symbol))
            user.needs.append(module.name)
            for statement in self._definitions[symbol]:
                self._reach(module, statement)

    def _reach(self, module: Module, statement: ast.stmt) -> None:
        if statement not in self.reached:
            self.reached.add(statement)
            self._unread.append((module, statement))

    def _read(self, module: Module, statement: ast.stmt) -> None:
        parts: list[ast.AST] = [statement]
        if isinstance(statement, ast.ClassDef) and statement in module.tree.body:
            parts = [*statement.bases, *statement.decorator_list]
            self._members += [(module, member) for member in statement.body]
            for member in self._acting(statement.body):
                self._reach(module, member)
        nodes = [node for part in parts for node in walk(part)]
        for node in nodes:
            if isinstance(node, ast.Attribute):
                self._attributes.add(node.attr)
            elif isinstance(node, ast.Name):
                self._use(module, node.id)
                if node.id.startswith(".") and isinstance(node.ctx, ast.Load):
                    self._attributes.add(own_name(node.id))
        for name, attribute in loads.wanted(self._program, module, nodes):
            self._program.loaded.add(name)
            self.export(name, {attribute})
            self._held |= set() if attribute else {name}
