"""The parts list. Prices are rough guesses in US dollars."""

import csv
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from hardware.generator import design
from spit.boards import Board

# By the reference of the first part of each kind: what it is, its maker, their number, and its price.
SOLDERED = {
    "U1": ("Pico with headers (or a Pico 2 or 2 W)", "Raspberry Pi", "SC0917", 5.0),
    "SW1": ("12 mm switch with a tall plunger", "Omron", "B3F-4050", 0.5),
    "J1": ("14-pin socket 8.5 mm high", "Sullins", "PPTC141LFBN-RC", 1.0),
    "R1": ("3.3 kilohm quarter-watt resistor", "Yageo", "CFR-25JB-52-3K3", 0.1),
    "D2": ("3 mm red low-current LED", "Kingbright", "WP710A10LSRD", 0.3),
    "BZ1": ("Passive piezo", "TDK", "PS1240P02BT", 0.6),
    "SW15": ("6 mm switch", "Omron", "B3F-1000", 0.3),
    "SW16": ("Right-angled slide switch for 0.3 A or more", "Shou Han", "SK12D07VG4", 0.3),
    "D1": ("1 A Schottky diode", "STMicroelectronics", "1N5817", 0.3),
    "BT1": ("Holder for three AA cells with leads", "Keystone", "2465", 2.0),
}
POSTAGE = {"the circuit board": 18.0, "the panel": 5.0, "the other parts": 9.0}


class Row(NamedTuple):
    refs: str
    quantity: int
    part: str
    maker: str
    number: str
    each: float
    pack: float = 0  # the price of the least that a shop sells, where that is more than the kit uses

    def to_pay(self) -> float:
        return self.pack or self.quantity * self.each


def rows(board: Board) -> list[Row]:
    parts = design.parts(board)
    counts, found = Counter(part.footprint for part in parts), []
    for footprint, count in counts.items():
        refs = [part.ref for part in parts if part.footprint == footprint]
        found.append(Row(" ".join(refs), count, *SOLDERED[refs[0]]))
    spacers, screws = len(design.PANEL_SCREWS), len(design.CASE_SCREWS + design.DOOR_SCREWS)
    return [
        *found,
        Row("", 1, "3.5-inch IPS panel (MSP3525 has no touch and also suits)", "LCDWiki", "MSP3526", 17.0),
        Row("", 1, "Circuit board (a factory makes five at least)", "any", "gerbers.zip", 3.0, 15.0),
        Row("", spacers, "M3 spacer 11 mm long with a thread in each end", "Harwin", "R30-1001102", 0.5),
        Row("", 2 * spacers, "M3 x 6 pan-head screw", "any", "ISO 7045", 0.1, 5.0),
        Row("", screws, "M3 x 10 countersunk screw", "any", "ISO 7046", 0.1, 5.0),
        Row("", screws, "M3 heat-set insert for a 4 mm hole", "ruthex", "RX-M3x5.7", 0.1, 9.0),
        Row("", 4, "Rubber foot 12.7 mm wide and 3.5 high", "3M", "SJ5012", 0.2, 4.0),
        Row("", 1, "Double-sided foam tape 1 mm thick (10 cm of a roll)", "any", "", 0.3, 4.0),
        Row("", 1, "Filament for the case (150 g of a spool of PETG or PLA)", "any", "", 3.3, 22.0),
        Row("", 1, "Paint pens for the keys and the lettering", "any", "", 0.5, 8.0),
        Row("", 3, "AA cell (alkaline or NiMH)", "any", "LR6 or HR6", 0.5, 4.0),
        Row("", 1, "Micro-USB cable that carries data", "any", "", 3.0),
        *(Row("", 1, f"Postage for {what}", "", "", 0.0, price) for what, price in POSTAGE.items()),
    ]


def totals(board: Board) -> tuple[float, float]:
    """What goes into one device, and what someone who has none of it pays."""
    return sum(row.quantity * row.each for row in rows(board)), sum(row.to_pay() for row in rows(board))


def write(board: Board, path: Path) -> None:
    with path.open("w", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(
            ("Reference", "Quantity", "Part", "Maker", "Part number", "Each (USD)", "To pay (USD)")
        )
        table.writerows((*row[:5], f"{row.each:.2f}", f"{row.to_pay():.2f}") for row in rows(board))
        table.writerow(("", "", "Total", "", "", "", f"{totals(board)[1]:.2f}"))
