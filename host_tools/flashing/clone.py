"""Runs `spit` from the clone that is being edited, when what is installed is only a copy of it."""

import importlib
import importlib.metadata
import importlib.util
import json
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from host_tools.plumbing.errors import Failure

PACKAGES = {"host_tools": "host_tools", "spit_drive": "firmware", "spit": "firmware/spit"}
RUNNING = Path(__file__).resolve().parents[2]


def being_edited() -> Path:
    """The clone that the user is in, or else the one that is running, or was installed from."""
    here = Path.cwd().resolve()
    for folder in here, *here.parents, RUNNING, *_installed_from():
        if all((folder / package / "__init__.py").is_file() for package in PACKAGES.values()):
            return folder
    raise Failure("--watch follows a clone of Spit's source, and there is none here. Run it inside one.")


def _installed_from() -> list[Path]:
    noted = importlib.metadata.distribution("spit-handheld").read_text("direct_url.json")
    address = urlsplit(json.loads(noted)["url"] if noted else "")
    return [Path(url2pathname(address.path)).resolve()] if address.scheme == "file" else []


def command(*words: str) -> list[str]:
    """The command line for a fresh `spit` that runs the same source as this one."""
    return [sys.executable, "-m", __name__, str(RUNNING), *words]


def run(clone: Path) -> None:
    """Starts this command line again with the clone's code, and ends as that does."""
    for name in [name for name in sys.modules if name.partition(".")[0] in PACKAGES]:
        del sys.modules[name]
    # Not by sys.path, where firmware/code.py would hide the standard library's `code`.
    for name, folder in PACKAGES.items():
        spec = importlib.util.spec_from_file_location(name, clone / folder / "__init__.py")
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    importlib.import_module("host_tools.commands.launch").main()


if __name__ == "__main__":
    run(Path(sys.argv.pop(1)))
