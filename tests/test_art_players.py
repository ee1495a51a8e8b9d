"""Each player shows the very pixels that were painted, and the plain one steps in for the PIO."""

import random

import pytest
from PIL import Image, ImageChops

from host_tools.art import pieces, storing
from host_tools.art.paints import Look
from host_tools.boards import BOARDS
from host_tools.boards.glass import Glass
from host_tools.emulator.handheld import before_code, gpio
from host_tools.simulator.importer import File
from probes import ProbedHandheld
from rig import Rig
from spit.catalogue import pictures, words
from spit.play.roles import BACK, LEFT, RIGHT, A
from spit.screens.panel import Panel

# With no state machine left, as if other programs had them all.
GREEDY = """
import rp2pio
taken = []
try:
    while True:
        taken.append(rp2pio.StateMachine(b"\\x42\\xa0", 2000))
except RuntimeError:
    pass
"""

# Draws all the cards, and says what that allocated.
SCALES = f"""
import gc
from spit.app import App
turn = App.turn
def weighed(app):
    App.turn, spots = turn, ((1, 60, 40),)
    gc.collect()
    before = gc.mem_alloc()
    for picture in range({pictures.RANK}, {pictures.ROW_CARD + pictures.WHOLE + 1}):
        app.panel.draw(picture, 60, 40)
        app.panel.stamp(picture, spots)
    print("allocated", gc.mem_alloc() - before)
    return 0
App.turn = weighed
"""


def streaks(size, lengths):
    luck, image = random.Random(7), Image.new("RGB", size)
    colours = []
    while len(colours) < size[0] * size[1]:
        colours += [(luck.choice([0, 8, 128, 255]), luck.choice([0, 4, 255]), 0)] * luck.choice(lengths)
    image.putdata(colours[: size[0] * size[1]])
    return image


def is_plain(rig):
    return rig.app.device.pixel_player.is_plain


def same(one, other):
    return ImageChops.difference(one, other).getbbox() is None


@pytest.mark.parametrize("storage", [storing.FOR_EITHER, storing.FOR_PLAIN, storing.FOR_A_BROWSER], ids=str)
@pytest.mark.parametrize("player", ["pio", "plain", "glass"])
def test_any_picture_comes_back_exactly(player, storage):
    rig = Rig(SPIT_PIO=int(player == "pio")).boot()
    images = [streaks(size, [1]) for size in ((1, 1), (2, 1), (3, 1), (200, 40))]
    images += [streaks((100, 90), lengths) for lengths in ([1, 1, 2, 3], [1, 63, 64, 65, 300], [9000])]
    images += [streaks((100, 30), [1] * 40 + [200]), streaks((240, 320), [80_000])]
    playing = rig.glass if player == "glass" else rig.app.device.pixel_player
    if storage.for_download and player == "plain":  # which is never given such art
        storage = storing.FOR_A_LARGE_DRIVE
    painted = [
        each(pieces.whole(image)) for image in images for each in (pieces.on_a_press, list, pieces.at_rest)
    ]
    panel = Panel(rig.board, playing, File(storing.art_file(Look(), painted, storage)))
    for number, (piece,) in enumerate(painted):
        rig.glass.memory.paste("white", (0, 0, 240, 320))
        panel.stamp(number, [(1, 0, 0), None, (0, 0, 0)])  # so the second is played from what the first left
        shown = rig.glass.memory.crop((0, 0, *piece.image.size))
        assert storing.rgb565(shown) == storing.rgb565(piece.image), number


def test_both_players_draw_the_same_pages_and_table():
    rigs = [Rig(setup={}, SPIT_PIO=pio).boot() for pio in (1, 0)]
    assert [is_plain(rig) for rig in rigs] == [False, True]
    for step in (
        lambda rig: rig.menu().choose(words.PLAYERS),
        lambda rig: rig.choose(words.BACK, words.BACK).everyone().everyone().run(5000),
    ):
        assert same(*(step(rig).glass.picture() for rig in rigs))


@pytest.mark.parametrize("lacking", ["a state machine", "a DMA channel", "its program"])
def test_the_plain_player_steps_in(lacking):
    rig = Rig()
    rig.has_free_pio, rig.has_free_dma = lacking != "a state machine", lacking != "a DMA channel"
    if lacking == "its program":
        del rig.drive["spit/player.bin"]
    assert is_plain(rig.boot()) and same(rig.glass.picture(), Rig().boot().glass.picture())


def test_a_stream_that_stops_inside_a_record_is_refused():
    glass, stream = Glass(BOARDS["duel"]), memoryview(bytes(20) + b"\x04\xff\xff")
    glass.prepare(stream, ())
    with pytest.raises(ValueError, match="whole records"):
        glass.play(0, 0, 0, 2, 1, 3, None)


@pytest.mark.emulated
@pytest.mark.parametrize(("settings", "prelude"), [({"SPIT_PIO": 0}, ""), ({}, GREEDY)], ids=["set", "full"])
def test_circuitpython_falls_back_to_the_same_pixels(uf2, settings, prelude):
    rig = Rig(setup={}).boot()
    with ProbedHandheld(uf2, "duel", {"SPIT_SEED": 7, **settings}, before_code(prelude)) as handheld:
        handheld.save_setup({})
        handheld.boot()
        handheld.run(400)
        rig.run(400)
        for role in LEFT, LEFT, RIGHT:
            handheld.tap(A, role, 1300)
            assert same(handheld.picture(), rig.tap(A, role, then=1300).glass.picture())
        assert handheld.state.pio_bytes == 0


@pytest.mark.emulated
@pytest.mark.parametrize(("name", "to_the_menu"), [("duel", LEFT), ("sprig", BACK)])
def test_a_missed_clock_spoils_one_window_and_no_more(uf2, name, to_the_menu):
    """The PIO has the first's chip select, and Python the other's."""
    rig = Rig(name, setup={}).boot()
    with ProbedHandheld(uf2, name, {"SPIT_SEED": 7}) as handheld:
        handheld.save_setup({})
        handheld.boot()
        handheld.run(400)
        rig.run(400)
        handheld.ask("missClock")
        for _ in "the menu", "the title":
            handheld.tap(A, to_the_menu, 700)
            rig.tap(A, LEFT, then=700)
        assert same(handheld.picture(), rig.glass.picture())
        assert handheld.level(gpio(rig.board.sck)) is False  # SPI mode 0
        assert handheld.state.pio_bytes > 2 * rig.glass.memory.width * rig.glass.memory.height


@pytest.mark.emulated
@pytest.mark.parametrize("pio", [0, 1])
def test_neither_player_allocates_for_a_card(uf2, pio):
    with ProbedHandheld(uf2, "duel", {"SPIT_PIO": pio}, before_code(SCALES)) as handheld:
        assert handheld.run_until("allocated", 9000) == "allocated 0"
