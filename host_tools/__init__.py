"""The `spit` command: everything that runs on a computer and not on the board."""

import os
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # standard output is the log's alone

STARTED = time.time()  # before any other code of ours is read
DEMO_LEVEL = 3  # of the computers in a demo, in the window and in the page
