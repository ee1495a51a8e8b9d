"""The `spit` command: everything that runs on a computer and not on the board."""
