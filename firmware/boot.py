"""Spit's: lets the game write the spare copy of its saves while a computer can also write to the drive."""

import storage

storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
