"""Flashes whenever the firmware's source is saved, and shows the log in between."""

import contextlib
import subprocess
import time
from pathlib import Path

import host_tools
from host_tools.boards import OWN
from host_tools.flashing import clone
from host_tools.flashing.capture import LogWriter, capture, stop_signal
from host_tools.flashing.devices import Device
from host_tools.flashing.theme_choice import ThemeChoice
from host_tools.languages import OwnCatalogue
from host_tools.packing import payload
from host_tools.record.log.records import Records

LOOK_SECONDS = 0.3
WATCHED = (".py", ".po", ".pio")


class Sources:
    def __init__(self, board: str, others: list[Path]) -> None:
        self._files = [*payload.sources(board).values(), *others]
        self._seen = self._flashed = self._stamps()
        self._look_at = 0.0

    def saved(self) -> bool:
        """Whether they have changed and then stood still, since an editor saves in several steps."""
        if time.monotonic() < self._look_at:
            return False
        self._look_at = time.monotonic() + LOOK_SECONDS
        earlier, self._seen = self._seen, self._stamps()
        return earlier == self._seen != self._flashed

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        folders = (payload.FIRMWARE, Path(host_tools.__file__).parent)  # which has the art and the words
        found = [path for folder in folders for path in folder.rglob("[!.]*") if path.suffix in WATCHED]
        for path in (*self._files, *found):
            with contextlib.suppress(FileNotFoundError):
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps


def watch(device: Device, board: str, source: bool, choice: ThemeChoice) -> None:
    """Flashes and listens until Ctrl-C. A flash that fails has said why, and the next save tries again."""
    # A fresh process each time, because this one has already imported the board's file and the art.
    named = OWN[board].path if board in OWN else board  # with no file, the drive describes it
    command = clone.command("flash", f"--drive={device.drive}", *[f"--board={named}"] * bool(named))
    theme = [choice.theme.path] if choice.theme and choice.theme.path else []
    catalogue = (
        [choice.language.path] if isinstance(choice.language, OwnCatalogue) and choice.language.path else []
    )
    command += ["--source"] * source
    command += [f"--language={catalogue[0] if catalogue else choice.language}"] * bool(choice.language)
    command += [f"--theme={theme[0] if theme else 'none'}"] * bool(choice.theme)
    if device.port and (device.twins or not (device.serial and device.boot.uid)):  # else its UID finds it
        command.append(f"--port={device.port}")
    log = LogWriter()
    records = Records(None, log.remark)
    with stop_signal() as stopped:

        def flash_and_listen(sources: Sources) -> None:
            subprocess.run(command, stdin=subprocess.DEVNULL, check=False)
            log.remark(f"Watching {clone.RUNNING}. Ctrl-C ends.")
            capture(device, None, log, records, lambda: stopped.is_set() or sources.saved())

        while not stopped.is_set():
            flash_and_listen(Sources(board, theme + catalogue))
