"""The three kinds of change that are made to a drive."""

from dataclasses import dataclass

from host_tools.flashing.drive import Drive
from host_tools.plumbing.terminal import say


@dataclass(frozen=True)
class Write:
    path: str
    content: bytes


@dataclass(frozen=True)
class Remove:
    path: str


@dataclass(frozen=True)
class Rename:
    """Puts one of the owner's files aside, or gives it back. It is copied if there is `content`."""

    path: str
    to: str
    content: bytes | None = None


Step = Write | Remove | Rename


def do(drive: Drive, step: Step) -> None:
    match step:
        case Write(path, content):
            drive.write(path, content)
        case Rename(path, to, bytes(content)):
            drive.write(to, content)
            drive.move_sidecar(path, to)
        case Rename(path, to):
            drive.rename(path, to)
        case Remove(path):
            drive.remove(path)


def show(steps: list[Step]) -> None:
    for step in steps:
        match step:
            case Write(path, content):
                say(f"write   {path} ({len(content)} bytes)")
            case Remove(path):
                say(f"remove  {path}")
            case Rename(path, to):
                say(f"keep    {path} as {to}")
    say("A dry run: nothing was changed." if steps else "Nothing to write: the drive is up to date.")
