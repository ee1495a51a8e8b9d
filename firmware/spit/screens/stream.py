"""All that goes to a panel is a stream of records, and the art keeps its pixels in the same form.

A record starts with a byte that has two flags and a count. Without RUN, that many bytes of data follow. With
RUN, one colour follows, for one more pixel than the count. LONG puts the count's low byte next. A count of no
bytes comes before a command. Colours have their high byte first, as the panels take them.
"""

from micropython import const

COMMAND = const(0x00)
RUN = const(0x80)
LONG = const(0x40)
COUNT = const(0x3F)
LONGEST_RUN = const(0x4000)
SHADES = const(4)  # that a glyph's runs have in place of colours, from the paper to the ink

WINDOW = const(20)  # bytes before the records in a panel's buffer, which a player may use
MOST_PIXELS = const(2048)  # in a piece of a board's art
MOST_BYTES = const(2 * MOST_PIXELS + 2)  # of a piece's records
