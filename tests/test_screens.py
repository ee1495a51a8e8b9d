"""`SPIT_NEW_PICTURES=1 pytest tests/test_screens.py` rewrites the reference pictures. Look at them after."""

import ast
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from host_tools.art import cards, pictures
from host_tools.art.strokes import STROKES
from host_tools.boards import BOARDS
from host_tools.packing import payload
from host_tools.soak.storm import Storm
from spit import settings
from spit.rules import GAMES
from spit.rules.cards import card_name
from spit.screens import sheets
from spit.screens.layout import Layout
from test_controls import racing
from tour import tour

REFERENCE = Path(__file__).with_name("pictures")
CELL, ACROSS = 324, 5


def test_every_screen_looks_like_its_reference(board):
    screens = list(tour(board))
    sheet = Image.new("RGB", (CELL * ACROSS, CELL * -(-len(screens) // ACROSS)))
    cells = [(at % ACROSS * CELL, at // ACROSS * CELL) for at in range(len(screens))]
    for cell, (_, picture) in zip(cells, screens, strict=True):
        sheet.paste(picture, cell)
    if os.environ.get("SPIT_NEW_PICTURES") or not (REFERENCE / f"{board}.png").exists():
        sheet.save(REFERENCE / f"{board}.png", optimize=True)
        pytest.skip(f"saved a new tests/pictures/{board}.png: look at it")
    # Pillow's versions shade an edge a little differently.
    far_off = (
        ImageChops.difference(sheet, Image.open(REFERENCE / f"{board}.png"))
        .convert("L")
        .point(lambda v: v > 90)
    )
    for (x, y), (name, _) in zip(cells, screens, strict=True):
        assert far_off.crop((x, y, x + CELL, y + CELL)).histogram()[1] < 8, name


@pytest.mark.parametrize("seed", [0, 7, 11, 17, 18])
def test_partial_draws_add_up_to_a_full_redraw(board, seed):
    storm, compared = Storm(board, seed), 0
    while compared < 25:
        storm.blow(storm.seen["events"] + 60)
        storm.run(3)
        app = storm.machine.app
        if type(app.scene).__name__ != "Game" or app.device.scanner.events:
            continue
        scene, glass = app.scene, storm.machine.glass
        now = app.now()
        view = scene.view
        for afresh in False, True:
            if afresh:
                built_up = glass.memory.copy()
                glass.memory.paste("magenta", (0, 0, *glass.memory.size))
                view.clear()
            while not view.paint() or view.update(now) <= now:
                pass
        assert ImageChops.difference(built_up, glass.memory).getbbox() is None
        compared += 1


def test_cards_read_the_same_from_both_ends_and_no_two_are_alike(board):
    faces = cards.faces(Layout(BOARDS[board], BOARDS[board].upright))
    assert all(face.tobytes() == face.rotate(180).tobytes() for face in faces)
    shapes = {
        face.convert("L").point(lambda v: v < 170).tobytes(): card_name(card)
        for card, face in enumerate(faces)
    }
    assert len(shapes) == 52  # even with no colour


def test_a_card_on_duel_is_at_least_44_by_60():
    assert pictures(BOARDS["duel"], Layout(BOARDS["duel"], 0))[sheets.CARD][0].size == (44, 60)


def test_a_play_draws_only_what_changed():
    rig = racing("7C,6H KC - - -", choices={settings.MANUAL_FILLS: 1}).run(1000)
    before = rig.glass.pixels_written
    assert 2 * 38 * 54 < rig.tap(0, 0).glass.pixels_written - before < 2 * 44 * 60


def test_the_lettering_has_every_character_of_the_lessons():
    paths = [
        *payload.FIRMWARE.rglob("lesson.py"),
        *(payload.FIRMWARE / f"games/{game}.py" for game in GAMES[:3]),
    ]
    source = ast.parse("".join(path.read_text() for path in paths))
    docs = [node.value for node in ast.walk(source) if isinstance(node, ast.Expr)]
    words = [
        node.value
        for node in ast.walk(source)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docs
    ]
    assert {char for text in words for char in text} <= {*STROKES, " "}
