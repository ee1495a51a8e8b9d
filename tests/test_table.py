"""What a player can read, follow and hear at the table."""

import itertools

import pytest
from PIL import Image, ImageChops

from host_tools import art
from host_tools.art.paints import Look
from host_tools.boards import BOARDS
from host_tools.simulator.parts import Event
from host_tools.workshop.bench import regions
from laying import move_top
from seeing import lane_of
from spit import settings
from spit.catalogue import pictures
from spit.play import stages
from spit.play.roles import LEFT, A, B
from spit.rules.race import CENTRE, STOCK
from spit.rules.reading import card_named
from spit.screens.layout import Layout
from spit.screens.panel import DOWN, HEIGHT
from spit.screens.places import RANK_PICTURE, Place
from test_controls import racing

FIRST_HEIGHTS = {"duel": 20, "displaypack2": 17, "waveshare13": 17, "picosystem": 17, "pybadge": 10}  # 1.0.0
FAR = "KD KH KS JD JH"


def inked(image, ground=None):
    """Where it differs from its ground, whatever the hue."""
    grey = image.convert("L")
    plain = Image.new("RGB", image.size, ground or image.getpixel((0, 0))).convert("L")
    return ImageChops.difference(grey, plain).point(lambda level: 255 * (level > 24))


def seen(rig, seat=A):
    return rig.glass.picture().rotate(90 * rig.app.seating.turn + 180 * seat, expand=True)


def shows(rig, seat, picture, x, y):
    """Drawing it there changes nothing."""
    panel, before = rig.app.panel, rig.glass.memory.copy()
    panel.face(seat)
    panel.draw(picture, x, y)
    after, rig.glass.memory = rig.glass.memory, before
    return before == after


def says(rig, seat, banner):
    layout = rig.app.panel.layout
    return shows(rig, seat, banner, layout.width // 2, layout.banner_y)


def tally(rig, seat):
    y = rig.app.panel.layout.height // 2
    return [n for n in (0, 1, 2, 3, 4, 5, 7, 8) if shows(rig, seat, pictures.TALLY_COUNT + n, 0, y)]


def film(rig, seat, ms=260):
    """Each moment at which the seat's lane changes, with what it then shows. No rank may change meanwhile."""

    def ranks():
        return [rig.glass.memory.crop(box) for end in (A, B) for box in regions.ranks(rig.board, end)]

    frames, cards = [(0, lane_of(rig, seat))], ranks()
    for now in range(3, ms, 3):
        if (frame := lane_of(rig.run(3), seat)) != frames[-1][1]:
            frames.append((now, frame))
            assert ranks() == cards
    assert frames[-1][0] < 195 and all(b[0] - a[0] <= 33 for a, b in itertools.pairwise(frames))
    return [frame for _, frame in frames]


def press(rig, seat, role):
    rig.button(rig.key(seat, role), True)
    rig.button(rig.key(seat, role), False, 20)
    return rig


def across(frame):
    left, _, right, _ = inked(frame, Look.felt).getbbox()
    return (left + right) / 2


def test_every_rank_is_tall_in_the_row_and_from_both_ends_of_the_centre(board):
    rig = racing("6H 9S TD QC AH", "2H 3S 4D JC KH", "8C 7D", board=board)
    first = FIRST_HEIGHTS.get(board, FIRST_HEIGHTS["pybadge"])  # which has the smallest panel
    least = 7 / rig.board.pixel_mm if board == "duelxl" else 1.5 * first
    turn = rig.board.upright + rig.board.facing
    for box in regions.ranks(rig.board, A) + regions.ranks(rig.board, B):
        _, top, _, bottom = inked(
            rig.glass.memory.crop(box).rotate(90 * turn, expand=True), "white"
        ).getbbox()
        assert bottom - top >= least


def test_a_row_faces_its_owner_and_the_centre_faces_both(board):
    rig = racing("7H - - - -", "7D - - - -", "4C QD", board=board)
    layout, red_seven = rig.app.panel.layout, pictures.RANK + 13 + 6
    inset = 2 * layout.line
    for seat in A, B:
        assert shows(
            rig, seat, red_seven, layout.row_x(0) + (layout.card_w - layout.rank_w) // 2, layout.row_y + inset
        )
        own = pictures.RANK + (3, 13 + 11)[seat]
        other = pictures.RANK + (13 + 11, 3)[seat]
        y = layout.lane_y - layout.rank_h - inset
        assert shows(rig, seat, own, layout.centre_x + inset, y)
        assert shows(rig, seat, other, layout.width - layout.centre_x - layout.centre_w + inset, y)


def test_no_rank_looks_like_another_and_a_6_and_a_9_stand_on_bars(board):
    layout, painted = Layout(BOARDS[board], BOARDS[board].upright), art.pictures(Look(), BOARDS[board])
    masks = [inked(painted[pictures.RANK + rank][0].image, "white") for rank in range(13)]
    for one, other in itertools.permutations(masks, 2):
        for turn in 0, 180:
            assert ImageChops.difference(one, other.rotate(turn)).histogram()[255] > layout.cap
    foot = (0, layout.rank_h - 1, layout.rank_w, layout.rank_h)
    barred = [rank + 1 for rank in range(13) if masks[rank].crop(foot).histogram()[255] > layout.rank_w // 2]
    assert barred == [6, 9]


@pytest.mark.parametrize("name", ["duel", "duelxl"])
@pytest.mark.parametrize(
    ("first", "count"), [(pictures.MARK, 5), (pictures.MENU_MARK, 5), (pictures.ROW_SUIT, 4)]
)
def test_marks_and_suits_differ_in_shape(name, first, count):
    masks = [inked(picture[0].image) for picture in art.pictures(Look(), BOARDS[name])[first : first + count]]
    for one, other in itertools.combinations(masks, 2):
        assert ImageChops.difference(one, other).histogram()[255] > one.width * one.height / 12


def test_a_thicker_centre_pile_always_looks_thicker_in_play(board):
    rig, areas = racing("- - - - AH", "- - - - AD", "5C 9D", board=board), []
    table, layout = rig.referee.table, rig.app.panel.layout
    beside = (layout.centre_x - art.cards.spread(layout), layout.centre_y, layout.centre_x, layout.lane_y)
    while table.size[CENTRE] < 28:
        areas.append(inked(seen(rig).crop(beside), Look.felt).histogram()[255])
        move_top(table, STOCK if table.size[STOCK] else STOCK + table.stride, CENTRE)
        rig.referee.journal.add(0, 0, 1 << CENTRE)
        rig.scene.view.paint()
    assert all(after - before >= layout.centre_h / 4 for before, after in itertools.pairwise(areas))


@pytest.mark.parametrize("glass", [(128, 160), (240, 135), (240, 280), (280, 240)], ids=str)
def test_the_thickest_pile_stops_short_of_the_face_beside_it_on_other_panels(glass):
    layout = Layout(
        type("Odd", (type(BOARDS["displaypack2"]),), {"glass": glass, "facing": 0, "upright": 0})(), 0
    )
    assert layout.face_x + layout.face <= layout.centre_x - art.cards.spread(layout)


@pytest.mark.parametrize("seat", [A, B])
def test_a_card_lands_and_then_flies_in_its_seats_colour_from_its_place_to_its_pile(board, seat):
    rows = ["KC,6H 8C QH QS QD", "KD,8H 8S JS JD JH"]
    rig = racing(*(rows[::-1] if seat else rows), board=board, choices={settings.MANUAL_FILLS: 1}).run(600)
    layout, role = rig.app.panel.layout, {"direct": 0, "point": LEFT}.get(rig.scheme.name, LEFT + 1)
    frames = film(press(rig, seat, role).run(2), seat)
    assert rig.moves[-1] == f"{'ab'[seat]} play 0 0" and len(frames) > 6
    target = layout.centre_x + layout.centre_w // 2
    clear_of_the_face = (layout.face + layout.flyer_h // 2) * (layout.face_y >= layout.lane_y)
    assert abs(across(frames[0]) - max(clear_of_the_face, layout.row_x(0) + layout.card_w // 2)) <= 1
    assert abs(across(frames[-2]) - (layout.width - target if seat else target)) <= 2
    assert any(
        max(abs(a - b) for a, b in zip(Look.seats[seat], colour, strict=True)) < 9
        for _, colour in frames[1].getcolors(9999)
    )
    assert not inked(frames[-1], Look.felt).getbbox()
    x = layout.width - layout.centre_x - layout.centre_w if seat else layout.centre_x
    assert shows(rig, seat, pictures.CENTRE_RIM + pictures.SEAT_RIM + seat, x, layout.centre_y)


def test_a_fill_slides_from_its_pile_to_the_gap():
    rig = racing("6H 8C QH QS KC,QD", FAR).run(600)
    layout, frames = rig.app.panel.layout, film(press(rig, A, 0).run(2), A)
    assert rig.moves[-1] == "a move 4 0"
    assert inked(frames[0], Look.felt).getbbox()[2] > layout.row_x(4) and inked(
        frames[-2], Look.felt
    ).getbbox()[0] < layout.row_x(1)


def test_a_spit_flies_beside_its_shout(board):
    rig = racing("KC QC - - -", "KD QD - - -", board=board).until_stage(stages.COUNT).until_stage(stages.RACE)
    frames = film(rig, B)
    assert len(frames) > 6 and says(rig, A, pictures.SAY_SPIT) and says(rig, B, pictures.SAY_SPIT)


def test_drawing_gives_way_to_a_waiting_press():
    rig = press(racing("KC,6H 8C QH QS QD", FAR).run(600), A, 0).run(30)
    view, drawn = rig.scene.view, rig.glass.pixels_written
    waiting = rig.app.device.scanner.events
    waiting.record(Event(0, True, 0))
    now = rig.app.now() + 30
    assert view.update(now) == now and rig.glass.pixels_written == drawn
    waiting.clear()
    view.update(now)
    assert rig.glass.pixels_written > drawn


def test_a_card_in_an_empty_place_can_be_read_before_the_rest_of_it_is_drawn():
    rig = racing("6H 8C QH QS KC,QD", FAR).run(600)
    panel, before, card = rig.app.panel, seen(rig), card_named("6H")
    place = Place(panel, A, panel.layout.row_x(0), RANK_PICTURE)
    place.look = pictures.EMPTY
    place.show_rank(card)
    place.look, drawn = pictures.BLANK, rig.glass.pixels_written
    place.show_rank(card)
    assert rig.glass.pixels_written - drawn == panel.layout.rank_w * panel.layout.rank_h
    while not place.finish(card, 1):
        pass
    assert seen(rig) == before


def test_each_seat_has_its_own_sound_which_rises_through_a_run_that_is_also_seen():
    rig, heard = (
        racing(
            "6H 7H 8H KS,KC,QC,QD,QS 2D",
            "KH,QH,JS,KD 9H TS JD 3H",
            "5C AD",
            choices={settings.MANUAL_FILLS: 1},
        ),
        [],
    )
    for seat, place in (A, 0), (A, 1), (A, 2), (B, 1), (B, 2), (A, 4):
        rig.tones.clear()
        heard.append([hertz for hertz in rig.tap(seat, place, then=250).tones if hertz])
        if len(heard) == 3:
            assert says(rig, A, pictures.SAY_RUN + 1)
    assert heard[0] < heard[1] < heard[2] and heard[3] < heard[4] and heard[5] == heard[0]
    assert len(heard[0]) != len(heard[3]) and not inked(lane_of(rig, B), Look.felt).getbbox()


def test_a_lost_race_is_seen_and_heard():
    rig = racing("6H 8C QH QS QD", "4H 8S JS JD JH").run(600).tap(A, 0)
    rig.tones.clear()
    assert says(rig.tap(B, 0, then=100), B, pictures.SAY_BEATEN) and not says(rig, A, pictures.SAY_BEATEN)
    assert rig.tones[0] > max(rig.tones[1:]) > 0
    assert not says(rig.run(500), B, pictures.SAY_BEATEN)


def test_a_wrong_press_is_seen_even_with_no_lock_outs():
    rig = racing("6H 2C QH QS QD", FAR, choices={settings.LOCKOUTS[A]: False}).run(600)
    assert says(rig.tap(A, 1), A, pictures.SAY_OOPS) and not says(rig.run(600), A, pictures.SAY_OOPS)


def test_a_wait_drains_away():
    rig = (
        racing("6H 8C QH QS QD", "TH KD KH KS JH", choices={settings.DELAY[A]: 1500})
        .run(3000)
        .tap(A, 0, then=170)
    )
    left = []
    while rig.referee.seats[A].state:
        left.append(lane_of(rig, A).convert("L").point(lambda level: level > 150).histogram()[1])
        rig.run(40)
    assert (
        left == sorted(left, reverse=True)
        and len(set(left)) > 8
        and not inked(lane_of(rig, A), Look.felt).getbbox()
    )


def test_the_table_counts_down_to_out_and_up_the_rounds(board):
    rig = racing("7H,6H - - - -", "KD KH KS JD -", board=board, choices={settings.MANUAL_FILLS: 1})
    layout = rig.app.panel.layout
    assert (tally(rig, A), tally(rig, B)) == ([2], [4]) and tally(rig.press_place(A, 0), A) == [1]
    assert shows(rig.run(300).press_place(A, 0), A, pictures.OUT_LETTER, layout.row_x(0), layout.row_y)
    assert tally(rig.run(200), A) == [0]
    assert all(shows(rig, A, pictures.OUT_LETTER + at, layout.row_x(at), layout.row_y) for at in range(4))
    panel, y = rig.app.panel, layout.height // 2
    middle = (
        layout.width // 2,
        y + panel.find(pictures.ROUND)[DOWN] - panel.find(pictures.ROUND_COUNT)[HEIGHT],
    )
    assert shows(rig, A, pictures.ROUND_COUNT + 1, *middle)
    assert shows(rig.play_until(lambda: rig.referee.round == 2).run(10), A, pictures.ROUND_COUNT + 2, *middle)


@pytest.mark.parametrize("places", [4, 5])
def test_on_duelxl_each_button_is_under_its_card_and_clear_of_the_panel(places):
    board = BOARDS["duelxl"]
    layout = Layout(board, board.upright)
    for button in board.buttons:
        x, y = (-button.x, -button.y) if button.seat else (button.x, button.y)
        assert y >= 55.5 / 2 + 15.6 / 2
        if button.role < places:
            middle = layout.row_x(button.role, places) + layout.card_w / 2 - layout.width / 2
            assert abs(x - middle * board.pixel_mm) < 0.1
    assert [button.pin for button in board.buttons] == [button.pin for button in BOARDS["duel"].buttons]
