"""`SPIT_NEW_PICTURES=1 pytest tests/test_screens.py` rewrites the reference pictures. Look at them after."""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from host_tools.boards import BOARDS
from host_tools.flashing import image
from host_tools.packing import payload
from host_tools.window.replay.playback import Playback
from host_tools.workshop.bench.figures import DRIVES, SPARE_KB
from host_tools.workshop.soak.storm import Storm
from spit.play.stages import COUNT, PICK
from spit.screens.lane import FLIGHT_MS
from tour import tour

REFERENCE = Path(__file__).with_name("pictures")
ACROSS = 5


def test_every_screen_looks_like_its_reference(board):
    screens = list(tour(board))
    wide, high = (max(picture.size[axis] for _, picture in screens) + 4 for axis in range(2))
    sheet = Image.new("RGB", (wide * ACROSS, high * -(-len(screens) // ACROSS)))
    cells = [(at % ACROSS * wide, at // ACROSS * high) for at in range(len(screens))]
    for corner, (_, picture) in zip(cells, screens, strict=True):
        sheet.paste(picture, corner)
    if os.environ.get("SPIT_NEW_PICTURES"):
        sheet.save(REFERENCE / f"{board}.png", optimize=True)
    assert (REFERENCE / f"{board}.png").exists(), "run this with SPIT_NEW_PICTURES=1, and look at the picture"
    # Pillow's versions shade an edge a little differently.
    far_off = (
        ImageChops.difference(sheet, Image.open(REFERENCE / f"{board}.png"))
        .convert("L")
        .point(lambda v: v > 90)
    )
    for (x, y), (name, _) in zip(cells, screens, strict=True):
        assert far_off.crop((x, y, x + wide, y + high)).histogram()[1] < 8, name


@pytest.mark.parametrize("seed", [0, 7, 11, 17, 18])
def test_partial_draws_add_up_to_a_full_redraw(board, seed):
    storm, compared = Storm(board, seed), 0
    while compared < 25:
        storm.press_until(storm.seen["events"] + 60)
        storm.run(3)
        app = storm.machine.app
        if app.scene.doing() != "match" or app.device.scanner.events:
            continue
        scene, glass = app.scene, storm.machine.glass
        referee = scene.referee
        if referee.stage == PICK:  # the scene may be pointing out buttons, which is not the view's doing
            continue
        if referee.stage == COUNT and referee.terms.even_up:  # a gift's words give way to no greeting then
            continue
        now = app.now() + FLIGHT_MS
        view = scene.view
        for _ in range(20 * referee.terms.even_up):  # its cards cross one after another
            while not view.paint() or view.update(now) <= now:
                pass
            now += FLIGHT_MS
        for afresh in False, True:
            if afresh:
                built_up = glass.memory.copy()
                glass.memory.paste("magenta", (0, 0, *glass.memory.size))
                view.clear()
            while not view.paint() or view.update(now) <= now:
                pass
        assert ImageChops.difference(built_up, glass.memory).getbbox() is None
        compared += 1


@pytest.mark.parametrize(
    ("glass", "upright"), [((320, 480), 0), ((135, 240), 1), ((170, 320), 0), ((128, 128), 0)], ids=str
)
def test_any_size_of_panel_has_a_whole_table(glass, upright):
    board = type("Odd", (type(BOARDS["duel"]),), {"glass": glass, "memory": glass, "upright": upright})()
    text = Path(__file__).with_name("window").joinpath("readme.spit").read_text()
    watched, jumped = Playback(text, board), Playback(text, board)
    for cue in watched.cues[:25]:
        watched.seek(cue.at + 50)
    for playback in watched, jumped:
        playback.seek(watched.cues[25].at, still=True)
    assert watched.picture() == jumped.picture()


@pytest.mark.parametrize("name", DRIVES)
def test_the_install_leaves_room_on_its_smallest_drive(name):
    assert image.room_left(DRIVES[name], name, payload.files(name, True)) >= 1024 * SPARE_KB
