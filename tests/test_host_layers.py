"""The folders of host_tools import one way, in the order of the table in docs/architecture.md."""

import ast
import re
from pathlib import Path

import host_tools

HOST = Path(host_tools.__file__).parent
TABLE = (HOST.parent / "docs/architecture.md").read_text("utf-8").partition("| In `host_tools/`")[2]
ROWS = TABLE.partition("\n\n")[0].splitlines()[2:]
ORDER = [name for row in ROWS for name in re.findall(r"`(\w+)(?:/|\.py)`", row.split("|")[1])]
RUN_BY_NAME = {"__main__", "soak", "drawings"}  # with `python -m`, and imported by nothing


def parts_imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                yield from re.findall(r"^host_tools\.([a-z_]+)", start + alias.name)


def running_back(part, source):
    return set(parts_imported(source)) - set(ORDER[: ORDER.index(part) + 1])


def test_every_folder_is_in_the_table():
    parts = {path.relative_to(HOST).parts[0].removesuffix(".py") for path in HOST.rglob("*.py")}
    assert parts - RUN_BY_NAME - {"__init__"} == set(ORDER)


def test_each_imports_only_from_those_above_it():
    faults = {
        str(path.relative_to(HOST)): back
        for part in ORDER
        for path in [*HOST.glob(f"{part}/**/*.py"), *HOST.glob(f"{part}.py")]
        if path.stem != "__main__" and (back := running_back(part, path.read_text("utf-8")))
    }
    assert faults == {}


def test_an_import_that_runs_back_is_seen_in_any_form():
    source = "import host_tools.web.site\nfrom host_tools import arena, boards\n"
    source += "def later():\n    from host_tools.window.live import show\n"
    assert running_back("art", source) == {"web", "arena", "window"}
