"""Reads boot_out.txt, in which CircuitPython says what it is. Any part of it may be missing."""

import re
from dataclasses import dataclass

from host_tools.plumbing.errors import Failure, printable

NAME = "boot_out.txt"
MAX_BYTES = 4096  # the board writes about 512 at most
OLDEST = 9
FAULTS = (  # the chip, the first and last versions, and what goes wrong
    ("samd", (9, 2, 5), (10, 0, 1), "has an SPI fault on this chip, which can garble the screen"),
    ("rp2350", (9, 0, 0), (9, 2, 0), "can crash on this chip as the game saves"),
)
BANNER = re.compile(
    r"Adafruit CircuitPython +(?P<version>[0-9]{1,4}\.[\w.+-]+)"
    r"(?: +on +[\d-]+; *(?P<name>[^\r\n\0]*) with +(?P<chip>[\w-]+))?",
    re.ASCII,
)


@dataclass(frozen=True)
class BootOut:
    version: str = ""
    name: str = ""
    chip: str = ""
    board_id: str = ""
    uid: str = ""
    output: tuple[str, ...] = ()  # what boot.py printed, its traceback included

    @property
    def major(self) -> int | None:
        return int(self.version.partition(".")[0]) if self.version else None

    @property
    def release(self) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"[0-9]{1,4}", self.version)[:3]))

    @property
    def known_fault(self) -> str:
        """Any fault of this version on this chip that the game would meet, as a sentence."""
        for chip, first, last, fault in FAULTS:
            if self.chip.lower().startswith(chip) and first <= self.release <= last:
                return f"CircuitPython {self.version} {fault}."
        return ""


def parse(content: bytes) -> BootOut:
    text = content[:MAX_BYTES].decode("utf-8-sig", errors="replace")
    lines = [printable(line.expandtabs().rstrip()) for line in text.splitlines() if line.strip()]
    # The heading's words are translated, but not the file's name. What follows it is not the board's.
    end = next((at for at, line in enumerate(lines) if re.match(r"\s*boot\.(py|txt)", line)), len(lines))
    head = "\n".join(lines[:end])
    banner = BANNER.search(head)
    return BootOut(
        **(banner.groupdict("") if banner else {}),
        board_id=field(head, "Board ID"),
        uid=field(head, "UID").upper(),
        output=tuple(lines[end + 1 :]),
    )


def field(text: str, name: str) -> str:
    found = re.search(rf"^ *{name} *: *([\w.-]+)", text, re.MULTILINE | re.IGNORECASE | re.ASCII)
    return found[1] if found else ""


def require_recent(major: int | None) -> None:
    if major is not None and major < OLDEST:
        raise Failure(
            f"Spit needs CircuitPython {OLDEST} or later, and this is CircuitPython {major}. "
            "Run `spit flash --download`, or `spit flash --uf2 FILE` with a newer one."
        )
