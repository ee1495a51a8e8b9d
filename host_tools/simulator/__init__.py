"""A pretend board, which runs the firmware on a virtual clock."""
