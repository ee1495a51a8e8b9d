import ast

import pytest

from host_tools.packing import payload

MODULES = {
    path.relative_to(payload.FIRMWARE).as_posix(): ast.parse(path.read_text())
    for path in payload.FIRMWARE.rglob("*.py")
}
PURE = {"__future__", "micropython", "array", "struct"}

# What each folder may import, besides itself, `spit` and PURE. Imports point at the rules and never out.
MAY_IMPORT = {
    "rules": set(),
    "play": {"spit.rules"},
    "boards": {"spit.play"},
    "screens": {"spit.play", "spit.rules", "displayio", "terminalio", "adafruit_display_text"},
    "scenes": {
        "spit.play",
        "spit.rules",
        "spit.screens",
        "spit.boards",
        "spit.saves",
        "gc",
        "microcontroller",
    },
}


def run_time(tree):
    return [
        node
        for node in tree.body
        if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING")
    ]


def imports(tree):
    for node in (inner for outer in run_time(tree) for inner in ast.walk(outer)):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module):
                yield module
            case ast.Call(ast.Name("load"), [ast.Constant(package), _]):
                yield f"spit.{package}"


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_point_one_way(folder):
    found = {
        name for path, tree in MODULES.items() if path.startswith(folder + "/") for name in imports(tree)
    }
    packages = {".".join(name.split(".")[: 1 + name.startswith("spit")]) for name in found}
    assert packages - PURE - {"spit", f"spit.{folder}"} == MAY_IMPORT[folder]


def test_the_firmware_keeps_to_what_circuitpython_has():
    """Compiling checks its syntax, and the simulator its imports. These would fail only when called."""
    missing = {"zfill", "ljust", "rjust", "title", "capitalize", "removeprefix", "removesuffix", "bit_count"}
    for path, tree in MODULES.items():
        for node in ast.walk(tree):
            assert not isinstance(node, ast.AsyncFunctionDef), path
            match node:
                case ast.Call(ast.Attribute(ast.Name(owner), name)) if "view" not in owner:
                    assert name not in missing, path
                case (
                    ast.Call(ast.Name("next"), [_, _])
                    | ast.Call(ast.Name("zip"), keywords=[_])
                    | ast.Slice(step=ast.expr())
                ):
                    pytest.fail(f"{path} line {node.lineno}")


def test_the_firmware_never_prints():
    """`print` waits for ever on a terminal that is not reading."""
    names = {node.id for tree in MODULES.values() for node in ast.walk(tree) if isinstance(node, ast.Name)}
    assert "print" not in names and "const" in names
