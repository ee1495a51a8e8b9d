"""Makes every file in a spare folder, checks them, and only then puts them in `hardware/`."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from build123d import Shape, export_step, export_stl

from hardware.generator import (
    agreement,
    case,
    design,
    faults,
    fit,
    kicad,
    models,
    pictures,
    reading,
    shopping,
)
from host_tools.boards import BOARDS


def check(name: str, findings: Iterable[str]) -> None:
    if found := list(findings):
        raise SystemExit("\n  ".join([f"{name}: failed, so hardware/ is unchanged.", *found]))
    print(f"{name}: passed", flush=True)


def export(shape: Shape, stl: Path) -> None:
    export_stl(shape, stl, tolerance=0.02, angular_tolerance=0.45)
    step = stl.with_suffix(".step")
    export_step(shape, step, write_pcurves=False)
    step.write_text(re.sub(r"'\d{4}-\d\d-\d\dT[\d:]+'", "''", step.read_text()))


def make(folder: Path) -> None:
    board = BOARDS[design.NAME]
    for name in "kicad", "case", "pictures":
        (folder / name).mkdir(parents=True)
    pcb = kicad.write_project(board, folder / "kicad")
    check("KiCad's checks of the board and the schematic", kicad.findings(pcb))
    kicad.export_gerbers(pcb, folder / "gerbers.zip")
    kicad.export_schematic(pcb, folder / "schematic.pdf")
    shopping.write(board, folder / "parts.csv")

    printed = case.printed(board)
    bought = models.bought(board, list(reading.pads(reading.parse(pcb.read_text()))))
    for name, shape in printed.items():
        stl = folder / "case" / f"{name}.stl"
        export(case.on_bed(name, shape), stl)
        check(f"The {name} is watertight and needs no supports", [*fit.leaks(stl), *fit.overhangs(stl)])
    check("The case clears every part", fit.clashes(board, printed, bought))
    check("The window shows the whole picture", fit.hidden_picture(board, printed["lid"]))
    check("BOOTSEL and reset can be reached", fit.buried_buttons(printed["base"]))
    check("No press can rock it", fit.rocking(board, case.FEET))
    check("The files agree with the board file", agreement.differences(board, folder))
    check("Each planted fault is found", faults.missed(board, printed, bought, folder))
    pictures.write(board, printed, bought, pcb, folder / "pictures")


with TemporaryDirectory() as spare:
    fresh = Path(spare, "hardware")
    make(fresh)
    ignore = shutil.ignore_patterns("*.kicad_prl", "fp-info-cache")
    shutil.copytree(fresh, design.FOLDER, ignore=ignore, dirs_exist_ok=True)
