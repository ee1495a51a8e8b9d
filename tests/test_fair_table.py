"""The table is honest: about who waits, who slipped, who won, who leads, and what was left for later."""

import itertools
import random
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

from host_tools.art import faces
from host_tools.art.paints import Look
from host_tools.art.theme import palette
from host_tools.record import describe, replay
from learner import Learner
from rig import Rig
from seeing import height_of, painted, shows_at
from spit import settings
from spit.catalogue import pictures, words
from spit.play import stages
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.seat import FREE, LOCKED
from spit.play.terms import OPPONENTS_PICTURE
from spit.rules import GAMES, THREE, moves, new_table
from spit.rules.race import CENTRE
from spit.rules.table import BETWEEN, FINISHED, NOBODY
from test_controls import racing
from test_rules import random_moves

SPOONS = GAMES.index("spoons")


def paused(rig, seat=NOBODY):
    rig.match.controls.pause(seat, rig.app.now())
    return rig.tap(B, 0).run(100)  # which wakes the loop


def carried_on(rig):
    """After a power cut."""
    before = describe(rig.referee.table)
    rig.interrupt()
    assert describe(rig.boot().everyone().run(700).referee.table) == before
    return rig


def test_a_spit_waits_for_a_young_child_who_is_on_the_longest_lock_out():
    rig = racing("KC QC 6H - -", choices={settings.YOUNG[A]: True})
    me = rig.referee.seats[A]
    assert rig.referee.terms.young == (True, False)
    for place in 0, 1, 0:
        rig.tap(A, place).wait_until(lambda: me.state == FREE)
    assert me.wait_ms == 3000 and rig.tap(A, 2).moves == ["a play 2 0"]


def test_a_spit_waits_for_a_young_child_who_has_stopped_playing():
    choices = {settings.YOUNG[A]: True, settings.MANUAL_FILLS: True}
    rig = racing("2C,3D,4C,5D,6D,7D,6H KC KD KH QC", choices=choices)
    for _ in range(7):
        rig.tap(A, LEFT, then=10_000)
    assert rig.moves == ["a play 0 0"] * 5


@pytest.mark.parametrize("lockouts", [True, False])
def test_a_wrong_press_is_a_slip_with_or_without_lock_outs(lockouts):
    rig = racing("KC QC 6H - -", choices={settings.LOCKOUTS[A]: lockouts})
    rig.tap(A, 0).run(800).tap(A, 1).run(1600).tap(A, 2)
    assert rig.moves == ["a play 2 0"] and [seat.slips for seat in rig.referee.seats] == [2, 0]


def spooning(choices=None):
    setup = {settings.GAME: SPOONS, settings.OPTION[3]: True, **(choices or {})}
    return Rig(setup=setup).boot().everyone().everyone().until_stage(stages.RACE)


@pytest.mark.parametrize("lockouts", [True, False])
def test_an_early_grab_is_a_slip_and_costs_a_letter_only_with_lock_outs(lockouts):
    referee = spooning({settings.LOCKOUTS[A]: lockouts}).tap(A, RIGHT).run(300).referee
    assert (referee.seats[A].slips, referee.table.letters[A]) == (1, lockouts)


@pytest.mark.parametrize("seat", [A, B])
def test_giving_up_spoons_gives_the_other_end_the_win_though_a_side_seat_leads(seat):
    rig = Rig(start="spoons three").boot()
    for each in A, B:
        rig.until_stage(stages.READY).everyone().until_stage(stages.RACE).tap(each, RIGHT).run(300)
    referee = rig.referee
    referee.concede(seat, rig.app.now())
    rig.tap(seat, LEFT).run(100)  # wakes the loop
    assert list(referee.table.letters) == [1, 1, 0] and referee.winners() == [1 - seat]
    result = replay(rig.follower.text()).result
    assert (result.winners, result.gave_up) == ((1 - seat,), seat)


def test_a_record_in_which_1_2_0_gave_that_win_to_the_side_seat_still_reads():
    text = Path(__file__).with_name("released").joinpath("v1_2/spoons-given-up.spit").read_text()
    assert str(replay(text).result) == "c wins, because a gave up"
    assert "'b wins, because a gave up'" in replay(text.replace("winner c", "winner a")).error.message


def until_a_seat_may_grab(rig):
    """Both ends pass their odd cards, until one of them has four alike."""
    referee = rig.referee
    while not (referee.table.may_grab(A) or referee.table.may_grab(B)):
        for seat in A, B:
            if odd := referee.seats[seat].choices:
                rig.tap(seat, rig.noise.choice([place for place in range(4) if odd >> place & 1]))
        rig.run(20)
    assert not referee.table.spoons
    return A if referee.table.may_grab(A) else B


@pytest.mark.parametrize("pause", [True, False])
def test_a_round_of_spoons_is_kept_once_a_spoon_has_gone_and_the_slowest_gets_the_letter(pause):
    rig = spooning()
    first = until_a_seat_may_grab(rig)
    rig.tap(first, RIGHT)
    if pause:
        paused(rig)
    else:
        rig.scene.keep()  # as when the window is closed
    table = carried_on(rig).referee.table
    assert table.spoons == 1 << first and rig.referee.round == 1
    rig.everyone().until_stage(stages.ENDED)
    assert table.loser == 1 - first and sum(table.letters) == 1
    assert describe(replay(rig.follower.text()).table) == describe(table)


def test_whoever_pauses_with_a_spoon_to_grab_still_waits_after_a_power_cut():
    rig = spooning()
    first = until_a_seat_may_grab(rig)
    carried_on(paused(rig.tap(first, RIGHT), 1 - first))
    carried_on(paused(rig))  # and again
    referee = rig.everyone().until_stage(stages.RACE).referee
    assert referee.seats[1 - first].free_at - referee.stage_at >= 1500 and referee.seats[first].state == FREE


def test_that_wait_outlasts_a_computer_stopping_the_game_and_is_not_owed_again_once_served():
    rig = spooning()
    first = until_a_seat_may_grab(rig)
    paused(rig.tap(first, RIGHT), 1 - first)
    for owed in True, False:
        rig.scene.interrupted()
        referee = carried_on(rig).everyone().until_stage(stages.RACE).referee
        assert (referee.seats[1 - first].state != FREE) == owed
        rig.run(1600)


def test_an_early_grab_that_a_pause_has_caught_still_costs_its_letter_after_a_power_cut():
    rig = spooning()
    rig.button(rig.key(A, RIGHT), True)
    rig.button(rig.key(A, RIGHT), False, 150)
    assert not any(paused(rig.run(50)).referee.table.letters)
    assert list(carried_on(rig).everyone().until_stage(stages.ENDED).referee.table.letters) == [1, 0, 0]


def test_a_hand_on_its_way_to_the_spoons_still_arrives_after_a_power_cut():
    rig = spooning()
    first = until_a_seat_may_grab(rig)
    rig.referee.seats[first].reach_ms = 1000
    table = carried_on(paused(rig.tap(first, RIGHT))).everyone().until_stage(stages.RACE).referee.table
    assert not rig.run(700).referee.table.spoons and rig.run(300) and table.spoons == 1 << first


@pytest.mark.parametrize("options", [0, THREE])
def test_spoons_is_saved_exactly_after_any_move(options):
    for seed in range(20):
        table, luck = new_table(SPOONS, options, seed), random.Random(seed)
        table.apply(moves.DEAL)
        table.top[:4], rest = bytes(range(48, 52)), [card for card in table.pack() if card < 48]
        table.top[4 : 4 + len(rest)] = bytes(rest)  # everyone may grab, so that spoons go
        for _ in itertools.islice(random_moves(table, luck), 12):
            if table.phase == FINISHED:
                break
            again = new_table(SPOONS, options, table.seed)
            assert again.can_restore(table.saved())
            again.restore(table.saved())
            assert (again.phase, again.letters) == (table.phase, table.letters)
            if table.phase != BETWEEN:
                assert describe(again) == describe(table) and again.winners() == table.winners()


@pytest.mark.parametrize(
    "damage", [{0: 4}, {3: 5}, {3: 0, 4: 0, 5: 0}, {6: 2}, {6: 1, 7: 1}, {6: 1, 7: 2}, {12: 0}], ids=str
)
def test_a_round_of_spoons_that_cannot_have_been_is_not_restored(damage):
    table = new_table(SPOONS, THREE, 7)
    table.apply(moves.DEAL)
    saved = table.saved()
    assert table.can_restore(saved) and not any(table.can_restore(saved[:size]) for size in (0, 2, 4, 23))
    assert not table.can_restore(bytes(damage.get(at, byte) for at, byte in enumerate(saved)))


def crowned(rig):
    middle = rig.app.panel.layout.height // 2
    heads = [
        [shows_at(rig, seat, pictures.TALLY_HEAD + 2 * seat + crown, 0, middle) for crown in (0, 1)]
        for seat in (A, B)
    ]
    assert all(plain != crown for plain, crown in heads)
    return [seat for seat in (A, B) if heads[seat][1]]


def leaders(table):
    return [seat for seat in (A, B) if table.score(seat) < table.score(1 - seat)]


@pytest.mark.parametrize("game", ["classic", "four"])
@pytest.mark.parametrize("number", [1, 2])
def test_cards_that_were_played_before_carrying_on_crown_nobody(game, number):
    rig = Rig(setup={settings.GAME: GAMES.index(game)}).boot().everyone()
    table = rig.play_until(lambda: rig.referee.round == number).referee.table
    led = leaders(table)
    rig.play_until(
        lambda: rig.referee.stage == stages.RACE and leaders(table) and sum(table.size[CENTRE:]) > 3
    )
    assert crowned(rig.run(300)) == led and len(led) == number - 1
    assert crowned(carried_on(paused(rig))) == []
    if game == "classic":  # a match of Four is over by then
        rig.play_until(lambda: rig.referee.round > number)
        assert crowned(rig.run(100)) == leaders(rig.referee.table) != []


def test_a_round_that_is_carried_on_before_its_first_spit_has_its_crown():
    rig = Rig(setup={}).boot().everyone()
    led = leaders(rig.play_until(lambda: rig.referee.round == 2).referee.table)
    assert crowned(carried_on(paused(rig))) == led != []


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_with_no_wrong_press_never_says_oops(game):
    learner = Learner(game=game)

    def look():
        me = learner.referee.seats[A]
        assert me.state != LOCKED and me.wrong_at < 0

    learner.follow_to(None, look)
    assert game == "spoons" or words.TELL_WRONG_WAITS in [instruction[0] for instruction in learner.seen]


def test_a_wrong_press_in_the_lesson_does_say_oops():
    learner = Learner().follow_to(words.TELL_ONE_UP)
    wrong = next(place for place in range(5) if not learner.referee.seats[A].choices >> place & 1)
    learner.tap(A, wrong, 5, 5)
    assert learner.referee.seats[A].state == LOCKED and learner.caption == words.TELL_NO_FIT


def evening(game, paces_ms, board="duel", trim=0):
    """Dealt, between two people whose paces "even it up" has just found out."""
    setup = {settings.GAME: GAMES.index(game), settings.EVEN_UP: True}
    rig = Rig(board, setup=setup).boot().everyone().run(700)
    rig.referee.terms.paces_ms[:], rig.referee.terms.trim = paces_ms, trim
    rig.match.evener = type(rig.match.evener)(rig.referee)
    return rig.tap(A, RIGHT)


def told_of(rig, seat):
    """Whether the seat is told that it gives or gets, and the digits after that."""
    layout = rig.app.panel.layout
    (verb,) = [
        verb for at, verb in enumerate(["give", "get"]) if height_of(rig, pictures.SAY_GIFT + at, seat)
    ]
    cell = painted(rig.board)[pictures.STOCK_COUNT][0]
    middle, y = (
        layout.width // 2 + layout.gift_x,
        layout.banner_y + (layout.banner_h - cell.image.height + 1) // 2,
    )
    digits = [
        "012345678969"[digit]
        for x in range(middle - cell.image.width, middle + 1)
        for digit in range(pictures.NO_NUMBER)
        if shows_at(rig, seat, pictures.STOCK_COUNT + digit, x - cell.x, y - cell.y)
    ]
    return " ".join([verb, "".join(digits)])


@pytest.mark.parametrize(
    ("game", "paces_ms", "trim", "giver", "cards"),
    [("classic", (600, 1500), 0, B, 3), ("speed", (9000, 100), -40, A, 15)],
)
def test_each_end_is_told_how_many_cards_it_gives_or_gets(board, game, paces_ms, trim, giver, cards):
    rig = evening(game, paces_ms, board, trim).run(340 * cards + 100)
    assert rig.moves[1:] == [f"{'ab'[giver]} give"] * cards
    assert (told_of(rig, giver), told_of(rig, 1 - giver)) == (f"give {cards}", f"get {cards}")


def test_the_gift_is_told_of_though_both_are_ready_at_once_and_a_later_one_is_counted_afresh():
    rig = evening("classic", (600, 1500)).tap(B, RIGHT).run(600)
    assert rig.referee.stage == stages.COUNT and told_of(rig, A) == "get 3"
    rig.until_stage(stages.RACE).run(1000)
    rig.match.evener = None
    assert rig.referee.make(moves.move_of(moves.GIVE, B), rig.app.now())
    assert told_of(rig.tap(A, LEFT).run(600), A) == "get 1"


def test_in_spoons_each_end_is_told_of_the_letter():
    rig = evening("spoons", (5000, 500)).run(100)
    assert list(rig.referee.table.letters[:2]) == [0, 1]
    for seat in A, B:
        assert (
            height_of(rig, pictures.SAY_GIFT + seat, seat) == height_of(rig, pictures.GIFT_LETTER, seat) > 0
        )


@pytest.mark.parametrize("name", [name for name in faces.FACES if not name.startswith("Guest")])
def test_only_a_guests_disc_has_a_seats_colour(name):
    def hue(colour):
        return palette.name_of("#" + bytes(colour).hex())

    assert hue(faces.INKS[faces.FACES[name][0]]) not in map(hue, Look.seats)


@pytest.mark.parametrize("board", ["duel", "duelxl", "pybadge"])
def test_snail_at_the_table_is_the_snail_of_her_portrait_whatever_her_mood(board):
    rig = Rig(board, setup={settings.OUTFIT[B]: 1}).boot().everyone().run(700)
    layout, art = rig.app.panel.layout, painted(rig.board)
    portrait = art[pictures.PORTRAIT + OPPONENTS_PICTURE][0].image.resize((layout.face, layout.face))
    box = layout.face_x, layout.face_y, layout.face_x + layout.face, layout.face_y + layout.face
    calm = rig.picture(B).crop(box)
    rig.referee.seats[B].wrong_at = rig.app.now()
    startled = rig.tap(B, RIGHT).picture(B).crop(box)
    assert calm != startled
    for face in calm, startled:
        assert ImageStat.Stat(ImageChops.difference(face, portrait).convert("L")).mean[0] < 16
