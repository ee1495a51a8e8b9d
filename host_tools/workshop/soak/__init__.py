"""Tries to break the game with sheer numbers. Run it with `python -m host_tools.soak`."""
