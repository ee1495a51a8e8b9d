"""Spit starts here."""

from spit.start import run

run()
