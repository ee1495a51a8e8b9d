"""python launch.py DEVICES_JSON WORD...: `spit`, on a computer that lists only those drives and ports."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
from adafruit_board_toolkit import circuitpython_serial

from host_tools.commands.launch import main
from host_tools.flashing import devices, repl

LISTING = Path(sys.argv.pop(1))


def listed(kind, **more):
    return [SimpleNamespace(**each, **more) for each in json.loads(LISTING.read_text())[kind]]


psutil.disk_partitions = lambda all: listed("mounts", fstype="vfat", device="")
circuitpython_serial.repl_comports = lambda: listed("ports")
# The emulator is many times slower than a board.
repl.ANSWER_SECONDS = repl.START_SECONDS = devices.RETURN_SECONDS = devices.PORT_SECONDS = 300
repl.QUIET_SECONDS = 5
main()
