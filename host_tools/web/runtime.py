"""MicroPython for WebAssembly: fetched once with the user's own npm, checked, and kept in the cache."""

import base64
import contextlib
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import click
import platformdirs

from host_tools.errors import Failure
from host_tools.files import write_whole

VERSION = "1.27.0"
PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
CACHE = platformdirs.user_cache_path("spit", appauthor=False) / "web"
# A plain file host may not know what .mjs is.
NAMES = {"package/micropython.mjs": "micropython.js", "package/micropython.wasm": "micropython.wasm"}


def files() -> dict[str, bytes]:
    path, content = CACHE / f"micropython-{VERSION}.tgz", b""
    with contextlib.suppress(OSError):
        content = path.read_bytes()
    if not _is_genuine(content):
        content = _fetch()
        write_whole(path, content)
    with tarfile.open(fileobj=io.BytesIO(content)) as package:
        return {name: file.read() for packed, name in NAMES.items() if (file := package.extractfile(packed))}


def _is_genuine(content: bytes) -> bool:
    return hashlib.sha512(content).digest() == base64.b64decode(SHA512)


def _fetch() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise Failure("Fetching MicroPython takes npm, once. Install Node.js from https://nodejs.org.")
    click.echo(f"Fetching MicroPython {VERSION} for the browser.", err=True)
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(
            [npm, "pack", PACKAGE], cwd=scratch, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            cause = done.stderr.strip().partition("\n")[0]
            raise Failure(f"Could not download {PACKAGE} ({cause}). Check the network and try again.")
        content = b"".join(path.read_bytes() for path in Path(scratch).glob("*.tgz"))
    if not _is_genuine(content):
        raise Failure(f"What npm fetched as {PACKAGE} has the wrong checksum. Check npm's registry setting.")
    return content
