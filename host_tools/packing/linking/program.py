"""The firmware as the passes see it, and what each of them learns.

Once `scopes` has run, the `id` of a name says what it is. "spit.app:App" is a global, "gc:" is a module of
CircuitPython's, ".busy" is a member of the class being defined, and "#1" is a parameter. Any other is a local
or a builtin, and is final.
"""

import ast
from collections.abc import Mapping

from host_tools.packing.trees import Source, walk

Definition = ast.FunctionDef | ast.ClassDef


class Module(Source):
    def __init__(self, path: str, tree: ast.Module) -> None:
        super().__init__(path, tree)
        self.meanings: dict[str, str] = {}  # for each global, its id or a module's name
        self.imports: list[str] = []  # all that importing it would load first
        self.needs: list[str] = []  # the modules that have to run before it
        self.exports: dict[str, str] = {}  # the id of each name that `load`'s caller reads


class Program:
    def __init__(self, firmware: Mapping[str, ast.Module], others: Mapping[str, bytes]) -> None:
        modules = [Module(path, firmware[path]) for path in sorted(firmware)]
        self.modules = {module.name: module for module in modules}
        self.folders = {path.rpartition("/")[0].replace("/", ".") for path in firmware}
        self.loaded: set[str] = set()  # the modules that `load` may be asked for
        self.computed: set[str] = set()  # those of them whose names are not written in the call
        self.pinned: set[str] = set()  # those that must keep their paths
        self.fixed: set[str] = set()  # the attributes that something unseen may read, by their own names
        self.variables: set[str] = set()  # the ids of the globals that a function changes
        self.texts: set[str] = set()  # the words in strings, which may be attributes' names
        for path, source in others.items():
            self._note_outsider(ast.parse(source, path))

    def nodes(self) -> list[tuple[Module, ast.AST]]:
        return [(module, node) for module in self.modules.values() for node in walk(module.tree)]

    def _note_outsider(self, tree: ast.Module) -> None:
        """Keeps every name that is used by a file that is not linked, such as code.py."""
        for node in walk(tree):
            match node:
                case ast.Import(names):
                    self.pinned |= {alias.name for alias in names} & self.modules.keys()
                case ast.ImportFrom(str(origin), names):
                    self.fixed |= {alias.name for alias in names}
                    self.pinned |= {origin, *(f"{origin}.{a.name}" for a in names)} & self.modules.keys()
                case ast.Attribute(attr=name) | ast.FunctionDef(name) | ast.Constant(str(name)):
                    self.fixed.add(name)


def owner(symbol: str) -> str:
    """The module that defines a global, or nothing for any other id."""
    return symbol.rpartition(":")[0]


def own_name(symbol: str) -> str:
    """What its source calls a global or a member."""
    origin, _, name = symbol.rpartition(":")
    return name.removeprefix(".") or origin.rpartition(".")[2]


def defined_by(statement: ast.stmt) -> list[str]:
    """The ids that a plain definition or assignment binds. Any other statement has none."""
    if isinstance(statement, Definition):
        return [statement.name]
    if not isinstance(statement, ast.Assign):
        return []
    return [node.id for target in statement.targets for node in walk(target) if isinstance(node, ast.Name)]
