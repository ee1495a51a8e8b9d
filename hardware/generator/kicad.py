"""KiCad's command line: the project, its checks, and the files for a factory."""

import json
import re
import subprocess
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from hardware.generator import design, pcb, schematic
from spit.boards import Board

# KiCad ignores these unless it is told otherwise.
QUIET_BOARD_RULES = (
    *("footprint_filters_mismatch", "footprint_type_mismatch", "missing_courtyard"),
    *("npth_inside_courtyard", "pth_inside_courtyard"),
)
QUIET_SCHEMATIC_RULES = ("footprint_filter", "four_way_junction", "single_global_label")
LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts"


def run(*words: str | Path) -> None:
    done = subprocess.run(["kicad-cli", *words], capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"kicad-cli {words[0]} {words[1]} failed: {done.stdout}{done.stderr}")


def write_project(board: Board, folder: Path) -> Path:
    """Returns the board's file."""
    path = folder / f"{design.NAME}.kicad_pcb"
    rules = {"min_clearance": 0.2, "min_track_width": 0.25, "min_copper_edge_clearance": 0.5}
    settings = {
        "board": {
            "design_settings": {
                "rules": rules | {"max_error": 0.02},
                "rule_severities": dict.fromkeys(QUIET_BOARD_RULES, "error"),
            }
        },
        "erc": {"rule_severities": dict.fromkeys(QUIET_SCHEMATIC_RULES, "error")},
        "meta": {"filename": f"{design.NAME}.kicad_pro", "version": 3},
    }
    path.with_suffix(".kicad_pro").write_text(json.dumps(settings, indent=2) + "\n")
    used = sorted({name.split(":")[0] for name in (pcb.HOLE, *(p.footprint for p in design.parts(board)))})
    tables = {
        "fp": {name: f"${{KICAD9_FOOTPRINT_DIR}}/{name}.pretty" for name in used},
        "sym": {"spit": "${KIPRJMOD}/spit.kicad_sym"},
    }
    for kind, libraries in tables.items():
        rows = "".join(f'  (lib (name "{n}") (type "KiCad") (uri "{uri}"))\n' for n, uri in libraries.items())
        (folder / f"{kind}-lib-table").write_text(f"({kind}_lib_table\n{rows})\n")
    schematic.write(board, path.with_suffix(".kicad_sch"))
    pcb.lay_out(board, path)
    return path


def findings(path: Path) -> list[str]:
    """All that the design rule check, the schematic's own check and their comparison find."""
    with TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        options = ("--severity-all", "--format", "json", "--output", report)
        run("pcb", "drc", "--schematic-parity", "--all-track-errors", *options, path)
        drc = json.loads(report.read_text())
        run("sch", "erc", *options, path.with_suffix(".kicad_sch"))
        found = drc["violations"] + drc["unconnected_items"] + drc["schematic_parity"]
        found += [item for sheet in json.loads(report.read_text())["sheets"] for item in sheet["violations"]]
    return [
        f"{item['type']}: {item['description']}: " + "; ".join(at["description"] for at in item["items"])
        for item in found
    ]


def export_gerbers(path: Path, target: Path) -> None:
    with TemporaryDirectory() as folder, zipfile.ZipFile(target, "w") as archive:
        run("pcb", "export", "gerbers", "--layers", LAYERS, "--use-drill-file-origin", "-o", folder, path)
        run("pcb", "export", "drill", "--drill-origin", "plot", "--excellon-separate-th", "-o", folder, path)
        for file in sorted(Path(folder).iterdir()):
            if file.suffix != ".gbrjob":
                undated = re.sub(r"(?m)^.*(CreationDate| date ).*\n", "", file.read_text())
                archive.writestr(zipfile.ZipInfo(file.name), undated, zipfile.ZIP_DEFLATED)


def export_schematic(path: Path, target: Path) -> None:
    run("sch", "export", "pdf", "--exclude-pdf-property-popups", "-o", target, path.with_suffix(".kicad_sch"))
    # Spaces take the date's place, since a PDF lists where in the file each of its parts begins.
    target.write_bytes(re.sub(rb"/CreationDate \(.*?\)", lambda m: b" " * len(m[0]), target.read_bytes()))
