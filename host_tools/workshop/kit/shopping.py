"""The parts list. Prices are rough guesses in US dollars, for each one."""

import csv
from collections import Counter
from pathlib import Path

from host_tools.workshop.kit import design
from spit.boards import Board

# By the reference of the first part of each kind: what it is, its maker, their number, and its price.
SOLDERED = {
    "U1": ("Pico with headers (or a Pico 2 or 2 W)", "Raspberry Pi", "SC0917", 5.0),
    "SW1": ("12 mm switch with a tall plunger", "Omron", "B3F-4050", 0.5),
    "J1": ("14-pin socket 8.5 mm high", "Sullins", "PPTC141LFBN-RC", 1.0),
    "BZ1": ("Passive piezo", "TDK", "PS1240P02BT", 0.6),
    "SW15": ("6 mm switch", "Omron", "B3F-1000", 0.3),
    "SW16": ("Right-angled slide switch for 0.3 A or more", "Shou Han", "SK12D07VG4", 0.3),
    "D1": ("1 A Schottky diode", "STMicroelectronics", "1N5817", 0.3),
    "BT1": ("Holder for three AA cells with leads", "Keystone", "2465", 2.0),
}


def rows(board: Board) -> list[tuple[str, int, str, str, str, float]]:
    parts = design.parts(board)
    counts, found = Counter(part.footprint for part in parts), []
    for footprint, count in counts.items():
        refs = [part.ref for part in parts if part.footprint == footprint]
        found.append((" ".join(refs), count, *SOLDERED[refs[0]]))
    spacers, screws = len(design.PANEL_SCREWS), len(design.CASE_SCREWS + design.DOOR_SCREWS)
    return [
        *found,
        ("", 1, "3.5-inch IPS panel (MSP3525 has no touch and also suits)", "LCDWiki", "MSP3526", 17.0),
        ("", 1, "Circuit board (the price is for a smallest order of five)", "any", "gerbers.zip", 15.0),
        ("", spacers, "M3 spacer 11 mm long with a thread in each end", "Harwin", "R30-1001102", 0.5),
        ("", 2 * spacers, "M3 x 6 pan-head screw", "any", "ISO 7045", 0.1),
        ("", screws, "M3 x 10 countersunk screw", "any", "ISO 7046", 0.1),
        ("", screws, "M3 heat-set insert for a 4 mm hole", "ruthex", "RX-M3x5.7", 0.1),
        ("", 4, "Rubber foot 12.7 mm wide and 3.5 high", "3M", "SJ5012", 0.2),
        ("", 1, "Double-sided foam tape 1 mm thick (10 cm)", "any", "", 0.3),
        ("", 1, "Filament for the case (about 150 g of PETG or PLA)", "any", "", 4.0),
        ("", 3, "AA cell (alkaline or NiMH)", "any", "LR6 or HR6", 0.5),
        ("", 1, "Micro-USB cable that carries data", "any", "", 3.0),
    ]


def write(board: Board, path: Path) -> None:
    with path.open("w", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(("Reference", "Quantity", "Part", "Maker", "Part number", "Each (USD)"))
        table.writerows((*row[:-1], f"{row[-1]:.2f}") for row in rows(board))
