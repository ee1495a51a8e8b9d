"""The USB cable to an emulated board, and a probe on the board's flash."""

import base64
import errno
from pathlib import Path


class Cable:
    def __init__(self, pico, debounce_ms=100):
        """`debounce_ms` is how long the computer takes to notice a board. USB asks for at least 100."""
        self.pico = pico
        pico.ask("extend", Path(__file__).with_name("cable.mjs").as_uri())
        pico.ask("debounce", debounce_ms)

    def plug(self, plugged):
        """The board keeps its power, as on cells. This outlasts a reset."""
        self.pico.ask("plug", plugged)

    def connection(self):
        """0 while the computer has no board. Each reset or new plugging gives another number."""
        return self.pico.ask("connection")

    def serial_number(self):
        return self.pico.ask("serialNumber")

    def scsi(self, command, wanted=0, data=b""):
        """What the drive answers, while the board runs on. Raises OSError if it refuses or has gone."""
        reply = self.pico.ask("scsi", list(command), wanted, base64.b64encode(data).decode())
        if reply is None or reply[0]:
            raise OSError(errno.EIO, f"The drive refused {command[0]:#x}" if reply else "The drive has gone")
        return base64.b64decode(reply[1])

    def erased(self):
        """Where each sector that was erased since the last call starts, from the start of flash."""
        return self.pico.ask("erased")

    def cut_at_erase(self, count):
        """Cuts the power just after so many more sectors are erased, before the last is programmed."""
        self.pico.ask("cutAtErase", count)

    def note_cuts(self):
        self.pico.ask("noteCuts")

    def cuts(self):
        """The whole flash as such a cut would have left it, for each erase since `note_cuts`."""
        return [base64.b64decode(flash) for flash in self.pico.ask("cuts")]
