"""The files that give the saves' spare copy a safe place on a drive, in the order in which they are written.

Flash is erased 4 KB at a time. The copy has padding on both sides within its file. Its folder's listing,
which CircuitPython rewrites when the program stops, lies between that padding and padding.bin.
"""

FOLDER = "spit-spare"
COPY = f"{FOLDER}/saves/copy.bin"
COPY_AT = COPY_BYTES = 4096
FILE_BYTES = 3 * COPY_BYTES
_ABOUT = b"Spit keeps a spare copy of its saves here, in case of a power cut. Leave this folder as it is.\r\n"


def files(copy: bytes = b"") -> dict[str, bytes]:
    return {
        f"{FOLDER}/what-it-is.txt": _ABOUT,  # the board compares the copy with this, which is one cluster
        f"{FOLDER}/padding.bin": bytes(COPY_BYTES),
        COPY: copy[:FILE_BYTES].ljust(FILE_BYTES, b"\0"),
    }
