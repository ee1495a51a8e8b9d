"""Talks to CircuitPython's raw REPL. It relies only on words that no translation changes."""

import contextlib
import re
import time
import zlib
from collections import deque
from collections.abc import Iterable, Iterator

import click
import serial

from host_tools.flashing import devices
from host_tools.flashing import port as ports
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import ENTRY, REPLUG, SAFE_MODE, Drive
from host_tools.plumbing.errors import Failure
from host_tools.record.log.lines import Line, LineReader

RAW, FRIENDLY, INTERRUPT, END = b"\x01", b"\x02", b"\x03", b"\x04"
RAW_PROMPT = re.compile(rb"raw REPL; CTRL-B to exit\r\n>")
PROMPT = re.compile(rb">>> ")
REPLY = re.compile(rb"OK([^\x04]*)\x04([^\x04]*)\x04>")
ANSWER_SECONDS = 20.0
START_SECONDS = 30.0
RETRY_SECONDS = 0.2
QUIET_SECONDS = 1.0  # after which a complaint is taken to be complete
MAX_HEARD = 4096
PIECE = 512  # bytes sent or fetched at a time
MAX_WORDS = 30  # lines

ASK_STATE = """\
import sys, supervisor
print(sys.implementation.version[0], getattr(sys.implementation, "_mpy", 0) & 255, end=" ")
print(getattr(supervisor.runtime, "safe_mode_reason", "NONE"))
"""
ASK_PINS = "import board\nprint(*dir(board))"
ASK_READ_ONLY = "import storage\nprint(storage.getmount('/').readonly)"
SAFE_MODE_NEXT = "microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)\n"
ON_PURPOSE = ("USER", "PROGRAMMATIC")  # the reasons for safe mode that mean no fault
DEFINE_CHECKSUM = """\
import binascii
def checksum(path):
    crc = 0
    try:
        with open(path, "rb") as file:
            while chunk := file.read(2048):
                crc = binascii.crc32(chunk, crc)
    except OSError:
        crc = -1
    print(crc)
"""


class Raised(Failure):
    """An exception on the board."""


class Silent(Failure):
    """The board gives no prompt."""


class Repl:
    """A session with a board's raw REPL. While it holds the board, writes to the drive do not restart it."""

    def __init__(self, device: Device) -> None:
        self.major: int | None = None
        self.bytecode = 0  # the version of the .mpy files that it loads, if it says
        self.safe_mode = ""  # the reason
        self._device = device
        self.port = ports.open_port(device.port)
        self._heard = b""
        self._held = False

    def __enter__(self) -> "Repl":
        return self

    def __exit__(self, *_: object) -> None:
        if self._held:  # after a failure, so that the board goes back to the game or shows the notice
            with contextlib.suppress(Failure):
                self._restart(patience=2)
        self.port.close()

    def hold(self) -> None:
        """Stops the board's program, and asks for its version and whether it is in safe mode."""
        if not self._gets_a_prompt(ANSWER_SECONDS / 4):
            with self._its_program_ended():
                if not self._gets_a_prompt(ANSWER_SECONDS):
                    raise self._no_answer()
        self._held = True
        major, bytecode, reason, *_ = [*self.run(ASK_STATE).split(), "", "", ""]
        self.major, self.bytecode = self._number(major), self._number(bytecode)
        self.safe_mode = "" if reason.endswith("NONE") else reason.rpartition(".")[2]

    def _gets_a_prompt(self, seconds: float) -> bool:
        deadline, pause = time.monotonic() + seconds, RETRY_SECONDS
        while not self._ask_for_a_prompt(min(pause, deadline - time.monotonic())):
            if time.monotonic() >= deadline:
                return False
            pause *= 2  # a board that is not reading must not have its small buffer filled
        return True

    @contextlib.contextmanager
    def _its_program_ended(self) -> Iterator[None]:
        """Ends it with an empty code.txt, since Ctrl-C cannot pass 200 unread bytes of input."""
        with contextlib.ExitStack() as stack:
            if (drive := self._writable_drive()) and not drive.has(ENTRY):
                stack.callback(drive.remove, ENTRY)
                drive.write(ENTRY, b"")
            yield

    def _writable_drive(self) -> Drive | None:
        device = self._device
        found = (
            [device] if device.drive else [each for each in devices.connected() if each.port == device.port]
        )
        return next(
            (Drive(each.drive) for each in found if each.drive and Drive(each.drive).writable()), None
        )

    def _ask_for_a_prompt(self, seconds: float) -> bool:
        # The first stops a program, the second is the "any key", and either clears a half-typed line.
        for key in (INTERRUPT, INTERRUPT, RAW):
            with contextlib.suppress(Silent):  # the computer's own buffer may be full too
                self._send(key)
            time.sleep(ports.POLL_SECONDS)
        return self._expect(RAW_PROMPT, seconds) is not None

    def pins(self) -> list[str]:
        """The names in the board's `board` module. Empty if it cannot say."""
        with contextlib.suppress(Raised):
            return self.run(ASK_PINS).split()
        return []

    def has_the_drive(self) -> bool:
        """Whether the board's own programs may write to it, which means that a computer may not."""
        with contextlib.suppress(Raised):
            return self.run(ASK_READ_ONLY) == "False"
        return False

    def rename(self, path: str, to: str) -> None:
        """Has the board rename a file, which it can only while it has the drive."""
        self.run(f"import os\nos.rename({'/' + path!a}, {'/' + to!a})\nos.sync()")

    def reset(self, safe_mode: bool = False) -> None:
        """Resets the board as at power-on, and returns once its port has gone."""
        self._held = False
        self._send(
            f"import microcontroller\n{SAFE_MODE_NEXT * safe_mode}microcontroller.reset()".encode() + END
        )
        deadline = time.monotonic() + ANSWER_SECONDS
        with contextlib.suppress(OSError):
            while time.monotonic() < deadline:
                ports.read(self.port)
            raise Failure(f"The board on {self._device.port} did not reset. {REPLUG}.")

    def checksums(self, paths: Iterable[str]) -> dict[str, int | None]:
        """Each file's CRC-32 as the board reads it, or None if it cannot."""
        self.run(DEFINE_CHECKSUM)
        sums = {path: self._number(self.run(f"checksum({'/' + path!a})")) for path in paths}
        return {path: None if crc < 0 else crc for path, crc in sums.items()}

    def read(self, path: str) -> bytes | None:
        """Reads a file through the port, for a drive that the computer cannot see."""
        try:
            size = self._number(self.run(f"data = open({'/' + path!a}, 'rb').read()\nprint(len(data))"))
        except Raised:
            return None
        return self.fetch("data", size)

    def fetch(self, expression: str, size: int) -> bytes:
        """Evaluates an expression on the board, and brings back its value, which is `size` bytes."""
        self.run(f"import binascii\ndata = {expression}")
        shown = [
            self.run(f"print(binascii.hexlify(data[{at}:{at + PIECE}]).decode())")
            for at in range(0, size, PIECE)
        ]
        with contextlib.suppress(ValueError):
            if len(data := bytes.fromhex("".join(shown))) == size and self._has_as_data(data):
                return data
        raise self._garbled()

    def run_with_data(self, data: bytes, code: str) -> None:
        """Runs code that finds these as `data`, once they have all arrived unharmed."""
        self.run("import binascii\ndata = b''")
        for at in range(0, len(data), PIECE):
            self.run(f"data += binascii.unhexlify('{data[at : at + PIECE].hex()}')")
        if not self._has_as_data(data):
            raise self._garbled()
        self.run(code)

    def _has_as_data(self, data: bytes) -> bool:
        return self.run("print(binascii.crc32(data))") == str(zlib.crc32(data))

    def _garbled(self) -> Failure:
        return Failure(f"Bytes were lost between here and the board on {self._device.port}. Run this again.")

    def start(self, reset: bool = False) -> Line:
        """Restarts the board and returns its ready line. Anything else is shown, and is a failure."""
        if reset or self.safe_mode in ON_PURPOSE:
            self.safe_mode = ""
            self.reset()
        else:
            self._restart(ANSWER_SECONDS)
        words: deque[Line] = deque(maxlen=MAX_WORDS)
        if ready := self._listen(words):
            return ready
        for line in words:
            click.echo(f"  | {line.text}")
        raise Failure(self._why_not(list(words)))

    def _listen(self, words: deque[Line]) -> Line | None:
        reader, deadline = LineReader(), time.monotonic() + START_SECONDS
        end, doomed = deadline, False
        while time.monotonic() < end:
            try:
                lines = reader.feed(ports.read(self.port))
            except OSError:  # a watchdog or a hard fault has reset it
                lines = reader.finish()
                self.port = self._reconnect(end) or self.port
            for line in lines:
                if line.kind == "ready" and not doomed:
                    return line
                if line.text.strip() and line.kind in ("", "problem", "crash"):
                    words.append(line)
                    doomed = doomed or line.is_crash or line.kind == "problem" or bool(self.safe_mode)
                    end = min(deadline, time.monotonic() + QUIET_SECONDS) if doomed else end
        words.extend(reader.finish())
        return None

    def _reconnect(self, deadline: float) -> serial.Serial | None:
        self.port.close()  # first, or the system gives the board another name
        while time.monotonic() < deadline:
            time.sleep(ports.POLL_SECONDS)
            with contextlib.suppress(Failure):
                if port := ports.reopen(self._device):
                    return port
        return None

    def _why_not(self, words: list[Line]) -> str:
        if self.safe_mode:
            return f"Spit is copied, but the board is in safe mode ({self.safe_mode}). {REPLUG}."
        if problems := [line.rest for line in words if line.kind == "problem"]:
            return f"The game did not start: {problems[0].rstrip('.')}. Put that right and flash again."
        if crash := [line.rest for line in words if line.is_crash]:
            return f"The game crashed as it started: {crash[-1].strip()}. Its traceback is above."
        said = "Its last words are above" if words else "It was silent"
        return (
            f"The board did not say that the game is ready within {START_SECONDS:g} seconds. {said}. "
            f"{REPLUG}, which also ends safe mode, and watch it with `spit logs`."
        )

    def _restart(self, patience: float) -> None:
        self._held = False
        self._send(FRIENDLY)  # from the raw REPL, a restart would not run code.py
        if not self._expect(PROMPT, patience):
            raise self._no_answer()
        self._send(END)

    def run(self, code: str) -> str:
        self._send(code.encode() + END)
        reply = self._expect(REPLY, ANSWER_SECONDS)
        if not reply:
            raise self._no_answer()
        output, error = (part.decode(errors="replace").strip() for part in reply.groups())
        if error:
            raise Raised(f"The board could not do as it was asked ({error.splitlines()[-1]}). {REPLUG}.")
        return output

    def _number(self, word: str) -> int:
        if not re.fullmatch(r"-?[0-9]{1,10}", word):
            raise Failure(f"The board answered '{word[:60]}' in place of a number. {REPLUG}.")
        return int(word)

    def _send(self, data: bytes) -> None:
        try:
            self.port.write(data)
        except serial.SerialTimeoutException as error:
            raise self._no_answer() from error
        except OSError as error:
            raise self._gone() from error

    def _expect(self, pattern: re.Pattern[bytes], seconds: float) -> re.Match[bytes] | None:
        deadline = time.monotonic() + seconds
        while not (found := pattern.search(self._heard)):
            if time.monotonic() >= deadline:
                return None
            try:
                self._heard = self._heard[-MAX_HEARD:] + ports.read(self.port)
            except OSError as error:
                raise self._gone() from error
        self._heard = self._heard[found.end() :]
        return found

    def _no_answer(self) -> Failure:
        if sharers := ports.sharers(self._device.port):
            return ports.shared(self._device.port, sharers)
        reachable = self._device.drive and self._writable_drive()
        return Silent(
            f"The board on {self._device.port} gives no prompt. Close any other program that uses the port. "
            f"{REPLUG}. If the board's own program ignores Ctrl-C, "
            f"{'run this again with --no-port' if reachable else SAFE_MODE}."
        )

    def _gone(self) -> Failure:
        return Failure(f"The board on {self._device.port} has gone. Plug it in and run this again.")
