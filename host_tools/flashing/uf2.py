"""Checks a UF2 file of CircuitPython before any board is touched, and writes a UF2."""

import struct
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from host_tools.boards.hardware import HARDWARE
from host_tools.flashing import boot_out
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import read_start

MAX_BYTES = 32 << 20
BLOCK = struct.Struct("<8I476sI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
HAS_FAMILY = 0x2000
FLASH, SECTOR, PAGE = 0x10000000, 4096, 256  # of an RP2040 or RP2350
FAMILIES = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0x55114460: "SAMD51"}
ABSOLUTE = 0xE48BFF57  # an extra block that Raspberry Pi's tools put before an RP2350's program


@dataclass(frozen=True)
class Uf2:
    content: bytes
    blocks: dict[int, bytes]  # by address
    image: bytes
    chip: str  # empty for one that we do not know
    version: str
    name: str

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])

    @property
    def hardware_id(self) -> str:
        """CircuitPython's id for the board that it is for. Empty for one that we do not know."""
        return next((name for name in HARDWARE if HARDWARE[name].chip == self.chip and self.is_for(name)), "")

    def is_for(self, circuitpython_id: str) -> bool:
        return circuitpython_id.encode() + b"\0" in self.image


def chip_in(text: str) -> str:
    """The chip that a boot_out.txt or a bootloader names. Empty for one that we do not know."""
    return next((chip for chip in FAMILIES.values() if chip in text.upper().replace("RPI-RP2", "RP2040")), "")


def load(path: Path) -> Uf2:
    try:
        return parse(read_start(path, MAX_BYTES + 1))
    except OSError as error:
        raise Failure(f"Could not read {path} ({error.strerror}). Check the name given to --uf2.") from error
    except ValueError as error:
        raise Failure(f"{path} {error}. Download it from https://circuitpython.org/downloads.") from error


def parse(content: bytes) -> Uf2:
    family, blocks = _blocks(content)
    image = b"".join(blocks.values())
    banner = boot_out.BANNER.search(image.decode("latin-1"))
    if banner is None:
        raise ValueError("does not hold CircuitPython")
    found = boot_out.parse(banner[0].encode("latin-1"))
    boot_out.require_recent(found.major)
    chip = FAMILIES.get(family, "") if family else chip_in(found.chip)
    if not family and chip.startswith("RP"):  # only SAMD builds come without one
        raise ValueError(f"names no chip family, so an {chip} would ignore it")
    return Uf2(content, blocks, image, chip, found.version, found.name)


def encode(chip: str, stretches: dict[int, bytes]) -> bytes:
    """Makes a UF2 of whole sectors, since an RP2040 writes a part of one wrongly (erratum E14)."""
    flash = bytearray(b"\xff" * (max(at + len(data) for at, data in stretches.items()) - FLASH + SECTOR))
    sectors: set[int] = set()
    for address, data in stretches.items():
        at = address - FLASH
        flash[at : at + len(data)] = data
        sectors.update(range(at - at % SECTOR, at + len(data), SECTOR))
    pages = [at for sector in sorted(sectors) for at in range(sector, sector + SECTOR, PAGE)]
    family = next(number for number, name in FAMILIES.items() if name == chip)
    head, tail = (*MAGIC[:2], HAS_FAMILY), MAGIC[2]
    return b"".join(
        BLOCK.pack(*head, FLASH + at, PAGE, number, len(pages), family, flash[at : at + PAGE], tail)
        for number, at in enumerate(pages)
    )


def _blocks(content: bytes) -> tuple[int, dict[int, bytes]]:
    if len(content) > MAX_BYTES:
        raise ValueError(f"is over {MAX_BYTES >> 20} MB, which no CircuitPython is")
    if not content.startswith(b"UF2\n"):
        raise ValueError("is not a UF2 file")
    if len(content) % BLOCK.size:
        raise ValueError("is cut short in the middle of a block")
    programs: dict[tuple[int, int], dict[int, tuple[int, bytes]]] = defaultdict(dict)
    for at, block in enumerate(BLOCK.iter_unpack(content)):
        first, second, flags, address, size, number, count, family, data, last = block
        if (first, second, last) != MAGIC or size > len(data) or number >= count:
            raise ValueError(f"is damaged at block {at}")
        if family != ABSOLUTE:
            programs[family if flags & HAS_FAMILY else 0, count][number] = address, data[:size]
    if len(programs) != 1:
        raise ValueError("does not hold one program for one chip")
    (family, count), blocks = programs.popitem()
    if len(blocks) != count:
        raise ValueError(f"has only {len(blocks)} of its {count} blocks")
    return family, dict(blocks[number] for number in range(count))
