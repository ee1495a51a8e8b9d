"""The user's cache folder, and in it the files that are slow to make, each under a hash of all that made it.

Nothing here is needed: what is missing or damaged is made again, and what cannot be kept is still returned.
"""

import contextlib
import functools
import hashlib
import importlib.metadata
import marshal
import os
import re
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import click
import platformdirs

import host_tools
import spit
from host_tools.plumbing import cores

FOLDER = Path(
    os.environ.get("SPIT_CACHE") or platformdirs.user_cache_path("spit", appauthor=False)
).absolute()
MADE = FOLDER / "made"
MOST_BYTES = 64 << 20
CODE = Path(host_tools.__file__).parent, Path(spit.__file__).parent
HASH_BYTES = 32

Files = dict[str, bytes]
Given = tuple[object, ...]


def kept(make: Callable[[], Files], *given: object) -> Files:
    """Gives the files that `make` makes, from the cache if they are there.

    `given` names the job, and is all that it uses beyond Spit's code and libraries. A `Path` there counts by
    its content, and anything else by its `repr`. With a None, nothing is kept.
    """
    return make() if None in given else _found(given) or _keep(make(), given)


def all_kept(jobs: Mapping[Callable[[], Files], Given], news: str) -> Files:
    """The files of several jobs. Any that have to be done are shared among the cores, so each must pickle."""
    found = {make: _found(given) or {} for make, given in jobs.items()}
    if missing := [make for make in jobs if not found[make]]:
        click.echo(news, err=True)
        for make, files in zip(missing, cores.shared_out(missing), strict=True):
            found[make] = _keep(files, jobs[make])
    return {name: content for files in found.values() for name, content in files.items()}


def _found(given: Given) -> Files | None:
    with contextlib.suppress(OSError):
        path = _place(given)
        content = path.read_bytes()
        if content[:HASH_BYTES] == _hash(content[HASH_BYTES:]):  # or its write was cut, or is going on
            with contextlib.suppress(OSError):
                os.utime(path)
            files: Files = marshal.loads(content[HASH_BYTES:])
            return files
    return None


def _keep(files: Files, given: Given) -> Files:
    with contextlib.suppress(OSError):
        path, content = _place(given), marshal.dumps(files)
        if not any(
            map(_is_newly_saved, [*code_files(), *(each for each in given if isinstance(each, Path))])
        ):
            MADE.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_hash(content) + content)
            _drop_the_least_used()
    return files


def _is_newly_saved(path: Path) -> bool:
    """Whether it changed after this process started, which may then be running its old content."""
    status = path.stat()
    return any(host_tools.STARTED <= when <= time.time() for when in (status.st_mtime, status.st_ctime))


def _drop_the_least_used() -> None:
    entries, total = [(path.stat(), path) for path in MADE.glob("*.spit")], 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
        total += status.st_size
        if total > MOST_BYTES:
            path.unlink(missing_ok=True)


def _place(given: Given) -> Path:
    contents = [each.read_bytes() if isinstance(each, Path) else each for each in given]
    return MADE / f"{_hash(repr([tools(), contents]).encode()).hex()}.spit"


@functools.cache
def tools() -> object:
    """All of Spit's code, with the version of Python and of each library that Spit asks for."""
    required = [line for line in importlib.metadata.requires("spit-handheld") or [] if "extra ==" not in line]
    names = [re.split(r"[^\w.-]", line)[0] for line in required]
    versions = [[each.version for each in importlib.metadata.distributions(name=name)] for name in names]
    return sys.version, versions, [(path.parts[-2:], _hash(path.read_bytes())) for path in code_files()]


def code_files() -> list[Path]:
    """Spit's Python files, without an editor's hidden ones, which may be links to nothing."""
    return [path for folder in CODE for path in sorted(folder.rglob("[!.]*.py"))]


def _hash(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
