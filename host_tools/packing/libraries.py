"""Makes each library a module of the game's, so that the owner's copy is neither replaced nor used."""

import ast
import re

_LIBRARY = re.compile(r"lib/(\w+)/__init__\.py")


def moved_in(files: dict[str, bytes]) -> dict[str, bytes]:
    """`lib/NAME/__init__.py` becomes `spit/NAME.py`, with only the functions that are imported from it."""
    files = dict(files)
    for path, name in [(found[0], found[1]) for found in map(_LIBRARY.fullmatch, files) if found]:
        source, imported = files.pop(path), b""
        theirs, ours = f"from {name} import ".encode(), f"from spit.{name} import ".encode()
        for user in [user for user in files if user.endswith(".py") and theirs in files[user]]:
            imported += b"".join(re.findall(theirs + b"(.*\n)", files[user]))
            files[user] = files[user].replace(theirs, ours)
        files[f"spit/{name}.py"] = _only(re.findall(r"\w+", imported.decode()), source.decode()).encode()
    return files


def _only(functions: list[str], source: str) -> str:
    """The comments at the top stay too, since they are its licence."""
    body, lines = ast.parse(source).body, source.splitlines(keepends=True)
    kept = [node for node in body if isinstance(node, ast.FunctionDef) and node.name in functions]
    spans = [(0, body[0].lineno - 1), *((node.lineno - 1, node.end_lineno) for node in kept)]
    return "".join(line for start, end in spans for line in lines[start:end])
