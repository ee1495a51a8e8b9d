"""Spit starts here."""

import storage
import supervisor

# Lets the game write the spare copy of its saves. This has to come before a computer takes the drive, and it
# lasts until the power goes. At any later start it would bring back a drive that had been ejected.
if supervisor.runtime.run_reason == supervisor.RunReason.STARTUP and storage.getmount("/").readonly:
    try:
        storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
    except RuntimeError:
        pass  # the computer was quicker

from spit.start import run

run()
