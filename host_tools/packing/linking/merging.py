"""Makes one tree of each file's modules, in which every id has become a name again."""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from host_tools.packing.linking.overlays import MARK, START, Plan
from host_tools.packing.linking.program import Definition, Program, own_name, owner
from host_tools.packing.trees import Rewriter, walk

_CHEAP_NAMES = 124  # a file's names past the 128th take two bytes at each use


@dataclass
class File:
    path: str
    opening: str  # one line, of its imports
    closing: str  # one line, which gives back their names to the numbered globals that others ask for
    parts: list[tuple[str, list[ast.stmt]]]  # statements, with the path of the source that they came from


def merge(program: Program, plan: Plan, spellings: dict[str, str]) -> list[File]:
    homes: dict[str, str] = {}  # what each global is called in its own file

    def path(name: str) -> str:
        return name.replace(".", "/") + ("/__init__.py" if name in program.folders else ".py")

    files = {name: _Merger(program, plan, name, spellings, homes).merged(path(name)) for name in plan.files}
    # A folder always has an __init__, or one that an older version left there would run.
    for name in list(files):
        while name := name.rpartition(".")[0]:
            files.setdefault(name, File(path(name), "", "", []))
    if START in plan.file_of:  # code.py imports it by its name in the source
        alias = f"import sys; from spit import start{MARK} as start; sys.modules[{START!r}] = start"
        files["spit"].closing = "; ".join(filter(None, [files["spit"].closing, alias]))
    return list(files.values())


def _ids(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.ExceptHandler(name=str(name)):
            return [name]
        case ast.Global(names) | ast.Nonlocal(names):
            return names
    return []


class _Merger(Rewriter):
    def __init__(
        self, program: Program, plan: Plan, file: str, spellings: dict[str, str], homes: dict[str, str]
    ) -> None:
        self._plan, self._file, self._spellings, self._homes = plan, file, spellings, homes
        self._modules = [program.modules[name] for name in plan.files[file]]
        self._exports = {
            self._spell(name): each.exports[name] for each in self._modules for name in sorted(each.exports)
        }
        self._nodes = [node for module in self._modules for node in walk(module.tree)]
        ids = {name for node in self._nodes for name in _ids(node)} | set(self._exports.values())
        claims: dict[str, set[str]] = defaultdict(set)
        for name, symbol in [*((self._spell(own_name(one)), one) for one in ids), *self._exports.items()]:
            claims[name] |= set() if symbol[0] == "." else {symbol}
        for name in sorted(self._exports.keys() & ids & vars(builtins).keys()):
            module = program.modules.get(owner(self._exports[name]), self._modules[0])
            where = next(
                (node for node in walk(module.tree) if self._exports[name] in _ids(node)), module.tree
            )
            raise module.refusal(where, f"{name} is a builtin, so load's caller needs another name for it")
        # Globals that would clash, with each other or with a builtin or a parameter, are numbered instead.
        self._names = {one: self._spell(own_name(one)) for one in sorted(ids)}
        clashing = [one for one, name in self._names.items() if owner(one) and len(claims[name]) > 1]
        self._names |= {one: f"_{number}_" for number, one in enumerate(clashing)}
        homes |= {one: name for one, name in self._names.items() if plan.file_of.get(owner(one)) == file}

    def merged(self, path: str) -> File:
        for module in self._modules:
            self.visit(module.tree)
        offers = [
            f"{name} = {self._names[one]}" for name, one in self._exports.items() if name != self._names[one]
        ]
        opening = "; ".join([*self._commonest_first(), *self._imports()])
        return File(path, opening, "; ".join(offers), [(each.path, each.tree.body) for each in self._modules])

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        self.visit_children(node)
        match node:
            case ast.Name():
                node.id = self._names[node.id]
            case ast.Attribute():
                node.attr = self._spell(node.attr)
            case ast.arg():
                node.arg = self._names[node.arg]
            case ast.ExceptHandler(name=str(name)):
                node.name = self._names[name]
            case ast.Global() | ast.Nonlocal():
                node.names = [self._names[name] for name in node.names]
            case ast.FunctionDef() | ast.ClassDef():
                name, node.name = self._names[node.name], self._spell(own_name(node.name))
                if name != node.name:  # it is made under its own name, which is what a traceback shows
                    moves = ast.parse(f"{name} = {node.name}; del {node.name}").body
                    return [node, *(ast.copy_location(move, node) for move in moves)]
        return node

    def _spell(self, name: str) -> str:
        return self._spellings.get(name, name)

    def _imports(self) -> Iterator[str]:
        file_of = self._plan.file_of
        needed = {file_of[name] for module in self._modules for name in module.needs}
        wanted: dict[str, list[str]] = {file: [] for file in self._plan.files if file in needed}
        for symbol, name in self._names.items():
            if symbol.endswith(":"):
                yield f"import {owner(symbol)} as {name}"
            elif owner(symbol):
                source = file_of.get(owner(symbol), owner(symbol))
                wanted.setdefault(source, []).append(f"{self._homes.get(symbol, own_name(symbol))} as {name}")
        for file, names in wanted.items():
            if file != self._file:
                yield f"from {file} import {', '.join(names)}" if names else f"__import__({file!r})"

    def _commonest_first(self) -> list[str]:
        """A line that never runs. It names these first, so the compiler numbers them low."""
        uses = Counter(node.attr for node in self._nodes if isinstance(node, ast.Attribute))
        uses.update(node.id for node in self._nodes if isinstance(node, ast.Name) and node.id[-2:] != "__")
        uses |= Counter(node.name for node in self._nodes if isinstance(node, Definition))
        common = [name for name, _ in uses.most_common(_CHEAP_NAMES)]
        return ["__name__ or __name__." + ".".join(common)] if len(uses) > _CHEAP_NAMES else []
