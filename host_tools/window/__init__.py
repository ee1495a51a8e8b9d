"""The desktop window: the device with its buttons, and replays of records."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # every import of pygame is below this package
