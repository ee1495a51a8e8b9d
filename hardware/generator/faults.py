"""Plants faults in copies of the design, to show that each check can fail."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pcbnew
from build123d import Axis, Pos, Shape, export_stl

from hardware.generator import agreement, case, design, fit, kicad, pcb
from hardware.generator.legend import Words
from hardware.generator.models import Model
from hardware.generator.routes import Track
from hardware.generator.solids import block
from spit.boards import Board

Trial = tuple[str, str, Iterable[str]]  # the fault, words that a finding must hold, and the findings


def _short(layout: pcb.Layout) -> None:
    layout.track(Track("VSYS", layout.pads("U1", 39) + layout.pads("U1", 38)))


def _cut(layout: pcb.Layout) -> None:
    for track in layout.pcb.GetTracks():
        if track.GetNetname() == "/CELLS":
            track.SetEnd(track.GetStart())


def _ink_on_pad(layout: pcb.Layout) -> None:
    layout.write(Words("MM", layout.pads("J1", 5)[0]))


def _rewired(layout: pcb.Layout) -> None:
    layout.pcb.FindFootprintByReference("J1").FindPadByNumber("9").SetNet(layout.net("GP2"))


def _pico_reversed(layout: pcb.Layout) -> None:
    half = pcbnew.EDA_ANGLE(180, pcbnew.DEGREES_T)
    layout.pcb.FindFootprintByReference("U1").Rotate(pcb.point(design.PICO), half)


def _planted(folder: Path, copy: Path, *faults: Callable[[pcb.Layout], None]) -> Path:
    path = shutil.copytree(folder, copy) / "kicad" / f"{design.NAME}.kicad_pcb"
    layout = pcb.Layout(path)
    for fault in faults:
        fault(layout)
    layout.save()
    return path


def _in_board(board: Board, folder: Path, scratch: Path) -> Iterator[Trial]:
    path = _planted(folder, scratch / "a", _short, _cut, _ink_on_pad, _rewired)
    sheet = path.with_suffix(".kicad_sch")
    sheet.write_text(
        "".join(line for line in sheet.read_text().splitlines(True) if "(no_connect" not in line)
    )
    found = kicad.findings(path)
    yield "a track from VSYS to ground", "shorting_items", found
    yield "a cut in the battery's track", "/CELLS", [line for line in found if "unconnected_items" in line]
    yield "lettering on a pad", "silk_over_copper", found
    yield "a pad on another net than the schematic's", "net_conflict", found
    yield "loose pins in the schematic", "pin_not_connected", found
    _planted(folder, scratch / "b", _pico_reversed)
    yield "a Pico that faces inwards", "USB socket", agreement.differences(board, scratch / "b")


def _in_case(board: Board, printed: dict[str, Shape], bought: list[Model], stl: Path) -> Iterator[Trial]:
    export_stl(case.on_bed("door", printed["door"]), stl)
    whole = stl.read_bytes()
    stl.write_bytes(whole[:80] + ((len(whole) - 84) // 50 - 1).to_bytes(4, "little") + whole[84:-50])
    yield "a facet missing", "watertight", fit.leaks(stl)
    export_stl(case.on_bed("lid", printed["lid"].rotate(Axis.X, 180)), stl)
    yield "the lid printed face up", "supports", fit.overhangs(stl)
    for name, move in ("glass", Pos(0, 0, 1)), ("plug", Pos(0, 2, 0)), ("holder", Pos(0, 0, -1)):
        moved = [model._replace(shape=move * model.shape) for model in bought if model.name == name]
        yield f"the {name} out of place", f"and the {name}", fit.clashes(board, printed, moved)
    yield "the window 1 mm to one side", "hides", fit.hidden_picture(board, Pos(1, 0, 0) * printed["lid"])
    plugged = printed["base"] + block(design.BOOTSEL, (4, 4), (case.BOTTOM, case.FLOOR))
    yield "no hole under BOOTSEL", "BOOTSEL", fit.buried_buttons(plugged)
    yield "the feet too close", "outside the feet", fit.rocking(board, [(x, y - y / 8) for x, y in case.FEET])


def missed(board: Board, printed: dict[str, Shape], bought: list[Model], folder: Path) -> Iterator[str]:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        for trials in _in_board(board, folder, scratch), _in_case(board, printed, bought, scratch / "a.stl"):
            for fault, sign, findings in trials:
                if caught := next((finding for finding in findings if sign in finding), None):
                    print(f"  Planted {fault}. Found: {caught[:70]}")
                else:
                    yield f"No check noticed {fault}."
