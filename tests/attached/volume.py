"""An emulated board's drive, as a computer mounts it. mtools is the computer's FAT driver."""

import contextlib
import errno
import os
import re
import struct
import subprocess
import tempfile
from pathlib import Path

SECTOR, MOST_SECTORS = 512, 128
READY, SENSE, INQUIRY, MODE_SENSE, START_STOP, PREVENT_REMOVAL = 0x00, 0x03, 0x12, 0x1A, 0x1B, 0x1E
CAPACITY, READ, WRITE = 0x25, 0x28, 0x2A
FIRST_PARTITION = 454


def mtools(image, tool, *words):
    environment = os.environ | {"MTOOLS_SKIP_CHECK": "1", "LC_ALL": "C.UTF-8"}
    command = [tool, "-i", *map(str, (image, *words))]
    # In a session of its own it has no terminal to ask questions on.
    done = subprocess.run(command, input=b"", capture_output=True, env=environment, start_new_session=True)
    if done.returncode:
        raise OSError(errno.ENOSPC if b"full" in done.stderr else errno.EIO, done.stderr.decode())
    return done.stdout.decode()


def files_on(pico):
    """Every file as the board's flash holds it now, whatever a computer believes."""
    with tempfile.TemporaryDirectory() as scratch:
        image, folder = Path(scratch, "drive.img"), Path(scratch, "files")
        image.write_bytes(pico.flash[pico.drive_at :])
        mtools(image, "mcopy", "-s", "::/", folder)
        paths = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def is_ready(cable):
    """A computer asks this every second or two."""
    with contextlib.suppress(OSError):
        return cable.scsi(bytes([READY, 0, 0, 0, 0, 0])) == b""
    with contextlib.suppress(OSError):
        cable.scsi(bytes([SENSE, 0, 0, 0, 18, 0]), 18)
    return False


class Volume:
    """Like a real one's, its cache never learns what the board writes. Changes wait there for `sync`."""

    def __init__(self, cable, image):
        self._cable, self._image, pico = cable, image, cable.pico
        cable.scsi(bytes([INQUIRY, 0, 0, 0, 36, 0]), 36)
        cable.scsi(bytes([CAPACITY, *bytes(9)]), 8)
        self.writable = not cable.scsi(bytes([MODE_SENSE, 0, 0x3F, 0, 4, 0]), 4)[2] & 0x80
        cable.scsi(bytes([PREVENT_REMOVAL, 0, 0, 0, 1, 0]))
        self._start, self.sectors = struct.unpack_from("<II", self._read(0), FIRST_PARTITION)
        layout = struct.unpack_from("<BHBH3xH", self._read(self._start), 13)
        self.per_cluster, reserved, fats, root_entries, fat_sectors = layout
        self._data_at = reserved + fats * fat_sectors + root_entries * 32 // SECTOR
        # That read flushed the board's own cache, so the rest can come from the flash, which is quicker.
        self._synced = pico.flash[pico.drive_at :][: self.sectors * SECTOR]
        self._dirty = set()
        image.write_bytes(self._synced)

    def mtools(self, tool, *words):
        return mtools(self._image, tool, *words)

    def free(self):
        return int(re.search(r"([\d ]+) bytes free", self.mtools("mdir", "-a", "::"))[1].replace(" ", ""))

    def pieces(self, path):
        """The sectors of each piece of a file, from the start of the drive."""
        found = re.findall(r"<(\d+)-?(\d*)>", self.mtools("mshowfat", f"::{path}"))
        at, size = self._data_at - 2 * self.per_cluster, self.per_cluster
        return [range(at + int(first) * size, at + (int(last or first) + 1) * size) for first, last in found]

    def put(self, path, content):
        source = self._image.with_suffix(".file")
        source.write_bytes(content)
        for folder in reversed(Path(path.lstrip("/")).parents[:-1]):
            with contextlib.suppress(OSError):  # it is there already
                self.mtools("mmd", "-Ds", f"::{folder}")
        self.mtools("mcopy", "-o", source, f"::{path}")
        if content:  # it is all written, even where the cache holds the same
            self._dirty.update(*self.pieces(path))

    def delete(self, path):
        """A file, or a folder with all that it holds."""
        self.mtools("mdeltree", f"::{path}")

    def sync(self):
        """Writes what has changed: the data first, and then the FAT and the root."""
        now, old = self._image.read_bytes(), self._synced
        spans = (slice(at, at + SECTOR) for at in range(0, len(now), SECTOR))
        dirty = self._dirty | {span.start // SECTOR for span in spans if now[span] != old[span]}
        self._synced, self._dirty = now, set()
        for first in sorted(dirty, key=lambda sector: (sector < self._data_at, sector)):
            end = first
            while end in dirty and end - first < MOST_SECTORS:
                dirty.remove(end)
                end += 1
            if end > first:
                command = struct.pack(">BxIxHx", WRITE, self._start + first, end - first)
                self._cable.scsi(command, data=now[first * SECTOR : end * SECTOR])

    def eject(self):
        self.sync()
        self._cable.scsi(bytes([PREVENT_REMOVAL, 0, 0, 0, 0, 0]))
        self._cable.scsi(bytes([START_STOP, 0, 0, 0, 2, 0]))

    def _read(self, sector):
        return self._cable.scsi(struct.pack(">BxIxHx", READ, sector, 1), SECTOR)
