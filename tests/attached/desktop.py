"""What a program sees of the computer: the drive is a FUSE mount, and the console is a pseudo-terminal."""

import contextlib
import json
import os
import select
import shutil
import subprocess
import sys
import threading
import time
import tty
from pathlib import Path

import pytest

from host_tools.plumbing.files import write_whole

if not (shutil.which("fusermount") and os.access("/dev/fuse", os.R_OK | os.W_OK)):
    pytest.skip("needs FUSE: on Debian, fuse3 and libfuse2", allow_module_level=True)

import mfusepy

from .files import Files

LIMIT_SECONDS, TURN_MS = 1200, 5
RAW_PROMPT = b"\x04>"


class Desktop:
    def __init__(self, computer):
        self._computer, self._pico, self._lock = computer, computer.pico, threading.RLock()
        self._drive, self._listing = computer.folder / "CIRCUITPY", computer.folder / "devices.json"
        self._terminal, self._port, self._serial = None, "", ""
        self._connection, self._listed, self._open = 0, None, False
        self._passed = self._typed_at = 0  # places in what the board has said

    def __enter__(self):
        self._drive.mkdir(exist_ok=True)
        options = {"foreground": True, "nothreads": True, "attr_timeout": 0, "entry_timeout": 0}
        arguments = Files(self._computer, self._lock), str(self._drive)
        self._serving = threading.Thread(target=mfusepy.FUSE, args=arguments, kwargs=options, daemon=True)
        self._serving.start()
        while not self._drive.is_mount():
            assert self._serving.is_alive(), "FUSE would not mount the drive"
            time.sleep(0.02)
        self._pico.connect_terminal(False)
        return self

    def __exit__(self, *_):
        subprocess.run(["fusermount", "-uz", self._drive], check=True)
        self._serving.join()
        self._lose_the_port()
        self._pico.run(2)  # for the board to hear that the port was closed
        self._pico.connect_terminal(True)

    def run(self, *words):
        """The exit status, and what was printed."""
        command = [sys.executable, Path(__file__).with_name("launch.py"), self._listing, *words]
        output, deadline = self._computer.folder / "output.txt", time.monotonic() + LIMIT_SECONDS
        env = os.environ | {"XDG_DATA_HOME": str(self._computer.folder / "data")}
        self._turn()
        with output.open("wb") as file:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=file, stderr=file, env=env)
        try:
            while process.poll() is None and time.monotonic() < deadline:
                due = time.monotonic() + TURN_MS / 1000  # an idle board would outrun the real clock
                self._turn()
                time.sleep(max(0.0002, due - time.monotonic()))  # or the drive might never get the lock
                if self._open and self._pico.console.endswith(RAW_PROMPT, self._typed_at):
                    select.select([self._terminal], [], [], 0.1)  # it only spins, which is costly to emulate
        finally:
            process.kill()
        self._turn()  # what it typed last is still on its way
        return process.wait(), output.read_text()

    def _turn(self):
        with self._lock:
            self._computer.turn(TURN_MS)
            if self._connection != self._computer.connection:
                self._connection = self._computer.connection
                self._lose_the_port()
                if self._connection:
                    self._make_the_port()
            if self._terminal:
                self._pass_bytes()
            self._list_devices()

    def _make_the_port(self):
        self._terminal, other_end = os.openpty()
        self._port, self._serial = os.ttyname(other_end), self._computer.cable.serial_number()
        tty.setraw(other_end)
        os.close(other_end)
        os.set_blocking(self._terminal, False)

    def _lose_the_port(self):
        if self._terminal:
            os.close(self._terminal)
        self._terminal, self._open = None, False
        self._pico.connect_terminal(False)

    def _pass_bytes(self):
        """The board sees DTR only while a program has the port open."""
        watch = select.poll()
        watch.register(self._terminal, select.POLLHUP)
        if (is_open := not watch.poll(0)) != self._open:
            self._open = is_open
            self._pico.connect_terminal(is_open)
            self._passed = len(self._pico.console)
        with contextlib.suppress(OSError):  # nothing was typed
            self._pico.send(os.read(self._terminal, 4096))
            self._typed_at = len(self._pico.console)
        if is_open:
            with contextlib.suppress(BlockingIOError):
                self._passed += os.write(self._terminal, self._pico.console[self._passed :])

    def _list_devices(self):
        volume = self._computer.volume
        mounts = (
            [{"mountpoint": str(self._drive), "opts": "rw" if volume.writable else "ro"}] if volume else []
        )
        ports = [{"device": self._port, "serial_number": self._serial}] if self._terminal else []
        if (listed := {"mounts": mounts, "ports": ports}) != self._listed:
            self._listed = listed
            write_whole(self._listing, json.dumps(listed).encode())
