"""Reads a board's log, whether it comes from a port, the simulator or a file."""
