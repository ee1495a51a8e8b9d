"""Turns the firmware's source into what a board runs."""

import ast
import functools
import importlib.util
import re
import subprocess
import tempfile
from pathlib import Path

from host_tools.packing.linking import link
from host_tools.packing.readable import readable
from host_tools.plumbing.errors import Failure

_LIBRARY = re.compile(r"lib/(\w+)/__init__\.py")


def can_compile() -> bool:
    return importlib.util.find_spec("mpy_cross") is not None


def built(python: dict[str, bytes]) -> dict[str, bytes]:
    """What a drive holds in place of these files. Those at its top, such as code.py, stay as source."""
    drive = linked(python)
    # A package's own file stays source, to replace any that an earlier install left.
    drive |= {name: drive[name].strip() for name in drive if name.endswith("/__init__.py")}
    compiled = [name for name in drive if _is_firmware(name) and not name.endswith("/__init__.py")]
    try:
        return {
            name.removesuffix(".py") + ".mpy": compiled_file(name, drive.pop(name)) for name in compiled
        } | drive
    except Failure:
        for name, source in trimmed(python).items():  # which names the source's own file and line
            if _is_firmware(name):
                compiled_file(name, source)
        raise
    except OSError as error:
        raise Failure(
            f"Could not compile the game on this computer ({error.strerror}). "
            "Check that its temporary folder has room, or use --source."
        ) from error


def trimmed(files: dict[str, bytes]) -> dict[str, bytes]:
    """These files, with the firmware's constants folded."""
    files = _with_libraries_inside(files)
    try:
        return files | readable({name: files[name] for name in files if _is_firmware(name)})
    except SyntaxError as error:
        raise Failure(f"{error.filename} does not compile: line {error.lineno}: {error.msg}") from error


def linked(files: dict[str, bytes]) -> dict[str, bytes]:
    """These files, with the firmware linked but not yet compiled."""
    files = _with_libraries_inside(files)
    others = {name: content for name, content in files.items() if not _is_firmware(name)}
    return _linked(frozenset(item for item in files.items() if _bears_on_linking(*item))) | others


def _is_firmware(name: str) -> bool:
    return name.startswith("spit/") and name.endswith(".py")


def _bears_on_linking(name: str, content: bytes) -> bool:
    return name.endswith(".py") and (_is_firmware(name) or b"spit" in content)


@functools.lru_cache(maxsize=16)
def _linked(files: frozenset[tuple[str, bytes]]) -> dict[str, bytes]:
    python = dict(sorted(files))
    firmware = {name: python.pop(name) for name in list(python) if _is_firmware(name)}
    try:
        return link(firmware, python)
    except SyntaxError as error:
        raise Failure(
            f"{error.filename} cannot be linked: line {error.lineno}: {error.msg}. "
            "Change that, or use --source."
        ) from error


@functools.lru_cache(maxsize=256)
def compiled_file(name: str, source: bytes) -> bytes:
    import mpy_cross

    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_bytes(source)
        # Named as its own file, so that the board keeps that path once, and `ownership` knows it for ours.
        shown = name.removesuffix(".py") + ".mpy"
        compiler = mpy_cross.run("-s", shown, "-o", "out.mpy", "in.py", cwd=scratch, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace").replace("in.py", name)
        if compiler.returncode:
            raise Failure(f"{name} does not compile: {' '.join(complaint.split())}")
        # MicroPython's bytecode is CircuitPython's but for this first byte, as long as nothing is async.
        return b"C" + Path(scratch, "out.mpy").read_bytes()[1:]


def _with_libraries_inside(files: dict[str, bytes]) -> dict[str, bytes]:
    """Moves `lib/NAME/__init__.py` to `spit/NAME.py`, with only the functions imported.

    The owner's own copy of that library is then neither replaced nor used.
    """
    files = dict(files)
    for path, name in [(found[0], found[1]) for found in map(_LIBRARY.fullmatch, files) if found]:
        source, imported = files.pop(path), b""
        theirs, ours = f"from {name} import ".encode(), f"from spit.{name} import ".encode()
        for user in [user for user in files if user.endswith(".py") and theirs in files[user]]:
            imported += b"".join(re.findall(theirs + b"(.*\n)", files[user]))
            files[user] = files[user].replace(theirs, ours)
        files[f"spit/{name}.py"] = _only_functions(
            re.findall(r"\w+", imported.decode()), source.decode()
        ).encode()
    return files


def _only_functions(functions: list[str], source: str) -> str:
    """Cuts a source down to these functions, and the comments at its top, which are its licence."""
    body, lines = ast.parse(source).body, source.splitlines(keepends=True)
    kept = [node for node in body if isinstance(node, ast.FunctionDef) and node.name in functions]
    spans = [(0, body[0].lineno - 1), *((node.lineno - 1, node.end_lineno) for node in kept)]
    return "".join(line for start, end in spans for line in lines[start:end])
