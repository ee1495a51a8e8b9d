"""The build guide agrees with the board file, and with Raspberry Pi's numbering of the Pico's pins."""

import copy
import re
from xml.etree import ElementTree

import pytest

from host_tools.boards import BOARDS
from host_tools.workshop import drawings
from host_tools.workshop.drawings import faceplate, pins, wiring

DUEL = BOARDS["duel"]
SVG = "{http://www.w3.org/2000/svg}"

# The Pico's pinout, stated another way: the GPIOs run in order through the pins that these leave.
GROUNDS = (3, 8, 13, 18, 23, 28, 38)
OTHERS = {30: "RUN", 33: "AGND", 35: "VREF", 36: "3V3", 37: "3V3_EN", 39: "VSYS", 40: "VBUS"}
GPIOS = [*range(23), 26, 27, 28]


def table(board):
    rows = re.findall(r"^\| (\d+) \| (\w+) \| (.+) \|$", pins.pin_table(board), re.MULTILINE)
    return {int(number): (name, part) for number, name, part in rows}


@pytest.mark.parametrize("name", ["docs/hand-wiring.md", "docs/wiring.svg", "docs/faceplate.svg"])
def test_the_committed_files_are_the_generated_ones(name):
    path = drawings.ROOT / name
    assert path.read_text(encoding="utf-8") == drawings.pages()[path], "run python -m host_tools.drawings"


def test_the_pins_are_numbered_as_on_a_pico():
    fixed = dict.fromkeys(GROUNDS, "GND") | OTHERS
    free = [number for number in range(1, 41) if number not in fixed]
    expected = fixed | {number: f"GP{gpio}" for number, gpio in zip(free, GPIOS, strict=True)}
    assert expected == pins.PINS


@pytest.mark.parametrize(
    ("number", "name", "part"),
    [
        (4, "GP2", "Orange seat: pile 1, red"),
        (9, "GP6", "Orange seat: pile 5, white"),
        (12, "GP9", "Blue seat: pile 1, red"),
        (19, "GP14", "Blue seat: left centre"),
        (20, "GP15", "Blue seat: right centre"),
        (21, "GP16", "Panel: DC"),
        (22, "GP17", "Panel: CS"),
        (24, "GP18", "Panel: SCK"),
        (25, "GP19", "Panel: MOSI"),
        (26, "GP20", "Panel: BL"),
        (27, "GP21", "Panel: RST"),
        (29, "GP22", "Piezo: +"),
        (36, "3V3", "Panel: VCC"),
        (39, "VSYS", "Battery, if any: the diode"),
    ],
)
def test_each_part_goes_to_its_physical_pin(number, name, part):
    listed_name, listed_part = table(DUEL)[number]
    assert listed_name == name
    assert listed_part.startswith(part)


def test_the_table_has_every_pin_of_the_board_and_a_ground_for_each_part():
    signals = [DUEL.dc, DUEL.cs, DUEL.sck, DUEL.mosi, DUEL.backlight, DUEL.reset, DUEL.piezo]
    expected = signals + [button[0] for button in DUEL.buttons] + ["3V3", "VSYS"] + 5 * ["GND"]
    assert sorted(name for name, _ in table(DUEL).values()) == sorted(expected)


def test_a_pin_moved_in_the_board_file_moves_in_the_guide():
    board = copy.copy(DUEL)
    board.piezo = "GP26"
    assert table(board)[31] == ("GP26", "Piezo: +")
    assert wiring.draw(board) != wiring.draw(DUEL)


def test_the_faceplate_is_full_size_with_a_hole_at_each_button():
    plate = ElementTree.fromstring(faceplate.draw(DUEL))
    _, _, width, height = plate.get("viewBox").split()
    assert (plate.get("width"), plate.get("height")) == (f"{width}mm", f"{height}mm")
    assert plate.find(f"{SVG}path[@id='scale']").get("d").split("M")[1].endswith("h100")
    holes = {
        group.findall(f"{SVG}text")[-1].text: (int(hole.get("cx")), int(hole.get("cy")))
        for group in plate.iter(f"{SVG}g")
        if (hole := group.find(f"{SVG}circle")) is not None
    }
    assert holes == {button[0]: button[5:] for button in DUEL.buttons}
