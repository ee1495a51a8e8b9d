"""What playing any game takes: keys, controls, a referee and computer players. Time is passed in, as ms."""

from micropython import const

NEVER = const(0x1FFFFFFF)  # as a time
