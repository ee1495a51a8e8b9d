"""Drops the modules, functions, classes, methods and values that nothing on a board can reach.

It starts from what code.py imports. A global is reached by its id. There are no types to go by, so a member
is reached once its class is, and any reached code reads an attribute of that name.
"""

import ast
from collections import defaultdict

from host_tools.packing.linking import circuitpython, loads
from host_tools.packing.linking.program import Module, Program, defined_by, own_name, owner
from host_tools.packing.trees import is_action, walk


def drop_the_unreached(program: Program) -> None:
    search = _Search(program)
    for name in sorted(program.pinned):
        search.export(name, program.fixed)
    search.finish()
    program.modules = {name: module for name, module in program.modules.items() if name in search.modules}
    for module in program.modules.values():
        module.needs = sorted(set(module.needs) - {module.name})
        module.tree.body = [node for node in module.tree.body if node in search.reached]
        for node in module.tree.body:
            if isinstance(node, ast.ClassDef):
                left = [
                    each
                    for each in node.body
                    if each in search.reached and (node.bases or not _is_stub(each))
                ]
                node.body = left or [ast.copy_location(ast.Pass(), node)]


def _is_stub(member: ast.stmt) -> bool:
    """A method that is there only to be replaced. Without it, calling one that was not is still a crash."""
    body = [node for node in getattr(member, "body", []) if not isinstance(node, ast.Pass)]
    is_short = isinstance(member, ast.FunctionDef) and len(body) == 1
    return is_short and ast.unparse(body[0]) == "raise NotImplementedError"


def _acts(statement: ast.stmt) -> bool:
    """Whether running it may do more than define names."""
    if not defined_by(statement):
        return not isinstance(statement, ast.Pass)
    return any(map(is_action, walk(statement, ast.FunctionDef)))


class _Search:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.modules: set[str] = set()
        self.reached: set[ast.stmt] = set()
        self._attributes = set(program.fixed)
        self._held: set[str] = set()  # the modules that are passed around as objects
        self._unread: list[tuple[Module, ast.stmt]] = []
        self._members: list[tuple[Module, ast.stmt]] = []  # of the classes that have been reached
        self._actions = {name: list(filter(_acts, each.tree.body)) for name, each in program.modules.items()}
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
                module.exports[attribute] = symbol
                self._use(module, symbol)

    def _is_read(self, name: str) -> bool:
        return name in self._attributes or name in circuitpython.NAMES or name.startswith("__")

    def _run(self, name: str) -> Module:
        """Whatever it imported for an effect, however far off, still has that effect first."""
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
        """Not so for a package that imports its own module, which then runs first."""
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
            for member in filter(_acts, statement.body):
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
