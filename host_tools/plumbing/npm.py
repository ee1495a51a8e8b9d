"""JavaScript that cannot be shipped: fetched once with the user's own npm, checked, and kept."""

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

from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import write_whole


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha512: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


def files(package: Package, cache: Path) -> dict[str, bytes]:
    """One package's files. Nothing that it depends on is fetched, and none of its scripts is run."""
    path, content = cache / f"{package.name.rpartition('/')[2]}-{package.version}.tgz", b""
    with contextlib.suppress(OSError):
        content = path.read_bytes()
    if not _is_genuine(package, content):
        content = _fetch(package)
        with contextlib.suppress(OSError):  # then it is fetched again next time
            write_whole(path, content)
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        inside = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.removeprefix("package/"): file.read() for name, file in inside if file}


def _is_genuine(package: Package, content: bytes) -> bool:
    return hashlib.sha512(content).digest() == base64.b64decode(package.sha512)


def _fetch(package: Package) -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise Failure(f"Fetching {package} takes npm, once. Install Node.js from https://nodejs.org.")
    click.echo(f"Fetching {package} with npm.", err=True)
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--loglevel=error", str(package)]  # a warning would be taken for the cause
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if done.returncode:
            cause = done.stderr.strip().partition("\n")[0]
            raise Failure(f"Could not download {package} ({cause}). Check the network and try again.")
        content = b"".join(path.read_bytes() for path in Path(scratch).glob("*.tgz"))
    if not _is_genuine(package, content):
        raise Failure(f"What npm fetched as {package} has the wrong checksum. Check npm's registry setting.")
    return content
