"""The mounted drive as a FUSE file system, so that a program uses it by the usual system calls."""

import contextlib
import errno
import os
import shutil

import mfusepy

from .volume import SECTOR


class Files(mfusepy.Operations):
    """Reads come from a folder, which is the page cache. Each change is made there and on the volume."""

    use_ns = True

    def __init__(self, computer, lock):
        self._computer, self._lock = computer, lock
        self._cache, self._volume, self._unwritten = computer.folder / "pages", None, set()

    @contextlib.contextmanager
    def _reading(self, path="/"):
        """While nothing is mounted, the folder is empty."""
        with self._lock:
            if self._volume is not self._computer.volume or not self._volume:
                self._volume, self._unwritten = self._computer.volume, set()
                shutil.rmtree(self._cache, ignore_errors=True)
                self._cache.mkdir()
                if self._volume:
                    self._volume.mtools("mcopy", "-s", "::/", self._cache)
            yield self._cache / path[1:]

    @contextlib.contextmanager
    def _changing(self, path="/"):
        with self._reading(path) as cached:
            if not (self._volume and self._volume.writable):
                raise mfusepy.FuseOSError(errno.EROFS if self._volume else errno.EIO)
            yield cached

    def getattr(self, path, fh=None):
        with self._reading(path) as cached:
            found = cached.stat()
        return {"st_mode": found.st_mode, "st_size": found.st_size, "st_nlink": 1, "st_uid": found.st_uid}

    def access(self, path, amode):
        with self._changing() if amode & os.W_OK else self._reading():
            return 0

    def statfs(self, path):
        with self._reading():
            if not (volume := self._volume):
                return {}
            size = volume.per_cluster * SECTOR
            blocks, free = volume.sectors // volume.per_cluster, volume.free() // size
        return {"f_bsize": size, "f_frsize": size, "f_blocks": blocks, "f_bfree": free, "f_bavail": free}

    def readdir(self, path, fh):
        with self._reading(path) as cached:
            return [".", "..", *sorted(each.name for each in cached.iterdir())]

    def read(self, path, size, offset, fh):
        with self._reading(path) as cached:
            return cached.read_bytes()[offset : offset + size]

    def create(self, path, mode, fi=None):
        return self.truncate(path, 0)

    def truncate(self, path, length, fh=None):
        with self._changing(path) as cached, cached.open("ab") as file:
            file.truncate(length)
            self._unwritten.add(path)
        return 0

    def write(self, path, data, offset, fh):
        with self._changing(path) as cached, cached.open("r+b") as file:
            file.seek(offset)
            self._unwritten.add(path)
            return file.write(data)

    def fsync(self, path, datasync, fh):
        with self._changing(path) as cached:
            if path in self._unwritten:
                self._unwritten.remove(path)
                self._volume.put(path, cached.read_bytes())
            self._volume.sync()
        return 0

    fsyncdir = fsync

    def flush(self, path, fh):
        """Closing a file writes it, as with the `flush` option that Linux desktops mount FAT with."""
        return self.fsync(path, 0, fh) if path in self._unwritten else 0

    def mkdir(self, path, mode):
        return self._on_both("mmd", os.mkdir, path)

    def rmdir(self, path):
        return self._on_both("mrd", os.rmdir, path)

    def unlink(self, path):
        return self._on_both("mdel", os.unlink, path)

    def rename(self, old, new):
        with self._changing(new) as replaced:
            if replaced.exists():
                (self.rmdir if replaced.is_dir() else self.unlink)(new)
            return self._on_both("mmove", os.rename, old, new)

    def _on_both(self, tool, change, *paths):
        with self._changing():
            change(*(self._cache / path[1:] for path in paths))
            self._volume.mtools(tool, *(f"::{path}" for path in paths))
        return 0
