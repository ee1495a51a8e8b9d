"""Works out the heap that a Pico needs from the compiled files alone, with no emulator."""

import ast
import gzip
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import takewhile

from host_tools.packing import building, payload
from host_tools.packing.linking import circuitpython, origins, overlays
from mpy import Code, Mpy

# All that is not code, such as buffers and the game's objects. It is fitted to an emulated `duel`.
_DATA_BYTES = 23_400
_ROOM_BYTES = 4096  # that has to be free, to load a file or to save in a heap that has broken up
FULLEST_SAVES_BYTES = 6000  # when six players have played everything
_FILE_BYTES, _CLASS_BYTES, _FUNCTION_BYTES, _ENTRY_BYTES = 96, 96, 16, 10  # an entry is a dictionary's
_FIRST_POOL, _POOLED_BYTES = 20, 6  # each pool of names is twice the size of the last


class Scales:
    def __init__(self, board: str) -> None:
        drive = building.linked(payload.files(board, compiled=False))
        self._list = gzip.decompress(drive[origins.LIST]).decode()
        self._sources = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (path, drive[path])
            for path in drive
            if path.startswith("spit/") and path.endswith(".py")
        }
        self._compiled = {file: Mpy(building.compiled_file(*each)) for file, each in self._sources.items()}
        self._weights = {file: self._weigh_file(file) for file in self._sources}

    def files(self) -> list[str]:
        return list(self._sources)

    def weigh(self, loaded: Iterable[str], ever: Collection[str]) -> Counter[str]:
        """Bytes for each source file, with these files loaded now. Those `ever` loaded have left names."""
        loaded, ever = {*loaded} - {overlays.START}, {*ever} - {overlays.START}  # a second name of one file
        others = Counter({"data": _DATA_BYTES, "room": _ROOM_BYTES, "names": self._names(ever)})
        return sum((self._weights[file] for file in sorted(loaded)), others)

    def _weigh_file(self, file: str) -> Counter[str]:
        weights: Counter[str] = Counter()
        path, source = self._sources[file]
        tree, compiled = ast.parse(source), self._compiled[file]
        classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
        values = sum(not isinstance(node, ast.FunctionDef | ast.ClassDef) for node in tree.body)
        imported = sum(len(node.names) for node in tree.body if isinstance(node, ast.ImportFrom))
        tables = _FILE_BYTES + _blocks(2 * len(compiled.names) + 4 * len(compiled.constants))
        constants = sum(_blocks(size) for sizes in compiled.constants for size in sizes)
        weights[f"{file}'s tables"] += tables + constants + _ENTRY_BYTES * (values + imported)
        for code in compiled.code.children:
            # What runs only as the file loads is freed: a class's body, or a comprehension.
            functions = code.children if code.name in classes else [code] * (code.name[:1] != "<")
            weight = _CLASS_BYTES * (code.name in classes) + sum(map(_function, functions))
            weights[self._origin(path, code.last_line)] += weight
        return weights

    def _origin(self, path: str, line: int) -> str:
        rows = map(str.split, self._list.partition(f"\n{path.removesuffix('.py')}.mpy\n")[2].splitlines())
        return [row[1] for row in takewhile(lambda row: len(row) == 3 and int(row[0]) <= line, rows)][-1]

    def _names(self, files: Collection[str]) -> int:
        names = {name for file in files for name in (*self._compiled[file].names, file, file.split(".")[-1])}
        names -= {"", *circuitpython.NAMES, *circuitpython.OTHERS}
        room = _FIRST_POOL
        while room < len(names):
            room = 2 * room + _FIRST_POOL
        return sum(len(name) + 1 for name in names) + _POOLED_BYTES * room


def _function(code: Code) -> int:
    return _ENTRY_BYTES + sum(_FUNCTION_BYTES + _blocks(each.size) for each in code.family())


def _blocks(size: int) -> int:
    return -(-size // 16) * 16
