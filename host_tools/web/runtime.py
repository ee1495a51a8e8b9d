"""The libraries that the page runs: fetched once with the user's own npm, checked, and kept in the cache."""

import base64
import contextlib
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

import click
import platformdirs

from host_tools.errors import Failure
from host_tools.files import write_whole

CACHE = platformdirs.user_cache_path("spit", appauthor=False) / "web"


@dataclass(frozen=True)
class Package:
    name: str
    npm_name: str
    version: str
    sha512: str
    notice: str
    files: dict[str, str]  # what the site calls each. A plain file host may not know what .mjs is


PACKAGES = (
    Package(
        "MicroPython",
        "@micropython/micropython-webassembly-pyscript",
        "1.27.0",
        "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
        "Copyright (c) 2013-2025 Damien P. George.",
        {"micropython.mjs": "micropython.js", "micropython.wasm": "micropython.wasm"},
    ),
    Package(
        "xz-decompress",
        "xz-decompress",
        "0.2.3",
        "O8v6HG8T0PrKBcpyWA13GkSYWFvncwzuzcLx5A7++l3HsE3atmoetXjIxrZ/JV/nbvSZ7WS4+3XvREZuVn+rEA==",
        "By Tim Perry, from xzwasm (c) Steve Sanderson, with walloc (c) 2020 Igalia, S.L.",
        {"dist/package/xz-decompress.min.js": "xz.js"},
    ),
)
# xz-decompress puts itself in `this`, which a module lacks.
_AS_A_MODULE = b"""const root = {};
(function () {
%b
}).call(root);
export const { XzReadableStream } = root['xz-decompress'];
"""


def files() -> dict[str, bytes]:
    found = {name: content for package in PACKAGES for name, content in _files_of(package).items()}
    return found | {"xz.js": _AS_A_MODULE % found["xz.js"]}


def _files_of(package: Package) -> dict[str, bytes]:
    path, content = CACHE / f"{package.name.lower()}-{package.version}.tgz", b""
    with contextlib.suppress(OSError):
        content = path.read_bytes()
    if not _is_genuine(package, content):
        content = _fetch(package)
        write_whole(path, content)
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        inside = {name: archive.extractfile(f"package/{packed}") for packed, name in package.files.items()}
        return {name: file.read() for name, file in inside.items() if file}


def _is_genuine(package: Package, content: bytes) -> bool:
    return hashlib.sha512(content).digest() == base64.b64decode(package.sha512)


def _fetch(package: Package) -> bytes:
    npm, wanted = shutil.which("npm"), f"{package.npm_name}@{package.version}"
    if npm is None:
        raise Failure(f"Fetching {package.name} takes npm, once. Install Node.js from https://nodejs.org.")
    click.echo(f"Fetching {package.name} {package.version} for the browser.", err=True)
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--loglevel=error", wanted]  # a warning would be taken for the cause
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if done.returncode:
            cause = done.stderr.strip().partition("\n")[0]
            raise Failure(f"Could not download {wanted} ({cause}). Check the network and try again.")
        content = b"".join(path.read_bytes() for path in Path(scratch).glob("*.tgz"))
    if not _is_genuine(package, content):
        raise Failure(f"What npm fetched as {wanted} has the wrong checksum. Check npm's registry setting.")
    return content
