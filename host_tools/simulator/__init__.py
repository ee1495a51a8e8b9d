"""The firmware on a pretend board, and the window that shows it."""
