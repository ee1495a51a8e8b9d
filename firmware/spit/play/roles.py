"""What a button does for its seat. Roles 0 to 4 are the row's piles, from that player's left."""

from micropython import const

LEFT = const(5)  # the centre pile on that player's left. With two buttons, it steps the cursor
RIGHT = const(6)  # with two buttons, it plays
BACK = const(7)  # moves the cursor
NEXT = const(8)
PAUSE = const(9)

A = const(0)
B = const(1)
