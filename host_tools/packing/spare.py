"""The files that give the saves' spare copy a safe place on a drive, in the order in which they are written.

Flash is erased 4 KB at a time, so the copy has padding on both sides within its file. A PyBadge also has to
rewrite the listing of the copy's folder, which lies between that padding and padding.bin.
"""

from host_tools.boards import BOARDS

FOLDER = "spit-spare"
COPY = f"{FOLDER}/saves/copy.bin"
PADDING = f"{FOLDER}/padding.bin"
COPY_AT = COPY_BYTES = 4096
FILE_BYTES = 3 * COPY_BYTES
_ABOUT = b"Spit keeps a spare copy of its saves here, in case of a power cut. Leave this folder as it is.\r\n"


def needs_padding(board: str) -> bool:
    """Of the chips that Spit knows, the one that cannot append is the one with no `memorymap`."""
    return not BOARDS[board].nvm_appends


def files(copy: bytes = b"", padded: bool = True) -> dict[str, bytes]:
    return {
        f"{FOLDER}/what-it-is.txt": _ABOUT,  # the board compares the copy with this, which is one cluster
        **({PADDING: bytes(COPY_BYTES)} if padded else {}),
        COPY: copy[:FILE_BYTES].ljust(FILE_BYTES, b"\0"),
    }
