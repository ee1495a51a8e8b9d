"""Players may not count a centre pile. This is as much as a computer can tell of one."""

THICKNESS = b"\0" * 2 + b"\1" * 3 + b"\2" * 4 + b"\3" * 5 + b"\4" * 6 + b"\5" * 7 + b"\6" * 26  # by its cards
