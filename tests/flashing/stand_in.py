"""A stand-in board made of a real pseudo-terminal and a real folder.

test_flash_emulated.py holds the same conversation with real CircuitPython, and compares the two.
"""

import binascii
import io
import os
import select
import struct
import sys
import threading
import time
from types import SimpleNamespace

import pytest

from host_tools.simulator.parts import Nvm, PowerCut

if sys.platform != "win32":
    import termios
    import tty

READY = "@spit ready version=1.0.0 board=duel free=100000\r\n"
STATUS_BAR = "\x1b]0;\U0001f40dcode.py | 10.0.0\x1b\\"
RAW_BANNER = "raw REPL; CTRL-B to exit\r\n>"
RP2040, RP2350, SAMD51 = 0xE48BFF56, 0xE48BFF59, 0x55114460
RP2040_INFO = "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"


def banner(version="10.0.0", name="Raspberry Pi Pico", chip="rp2040"):
    return f"Adafruit CircuitPython {version} on 2025-10-01; {name} with {chip}"


def boot_out(version="10.0.0", board_id="raspberry_pi_pico", uid="E661AA01"):
    return f"{banner(version)}\r\nBoard ID:{board_id}\r\nUID:{uid}\r\n".encode()


def make_uf2(text=None, family=RP2040, board_id="raspberry_pi_pico"):
    # The banner straddles two blocks.
    image = (bytes(230) + f"{text or banner()}\0{board_id}\0".encode()).ljust(1024, b"\xff")
    head = (0x0A324655, 0x9E5D5157, 0x2000 if family else 0)
    return b"".join(
        struct.pack(
            "<8I476sI", *head, 0x10000000 + at, 256, at // 256, 4, family, image[at : at + 256], 0x0AB16F30
        )
        for at in range(0, 1024, 256)
    )


def tree(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def put(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


class Terminal:
    """The board's end of a pseudo-terminal, served by a thread."""

    port = ""
    _thread = None

    def plug_in(self):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        if self._thread and not self.port and threading.current_thread() is not self._thread:
            self._thread.join()  # one that unplugged itself may still be closing the old terminal
        self.master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self.master, False)
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        self.port = os.ttyname(self._slave)

    def unplug(self):
        if self.port:
            self.port = ""
            self._stop.set()
            if threading.current_thread() is not self._thread:
                self._thread.join()
            os.close(self.master)
            os.close(self._slave)

    def _serve(self):
        stop = self._stop
        while not stop.is_set():
            self.turn()

    def take(self, seconds):
        return os.read(self.master, 4096) if select.select([self.master], [], [], seconds)[0] else b""

    def say(self, data):
        data = data.encode() if isinstance(data, str) else data
        while data and not self._stop.is_set():
            if select.select([], [self.master], [], 0.05)[1]:
                data = data[os.write(self.master, data) :]

    def baud(self):
        return termios.tcgetattr(self._slave)[5]


class StandIn(Terminal):
    def __init__(self, drive, uid="E661AA01", version="10.0.0", board_id="raspberry_pi_pico"):
        self.drive, self.uid, self.version = drive, uid, version
        self.mounted, self.options = drive, "rw"
        self.on_start = READY  # what the game prints, or a function to call
        self.safe_mode = self._next_mode = "NONE"
        self.socket = None
        self.bytecode = 6
        self.pins = None  # the names in its `board` module
        self._on_reset = None
        self.shared = False  # whether the game has started from a reset
        self.resets = 0
        self.nvm = Nvm(False)  # a PyBadge's
        self.noise = lambda code: code  # on the way to it
        self.pieces = lambda path: 1  # of a file
        self.deaf = self.slow = self.clogged = False
        self.sees = lambda path, content: content  # a file on the board, given the computer's view of it
        self.on_1200_baud = None
        self.mode, self.typed, self.received, self.starts = "running", b"", b"", 0
        drive.mkdir(exist_ok=True)
        (drive / "boot_out.txt").write_bytes(boot_out(version, board_id, uid))
        self.plug_in()

    def lock(self, hidden):
        """As a boot.py does with storage.disable_usb_drive or storage.remount."""
        (self.drive / "boot.py").write_bytes(b"import storage")
        self._on_reset = lambda: setattr(self, *(("mounted", None) if hidden else ("options", "ro")))
        self._on_reset()

    def _reset(self):
        self.unplug()
        self.safe_mode, self._next_mode = self._next_mode, "NONE"
        guards = (tree(self.drive).get(name, b"") for name in ("safemode.py", "safemode.txt"))
        if self.safe_mode != "USER" and any(b"reset()" in guard for guard in guards):
            self.safe_mode = "NONE"
        self.mounted, self.options = self.drive, "rw"
        self.mode = "running" if self.safe_mode == "NONE" else "done"
        if self.mode == "running" and (self.drive / "boot.py").exists() and self._on_reset:
            self._on_reset()
        self._announce = self.mode == "running"
        self.shared = self._announce and (self.drive / "code.txt").exists()
        self.resets += 1
        self.plug_in()

    _announce, _heap = False, 0

    def turn(self):
        if self._announce:  # the game tells each terminal that connects, which a pseudo-terminal cannot see
            self.say(READY)
            time.sleep(0.05)
        if self.on_1200_baud and self.baud() == termios.B1200:
            self.on_1200_baud()
            return
        if self.clogged:  # nothing more is taken until its program ends
            self.clogged = tree(self.drive).get("code.txt") != b""
            time.sleep(0.01)
            return
        for key in self.take(0.01):
            self.received += bytes([key])
            if not self.deaf and self.port:
                getattr(self, f"_key_{self.mode}")(bytes([key]))

    def _print(self, text):
        for piece in [bytes([byte]) for byte in text.encode()] if self.slow else [text]:
            self.say(piece)
            time.sleep(0.001 * self.slow)

    def _key_running(self, key):
        if key == b"\x03":
            self.mode, self._announce = "done", False
            self._print('Traceback:\r\n  File "code.py", line 5, in <module>\r\nKeyboardInterrupt: \r\n')

    def _key_done(self, key):
        self._start() if key == b"\x04" else self._prompt()

    def _prompt(self):
        self.mode, self.typed = "friendly", b""
        self._print(f"\r\n{banner(self.version)}\r\n>>> ")

    def _key_friendly(self, key):
        if key == b"\x03":
            self.typed = b""
            self._print("\r\n>>> ")
        elif key == b"\x01" and not self.typed:
            self.mode = "raw"
            self._print("\r\n" + RAW_BANNER)
        elif key == b"\x04" and not self.typed:
            self._start()
        elif key >= b" ":
            self.typed += key

    def _key_raw(self, key):
        code, self.typed = self.typed, b""
        if key == b"\x01":
            self._print(RAW_BANNER)
        elif key == b"\x02":
            self._prompt()
        elif key == b"\x04":
            try:
                reply = self._execute(self.noise(code)) if code else ""
            except PowerCut:
                self.mode = "running"
                self.unplug()
                return
            if b"microcontroller.reset()" in code and reply == "\x04\x04>":
                self._reset()
                return
            self._print("OK" + reply if code else "OK\r\nsoft reboot\r\n" + RAW_BANNER)
        elif key != b"\x03":
            self.typed = code + key

    def _execute(self, code):
        output, error = io.StringIO(newline="\r\n"), ""
        version = tuple(map(int, self.version.split(".")))
        reason = f"supervisor.SafeModeReason.{self.safe_mode}"
        locked = self._on_reset and (not self.mounted or self.options == "ro")
        modules = {
            "binascii": binascii,
            "__future__": SimpleNamespace(annotations=None),
            "gc": SimpleNamespace(collect=lambda: None, mem_alloc=lambda: self._heap),
            "os": SimpleNamespace(
                stat=lambda path: (self.drive / path.lstrip("/")).stat(),
                rename=lambda path, to: (self.drive / path.lstrip("/")).replace(self.drive / to.lstrip("/")),
                sync=lambda: None,
            ),
            "sys": SimpleNamespace(
                implementation=SimpleNamespace(version=version, _mpy=0x300 | self.bytecode)
            ),
            "supervisor": SimpleNamespace(runtime=SimpleNamespace(safe_mode_reason=reason)),
            "storage": SimpleNamespace(
                remount=lambda *_, **__: None,
                getmount=lambda _: SimpleNamespace(readonly=not (locked or self.shared)),
            ),
            "microcontroller": SimpleNamespace(
                RunMode=SimpleNamespace(SAFE_MODE="PROGRAMMATIC"),
                on_next_reset=lambda mode: setattr(self, "_next_mode", mode),
                reset=lambda: None,
                nvm=self.nvm,
            ),
            **({"board": SimpleNamespace(**dict.fromkeys(self.pins))} if self.pins else {}),
        }
        names = self.__dict__.setdefault("names", {"__builtins__": {}})
        names["__builtins__"].update(
            __import__=lambda name, *_: modules[name],
            print=lambda *words, **how: print(*words, file=output, **how),
            open=self._open,
            getattr=getattr,
            dir=dir,
            len=len,
            bytes=bytes,
            exec=lambda source: exec(source, names),
            OSError=OSError,
            bytearray=bytearray,
            ImportError=KeyError,  # as it has no memorymap
            ValueError=ValueError,
        )
        try:
            exec(code, names)
        except Exception as exception:
            error = f"{exception!r}\r\n"
        return f"{output.getvalue()}\x04{error}\x04>"

    def _open(self, path, mode):
        file = self.drive / path.lstrip("/")
        if mode == "r+b" and self.shared:
            return SimpleNamespace(
                close=lambda: None,
                seek=lambda at: setattr(self, "_at", at),
                write=lambda data: self._patch(file, data),
            )
        if mode != "rb":
            raise OSError(30)
        content = self.sees(path.lstrip("/"), file.read_bytes() if file.exists() else None)
        if content is None:
            raise OSError(2)
        self._heap += 32 + 16 * self.pieces(path.lstrip("/"))
        return io.BytesIO(content)

    def _patch(self, file, data):
        with file.open("r+b") as opened:
            opened.seek(self._at)
            opened.write(data)

    def _start(self):
        self.mode = "running"
        self.starts += 1
        self._print(f"\r\nsoft reboot\r\n\r\n\x1b[2K\x1b[0G{STATUS_BAR}")
        if self.safe_mode != "NONE":
            self.mode = "done"
            self._print("Abgesicherter Modus:\r\nDie Spannung ist abgefallen.\r\n")
        elif b"install is incomplete" in tree(self.drive).get("code.txt", b""):
            self._print("@spit problem The install is incomplete. Run spit flash again.\r\n")
        elif callable(self.on_start):
            self.on_start()
        else:
            self._print(self.on_start)
