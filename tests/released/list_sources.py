"""python tests/released/list_sources.py CHECKOUT: adds a release's source files to flashing/released.txt.

By their digests, `spit flash` knows them for the game's once a zip has replaced their manifest.
"""

import hashlib
import importlib
import importlib.util
import sys
import sysconfig
from pathlib import Path

LIST = Path(__file__).parents[2] / "host_tools/flashing/released.txt"
PACKAGES = {"host_tools": "host_tools", "spit_drive": "firmware", "spit": "firmware/spit"}


def is_a_plain_library(path, content):
    """The owner's copy could be the same."""
    return path.startswith("lib/") and content == Path(sysconfig.get_path("purelib"), path[4:]).read_bytes()


def main(checkout):
    for name, folder in PACKAGES.items():
        spec = importlib.util.spec_from_file_location(name, checkout / folder / "__init__.py")
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    install = importlib.import_module("host_tools.flashing.install")
    known = {path: set(digests) for path, *digests in map(str.split, LIST.read_text().splitlines())}
    for board in importlib.import_module("host_tools.boards").BOARDS:
        for source in True, False:
            for path, content in install.game_files(board, 10, source).items():
                if path.endswith(".py") and not is_a_plain_library(path, content):
                    known.setdefault(path, set()).add(hashlib.sha256(content).hexdigest()[:16])
    LIST.write_text("".join(f"{path} {' '.join(sorted(known[path]))}\n" for path in sorted(known)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
