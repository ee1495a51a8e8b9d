"""What each panel controller usually needs. It is loaded only for one that is not an ST7789."""

FIELDS = ("glass", "memory", "order", "inverted", "spi_hz", "tuning")  # of a Board

_SMALL, _USUAL, _LARGE = (128, 160), (240, 320), (320, 480)
_ST7735_VOLTAGES = (b"\xc0\xa2\x02\x84", b"\xc1\xc5", b"\xc2\x0a\x00", b"\xc5\x0e")
_ILI9341_VOLTAGES = (b"\xc0\x23", b"\xc1\x10", b"\xc5\x3e\x28", b"\xc7\x86")

CHIPS = {
    "st7735": (_SMALL, _SMALL, 0x00, False, 16_000_000, _ST7735_VOLTAGES),
    "st7789": (_USUAL, _USUAL, 0x00, True, 62_500_000, ()),
    "ili9341": (_USUAL, _USUAL, 0x48, False, 31_250_000, _ILI9341_VOLTAGES),
    "st7796": (_LARGE, _LARGE, 0x48, True, 31_250_000, ()),
}
