"""Runs the files of a drive as a board would: in a world of their own, with only the board's modules."""

import __future__

import builtins
import functools
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from host_tools.packing import spare
from host_tools.simulator.disk import Disk, Writer
from host_tools.simulator.parts import Reload


class File(io.BytesIO):
    def readinto(self, buffer: Any, most: int | None = None) -> int:  # noqa: ANN401
        return super().readinto(buffer if most is None else buffer[:most])


class Importer:
    def __init__(
        self, drive: Mapping[str, bytes], origins: Mapping[str, Path], built_in: dict[str, Any], disk: Disk
    ) -> None:
        """`origins` says where each file is on this computer, for tracebacks and debuggers."""
        self.modules: dict[str, ModuleType] = {}
        self._drive, self._origins, self._disk = drive, origins, disk
        self._built_in = built_in | {"sys": SimpleNamespace(modules=self.modules)}
        self._builtins = vars(builtins) | {"__import__": self._import, "open": self._open}
        self._builtins |= {"ReloadException": Reload, "id": lambda thing: thing.address}

    def run(self, path: str) -> None:
        self.execute(path, ModuleType("__main__"))

    def _open(self, path: str, mode: str = "r") -> File | Writer:
        name = path.lstrip("/")
        if name not in self._drive:
            raise OSError(2, "No such file/directory")
        if (name, mode) == (spare.COPY, "r+b"):
            return Writer(self._disk)
        if mode != "rb":
            raise OSError(30, "Read-only filesystem")
        if name.startswith(spare.FOLDER):
            self._disk.list_bytes += 32 + 16 * (self._disk.pieces() if name == spare.COPY else 1)
        return File(self._disk.read() if name == spare.COPY else self._drive[name])

    def _import(
        self, name: str, _: object = None, __: object = None, names: Sequence[str] | None = (), level: int = 0
    ) -> Any:  # noqa: ANN401
        if name in self._built_in:
            return self._built_in[name]
        module = self._load(name)
        for wanted in names or ():
            if not hasattr(module, wanted):
                self._load(f"{name}.{wanted}")
        return module if names else self.modules[name.partition(".")[0]]

    def _load(self, name: str) -> ModuleType:
        package, _, last = name.rpartition(".")
        parent = self._load(package) if package else None
        if name in self.modules:
            return self.modules[name]
        stem = name.replace(".", "/")
        paths = [folder + stem + ending for folder in ("", "lib/") for ending in (".py", "/__init__.py")]
        path = next((path for path in paths if path in self._drive), None)
        if path is None:
            raise ImportError(f"no module named '{name}'")
        module = self.modules[name] = ModuleType(name)
        try:
            self.execute(path, module)
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, last, module)
        return module

    def execute(self, path: str, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        exec(_compiled(self._drive[path], str(self._origins.get(path, path))), vars(module))


@functools.cache
def _compiled(source: bytes, filename: str) -> CodeType:
    # A board never evaluates annotations.
    code: CodeType = compile(
        source, filename, "exec", __future__.annotations.compiler_flag, dont_inherit=True
    )
    return code
