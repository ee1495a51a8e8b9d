"""The `spit` command: everything that runs on a computer and not on the board."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # standard output is the log's alone
