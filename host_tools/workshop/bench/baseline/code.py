# The speed baseline: the usual way to change two cards on a press, with no game logic at all.
# A TileGrid a card, keypad's default scan, the fastest SPI clock, a manual refresh.
import board
import busdisplay
import busio
import displayio
import fourwire
import keypad

displayio.release_displays()
spi = busio.SPI(board.GP18, board.GP19)
bus = fourwire.FourWire(spi, command=board.GP16, chip_select=board.GP17, baudrate=62_500_000)
display = busdisplay.BusDisplay(
    bus, b"\x11\x00\x3a\x01\x55\x29\x00", width=240, height=320, auto_refresh=False
)

palette = displayio.Palette(2)
palette[0], palette[1] = 0xFFFFFF, 0xFF0000
sheet = displayio.Bitmap(2 * 44, 60, 2)
for x in range(44, 88):
    for y in range(60):
        sheet[x, y] = 1
table = displayio.Group()
for y in (130, 250):
    table.append(displayio.TileGrid(sheet, pixel_shader=palette, tile_width=44, tile_height=60, x=98, y=y))
display.root_group = table
display.refresh()

keys = keypad.Keys((board.GP2,), value_when_pressed=False)
event = keypad.Event()
print("ready")
while True:
    if keys.events.get_into(event) and event.pressed:
        for card in table:
            card[0] = 1 - card[0]
        display.refresh()
