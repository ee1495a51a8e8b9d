"""Spit's: lets the game write the spare copy of its saves while a computer can also write to the drive."""

import os

import storage

storage.remount("/", readonly=True, disable_concurrent_write_protection=True)


def has(path: str) -> bool:
    try:
        return bool(os.stat(path))
    except OSError:
        return False


# A zip of the compiled game was unpacked over source, which would be imported in its place.
if has("/spit/start.py") and has("/spit/start.mpy") and has("/spit-manifest.json"):
    with open("/spit-manifest.json") as listed:
        hiding = ["/" + line.split('"')[1][:-3] + "py" for line in listed if '.mpy"' in line]
    for path in hiding:
        if has(path):
            kept, number = path + ".kept", 2
            while has(kept):
                kept, number = f"{path}.kept{number}", number + 1
            os.rename(path, kept)
    os.sync()
