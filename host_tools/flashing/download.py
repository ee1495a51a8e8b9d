"""Fetches CircuitPython, checks it, and keeps it in the user's cache folder."""

import contextlib
import http.client
import os
import re
import sys
import urllib.error
import urllib.request
from pathlib import Path

import click

from host_tools.flashing import uf2
from host_tools.plumbing import cache, terminal
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import write_whole
from host_tools.plumbing.terminal import remark
from spit import VERSION

RECOMMENDED = "10.2.1"
SERVER = "https://downloads.circuitpython.org"
FOLDER = cache.FOLDER / "circuitpython"
SILENCE_SECONDS = 30.0
BY_HAND = "Try again, or fetch it from https://circuitpython.org/downloads and give it with --uf2."


def path_of(hardware_id: str) -> Path:
    if not re.fullmatch(r"\w[\w.-]*", hardware_id, re.ASCII):
        raise Failure(f"'{hardware_id}' is not a CircuitPython board id. Check --hardware.")
    return FOLDER / f"adafruit-circuitpython-{hardware_id}-en_US-{RECOMMENDED}.uf2"


def address(hardware_id: str) -> str:
    server = os.environ.get("CIRCUITPY_DOWNLOADS") or SERVER
    return f"{server.rstrip('/')}/bin/{hardware_id}/en_US/{path_of(hardware_id).name}"


def kept(hardware_id: str) -> Path | None:
    """The cached UF2 for this hardware, unless it is missing or damaged."""
    path = path_of(hardware_id)
    with contextlib.suppress(OSError, ValueError, Failure):
        _check(path.read_bytes(), hardware_id)
        return path
    return None


def obtain(hardware_id: str, agreed: bool) -> Path:
    """Gets the UF2 from the cache, or else from the network once the user has agreed."""
    if path := kept(hardware_id):
        return path
    url = address(hardware_id)
    question = f"Download CircuitPython {RECOMMENDED} for {hardware_id}?"
    if not (agreed or (terminal.can_ask() and click.confirm(question, default=True, err=True))):
        raise Failure(f"This needs CircuitPython. Add --download to fetch {url}, or give a file with --uf2.")
    content = _fetch(url)
    try:
        _check(content, hardware_id)
    except ValueError as error:
        page = content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        why = "is a web page, as from a network that blocks it or wants you to log in" if page else error
        raise Failure(f"What came from {url} {why}. {BY_HAND}") from error
    keep(path_of(hardware_id), content)
    remark(f"Kept it as {path_of(hardware_id)}.")
    return path_of(hardware_id)


def keep(path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise Failure(f"Could not keep a copy as {path} ({error.strerror}). Give --uf2 each time.") from error


def _check(content: bytes, hardware_id: str) -> None:
    found = uf2.parse(content)
    if not found.is_for(hardware_id) or found.version != RECOMMENDED:
        raise ValueError(f"is CircuitPython {found.version} for the {found.name}, which was not asked for")


def _fetch(url: str) -> bytes:
    content = bytearray()
    try:
        request = urllib.request.Request(url, headers={"User-Agent": f"spit/{VERSION}"})
        with urllib.request.urlopen(request, timeout=SILENCE_SECONDS) as response:
            size = getattr(response, "length", None)
            if size and size > uf2.MAX_BYTES:
                raise ValueError(f"it is over {uf2.MAX_BYTES >> 20} MB")
            pieces = iter(lambda: response.read1(1 << 16), b"")
            label = f"Downloading CircuitPython {RECOMMENDED}"
            with click.progressbar(None if size else pieces, size or None, label, file=sys.stderr) as bar:
                while len(content) <= uf2.MAX_BYTES and (piece := next(pieces, b"")):
                    content += piece
                    bar.update(len(piece))
    except urllib.error.HTTPError as error:
        why = "has no such file" if error.code in (403, 404) else "refused"
        raise Failure(f"Could not download {url}: the server {why} ({error.code}). {BY_HAND}") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise Failure(f"Could not download {url} ({getattr(error, 'reason', error)}). {BY_HAND}") from error
    if size and len(content) < size:
        raise Failure(f"The download of {url} was cut off at {len(content)} of {size} bytes. {BY_HAND}")
    return bytes(content)
