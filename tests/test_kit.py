"""The committed circuit board and case agree with the firmware. None of this needs KiCad."""

import copy
import csv
import re
import shutil
import zipfile
from collections import Counter
from itertools import pairwise
from math import dist

import pytest

from hardware.generator import legend, reading, shopping
from hardware.generator.agreement import differences
from hardware.generator.design import FOLDER
from host_tools.boards import BOARDS

BOARD = BOARDS["duelxl"]
PCB = reading.parse((FOLDER / "kicad/duelxl.kicad_pcb").read_text())
PADS = list(reading.pads(PCB))
FILES = sorted(
    path for path in FOLDER.rglob("*") if path.is_file() and FOLDER / "generator" not in path.parents
)


def changed(**fields):
    board = copy.copy(BOARD)
    vars(board).update(fields)
    return board


def with_button(index, **fields):
    buttons = list(BOARD.buttons)
    buttons[index] = buttons[index]._replace(**fields)
    return changed(buttons=tuple(buttons))


def test_the_committed_files_have_the_firmwares_nets_and_positions():
    assert differences(BOARD, FOLDER) == [], "run make hardware"


def test_the_committed_board_has_the_generators_lettering():
    printed = [text[1].replace("\\n", "\n") for text in reading.each(PCB, "gr_text")]
    assert sorted(printed) == sorted(each.text for each in legend.words(BOARD)), "run make hardware"


@pytest.mark.parametrize(
    ("board", "signs"),
    [
        (with_button(3, x=15.2), ["No switch is at 15.2", "no hole for GP5"]),
        (with_button(8, pin="GP26"), ["SW9 does not go to GP26"]),
        (changed(dc="GP17", cs="GP16"), ["Pin 3 of J1", "Pin 5 of J1"]),
        (changed(piezo="GP27"), ["BZ1 does not go to GP27"]),
        (changed(pixel_mm=0.18), ["window"]),
    ],
)
def test_a_change_to_the_board_file_is_noticed(board, signs):
    found = differences(board, FOLDER)
    assert len(found) == len(signs) and all(sign in line for sign, line in zip(signs, found, strict=True))


def test_a_stale_schematic_or_zip_is_noticed(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "hardware")
    sheet = folder / "kicad/duelxl.kicad_sch"
    sheet.write_text(sheet.read_text().replace('(label "GP9"', '(label "GP1"', 1))
    with zipfile.ZipFile(FOLDER / "gerbers.zip") as old, zipfile.ZipFile(folder / "gerbers.zip", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"/GP22", b"/GP28").replace(b"\nX49.33Y", b"\nX49.5Y"))
    assert [line.split()[1] for line in differences(BOARD, folder)] == [
        "pads",
        "pads",
        "drill",
        "schematic's",
    ]


def test_the_panels_socket_is_in_the_makers_order_from_the_orange_end():
    socket = sorted((pad for pad in PADS if pad.ref == "J1"), key=lambda pad: -pad.at[1])
    nets = ["3V3", "GND", BOARD.cs, BOARD.reset, BOARD.dc, BOARD.mosi, BOARD.sck, BOARD.backlight]
    assert [pad.net for pad in socket] == nets + [""] * 6
    assert all(pad.at[0] > 0 and not pad.underneath for pad in socket)


def test_every_part_is_through_hole_and_the_two_ends_are_alike():
    assert all(pad.drill for pad in PADS)
    ends = {pad.at for pad in PADS if abs(pad.at[1]) > 30}
    assert len(ends) == 14 * 6 and ends == {(-x, -y) for x, y in ends}


def test_power_tracks_are_wide_the_panels_short_and_every_bend_is_square_or_mitred():
    names = {net[1]: net[2].lstrip("/") for net in reading.each(PCB, "net")}
    lengths = Counter()
    for segment in reading.each(PCB, "segment"):
        fields = {field[0]: field[1:] for field in segment[1:]}
        net, (start, end) = names[fields["net"][0]], (list(map(float, fields[e])) for e in ("start", "end"))
        across, down = (abs(a - b) for a, b in zip(start, end, strict=True))
        assert min(across, down, abs(across - down)) < 0.01
        assert float(fields["width"][0]) >= (1 if net in ("CELLS", "SWITCHED", "VSYS", "3V3") else 0.3)
        lengths[net] += dist(start, end)
    assert all(0 < lengths[pin] < 80 for pin in (BOARD.sck, BOARD.mosi, BOARD.dc, BOARD.cs))


@pytest.mark.parametrize(
    "name", ["lid", "base", "door", "key-centre", *(f"key-{b.name}" for b in BOARD.buttons[:5])]
)
def test_a_printed_part_is_closed_and_lies_on_the_bed(name):
    facets = reading.triangles((FOLDER / f"case/{name}.stl").read_bytes())
    rounded = [[tuple(round(value, 4) for value in corner) for corner in facet] for facet in facets]
    edges = Counter(edge for facet in rounded for edge in pairwise([*facet, facet[0]]))
    assert edges == {(end, start): count for (start, end), count in edges.items()}
    assert min(z for facet in rounded for _, _, z in facet) == 0
    assert "MANIFOLD_SOLID_BREP" in (FOLDER / f"case/{name}.step").read_text()


def test_the_parts_list_is_current_and_has_every_soldered_part(tmp_path):
    shopping.write(BOARD, tmp_path / "parts.csv")
    text = (FOLDER / "parts.csv").read_text()
    assert text == (tmp_path / "parts.csv").read_text()
    listed = {ref for row in csv.DictReader(text.splitlines()) for ref in row["Reference"].split()}
    assert listed == {pad.ref for pad in PADS if pad.number}


def test_the_files_are_small_and_hold_no_date_or_path():
    assert sum(path.stat().st_size for path in FILES) < 5_000_000
    with zipfile.ZipFile(FOLDER / "gerbers.zip") as archive:
        contents = [archive.read(name) for name in archive.namelist()] + [path.read_bytes() for path in FILES]
    for content in contents:
        assert not re.search(rb"20\d\d-\d\d-\d\d[T ]\d|CreationDate|/tmp/|/home/|/usr/", content)
