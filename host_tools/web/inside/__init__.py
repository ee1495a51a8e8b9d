"""Runs in the page, on MicroPython, beside the firmware. No board has any of it."""
