"""No trick pays, and the device never robs anyone. Each is tried through the real main loop."""

import random

import pytest
from PIL import ImageChops

from host_tools.arena import trials
from host_tools.arena.trials import CHILD, HONEST, SCHEME_BOARDS, Trial
from host_tools.record import describe, replay
from laying import move_top
from rig import Rig
from seeing import reads
from spit import settings
from spit.catalogue import words
from spit.play import stages
from spit.play.roles import LEFT, NEXT, PAUSE, RIGHT, A, B
from spit.play.seat import FREE, LOCKED, RESTING
from spit.rules import moves
from spit.rules.race import CENTRE, SIDE, STOCK
from spit.rules.table import NOBODY
from spit.saves.scores import QUICKEST_WIN, scores_in
from test_controls import IDLE, lay_out, racing, spooning, time_of, together

SPEED, SPOONS = 2, 3


def last_note(rig):
    return rig.follower.records[-1][-1]


def hold(rig, *presses, ms):
    for seat, role in presses:
        rig.button(rig.key(seat, role), True)
        rig.button(rig.key(seat, role), False, ms)
    return rig


def test_a_roll_at_the_spit_is_locked_out_and_a_lucky_one_sets_no_record():
    lucky = 0
    for seed in range(12):
        rig = Rig(start="speed", seed=seed).boot().everyone().until_stage(stages.RACE)
        together(rig, *((A, place, 1 + 55 * place) for place in range(5)))
        me = rig.referee.seats[A]
        if rig.referee.stage == stages.RACE:
            assert me.state == LOCKED and me.wait_ms == 750 and me.fastest_ms == 0
        lucky += me.plays
    assert 0 < lucky < 15  # of 60 presses


@pytest.mark.parametrize(("places", "record"), [((0, 1, 2, 3), False), ((3,), True)])
def test_a_roll_that_starts_on_empty_places_sets_no_record(places, record):
    rig = racing("- - - 2C,6H -", rules="four").run(1000)
    me = together(rig, *((A, place, 1 + 80 * place) for place in places)).referee.seats[A]
    assert me.plays == 1 and (me.fastest_ms > 0) == record


def test_a_spit_does_not_wait_for_a_seat_on_the_longest_step():
    rig = racing("KC QC 6H - -")
    me = rig.referee.seats[A]
    for place in 0, 1:
        rig.tap(A, place).wait_until(lambda: me.state == FREE)
        assert rig.referee.stage == stages.RACE and rig.referee.skipping == NOBODY
    assert rig.tap(A, 0).referee.skipping == A
    assert rig.run(2000).moves == ["a skip", "spit"]
    assert me.state == LOCKED and me.free_at - me.wrong_at == 3000


def test_a_computer_does_not_read_its_cards_while_they_are_face_down():
    rig = racing("KC QC - - -", choices={settings.WHO[B]: 5})
    lay_out(rig, "KC QC - - -", "KD 6H - - -")
    me = rig.referee.seats[B]
    rig.referee.touch(B, 0, 0, rig.app.now())
    turned_up_at = me.free_at
    rig.tap(A, LEFT).wait_until(lambda: rig.moves)
    assert me.slips == 1 and time_of(rig, rig.moves[0]) >= turned_up_at + 230


def test_only_the_card_that_was_right_is_forgiven():
    for place, state in (0, FREE), (1, LOCKED):
        rig = together(racing("6H 8H KC - -", "6S KD - - -"), (A, 0, 1), (B, place, 100))
        assert rig.referee.seats[B].state == state


@pytest.mark.parametrize("under", ["2C", "7C"])
def test_a_second_press_on_a_place_is_ignored_whether_or_not_the_next_card_fits(under):
    rig = racing(f"{under},6H 8H KC KD QC").tap(A, 0).tap(A, 0)
    assert rig.moves == ["a play 0 0"] and rig.referee.seats[A].slips == 0


def test_cycling_through_the_buttons_loses_and_does_not_hold_the_game_up():
    rig = Rig(setup={settings.WHO[B]: 2, settings.GAME: SPEED}).boot().everyone()
    presses = 0
    while rig.showing == "Match":
        rig.tap(A, (presses := presses + 1) % 5, 30, 36)
    assert last_note(rig) == "note winner b" and "a skip" in rig.moves
    assert describe(replay(rig.follower.text()).table)["winner"] == "b"


def test_someone_who_has_stopped_playing_is_helped_and_then_skipped():
    rig = racing("2C,3D,4C,5D,6D,7D,6H KC KD KH QC", choices={settings.MANUAL_FILLS: True})
    for _ in range(5):
        rig.tap(A, LEFT, then=10_000)
    assert rig.moves[:5] == ["a play 0 0"] * 3 + ["a skip", "spit"]


@pytest.mark.parametrize("rules", ["classic", "spoons three"])
def test_cards_stay_hidden_until_the_count_after_a_pause_ends(board, rules):
    pictures = []
    for seed in 7, 8:
        rig = Rig(board, rules, seed).boot().everyone().until_stage(stages.RACE)
        rig.app.look_away()  # two held buttons might play a card in one deal only
        rig.run(1500).everyone()
        pictures.append([rig.wait_until(lambda rig=rig: rig.referee.beat == 1).run(20).glass.picture()])
        pictures[-1] += [rig.run(1700).glass.picture(), rig.until_stage(stages.RACE).run(50).glass.picture()]
    differ = [ImageChops.difference(*pair).getbbox() is not None for pair in zip(*pictures, strict=True)]
    assert differ == [False, False, True]


def test_a_lock_out_stands_still_in_a_pause():
    rig = racing("KC 6H - - -", board="pybadge").run(400).tap(A, RIGHT)
    me = rig.referee.seats[A]
    left = me.free_at - rig.app.now()
    rig.tap(B, PAUSE).run(5000).everyone().until_stage(stages.RACE)
    assert (me.state, me.wait_ms) == (LOCKED, 750)
    assert me.free_at - rig.app.now() == pytest.approx(left, abs=5)


def test_neither_a_pause_nor_a_delay_keeps_cards_face_down_for_longer():
    rig = racing("KC 6H - - -", board="pybadge", choices={settings.DELAY[A]: 1000})
    me = rig.referee.seats[A]
    rig.tap(A, PAUSE).everyone().until_stage(stages.RACE).run(1100).tap(A, RIGHT)
    rig.tap(A, PAUSE).everyone().until_stage(stages.RACE)
    assert rig.run(600).referee.seats[A].state == LOCKED
    assert rig.run(150).referee.seats[A].state == RESTING and me.wait_ms == 1500


def test_a_jam_straight_after_a_pause_shows_the_piles_to_be_picked():
    rig = racing("KC - - - -", board="pybadge")
    table = rig.referee.table
    for stock in STOCK, SIDE + STOCK:
        while table.size[stock]:
            move_top(table, stock, CENTRE)
    table.follows = [0] * len(table.follows)  # nothing fits
    rig.console.connected = False
    rig.tap(A, PAUSE).everyone().until_stage(stages.PICK)
    assert not rig.referee.hidden


def test_the_first_pause_is_free_and_pausing_to_think_is_not():
    rig, waits = racing("6H KC - - -", board="pybadge"), []
    for _ in range(3):
        rig.tap(A, PAUSE).everyone().until_stage(stages.RACE)
        waits.append(max(0, rig.referee.seats[A].free_at - rig.referee.stage_at))
        assert rig.referee.seats[B].state == FREE
        rig.run(waits[-1] + 10)
    assert waits == [0, 1500, 3000]


def test_pausing_does_not_fix_the_cue_for_a_slap():
    rig, waits = racing("6H - - - -", rules="classic slap", board="pybadge").tap(A, RIGHT), set()
    for _ in range(4):
        rig.tap(B, PAUSE).everyone().until_stage(stages.WAIT)
        began = rig.now
        waits.add((rig.until_stage(stages.PICK).now - began) // 50)
    assert len(waits) > 2


@pytest.mark.parametrize("held_first", [True, False])
def test_an_early_grab_costs_a_letter_whatever_else_is_held(held_first):
    rig = Rig(start="spoons three").boot().everyone()
    if held_first:
        rig.button(rig.key(A, LEFT), True)
    rig.until_stage(stages.RACE)
    hold(rig, (A, LEFT), ms=5000).run(50).tap(A, RIGHT).run(300)
    assert list(rig.referee.table.letters) == [1, 0, 0]


def test_an_early_grab_cannot_be_held_until_the_spoons_are_free():
    rig = spooning()
    rig.referee.table.top[4:8] = bytes(range(48, 52))
    rig.console.connected = False
    hold(rig, (A, LEFT), (A, RIGHT), ms=600).run(100).tap(B, LEFT).run(600).tap(A, LEFT)
    assert list(rig.until_stage(stages.ENDED).referee.table.letters) == [1, 0, 0]


@pytest.mark.parametrize("places", [(0, 0), (3, 1), ()])
@pytest.mark.parametrize("rules", ["spoons three", "spoons"])
def test_a_round_of_spoons_ends_soon_whatever_is_pressed(rules, places):
    for seed in range(4):
        rig = Rig(start=rules, seed=seed).boot().everyone().until_stage(stages.RACE)
        began = rig.now
        while rig.referee.stage == stages.RACE:
            for seat, place in enumerate(places or (4,)):
                rig.tap(seat, place, then=500)
        assert rig.referee.stage == stages.ENDED and rig.now - began < 60_000


@pytest.mark.parametrize("length", [0, 1])
def test_a_match_of_spoons_has_one_winner(length):
    rig = Rig(setup={settings.GAME: SPOONS, settings.LENGTH: length}).boot().everyone().play_out()
    table = replay(rig.follower.text()).table
    assert list(table.letters[:2]) == [0, 0] and last_note(rig) == f"note winner {'ab'[table.winners()[0]]}"
    assert length or describe(table)["winner"] == last_note(rig)[-1]


@pytest.mark.parametrize("pace", [51, 150, 400, 2000])
def test_a_run_that_is_on_show_plays_as_seen(pace):
    rig = Rig(start="classic", seed=53).boot().everyone().until_stage(stages.RACE).run(500)
    for place in 0, 1, 3:
        rig.tap(A, place, 20, pace - 20)
    assert [move[:8] for move in rig.moves if "play" in move] == ["a play 0", "a play 1", "a play 3"]


def test_no_fill_ever_moves_a_card_of_a_run():
    luck = random.Random(1)
    rig = racing("6H KC - - -")
    for _ in range(25):
        places = luck.sample(range(5), 5)
        piles = ["6H", "2C,7H", "2D,2H,8S", "3C,3D,3H,9S", "4C,QS"]
        lay_out(rig, " ".join(piles[places.index(at)] for at in range(5)), IDLE, "5C KD")
        rig.run(250)
        for place in places[:4]:
            rig.tap(A, place)
        assert [int(move[7]) for move in rig.moves if "play" in move] == places[:4]


@pytest.mark.parametrize("from_the_start", [True, False])
def test_play_goes_on_with_a_button_stuck_down(board, from_the_start):
    rig = racing("KC QC 6H - -", board=board)
    stuck = rig.key(B, LEFT)
    rig.button(stuck, from_the_start)
    rig.pause().button(stuck, True)
    if rig.run(2100).scheme.name == "step" and not from_the_start:  # the cursor is stuck on "Leave for now"
        rig.tap(B, RIGHT).everyone().everyone()
    else:
        rig.choose(words.GO_ON)
    rig.until_stage(stages.RACE, 3000)
    assert rig.run(3000).press_place(A, 2).moves == ["a play 2 0"]


def test_the_hardware_test_names_a_stuck_button(board):
    rig = Rig(board)
    rig.down.add(rig.board.buttons[1].pin)
    stuck = words.PIN_IS_STUCK, rig.board.buttons[1].pin
    assert not reads(rig.boot(), stuck) and reads(rig.run(1500), stuck)


@pytest.mark.parametrize("gap", [0, 30, 150])
@pytest.mark.parametrize("first", [0, 1])
def test_holding_two_buttons_to_pause_is_no_wrong_press(board, gap, first):
    rig = racing("KC QC 6H - -", board=board)
    roles = [RIGHT, NEXT if NEXT in rig.scheme.intents else LEFT]
    hold(rig, (A, roles[first]), ms=1400).run(gap)
    hold(rig, (A, roles[1 - first]), ms=1200).run(1500)
    me = rig.referee.seats[A]
    assert rig.referee.stage == stages.PAUSED and (me.wrong_at, me.slips) == (-1, 0)
    assert rig.everyone().until_stage(stages.RACE).run(10).press_place(A, 2).moves == ["a play 2 0"]


def test_half_a_pause_does_not_excuse_a_wrong_press():
    rig = racing("KC QC 6H - -", board="displaypack2")
    hold(rig, (A, RIGHT), ms=500).run(20)
    assert hold(rig, (A, LEFT), ms=480).run(490).referee.seats[A].state == LOCKED


def test_a_computer_pays_for_each_step_of_a_cursor():
    def time_for(board, row):
        rig = racing("KC KD - - -", row, board=board, choices={settings.WHO[B]: 5})
        began, cursors = rig.app.now(), []
        lay_out(rig, "KC KD - - -", row)
        rig.wait_until(lambda: cursors.append(rig.cursor(B)) or rig.moves)
        return time_of(rig, rig.moves[0]) - began, sorted(set(cursors))[:3]

    assert time_for("duel", "QC QD 6H QH QS")[1] == [0]
    near, far = time_for("displaypack2", "QC QD QH QS 6H"), time_for("displaypack2", "QC QD 6H QH QS")
    assert near[1] == [0, 4] and far[1] == [0, 1, 2] and far[0] - near[0] > 100


def test_a_card_does_not_blink_while_its_owner_has_to_wait():
    rig = racing("2C,7H,6H KC KD KH QC", choices={settings.DELAY[A]: 3000}).run(3000).tap(A, 0)
    rig.referee.seats[A].free_at += 3000  # as after a pause
    rig.referee.unsettled = True
    rig.tap(B, LEFT)
    while rig.referee.seats[A].state == RESTING:
        assert not rig.run(100).referee.nudging
    assert not rig.run(3800).referee.nudging and rig.run(300).referee.is_missing_a_play(A)


def test_going_out_first_wins_a_match_of_one_round():
    rig = Rig(seed=1, setup={settings.LENGTH: 1}).boot().everyone()
    referee = rig.referee
    rig.play_out()
    out = referee.table.out
    assert (
        last_note(rig) == f"note winner {'ab'[out]}"
        and referee.scores()[out] == 0 < referee.scores()[1 - out]
    )


def test_time_in_play_and_what_even_it_up_knows_outlast_a_power_cut():
    rig = Rig(setup={settings.EVEN_UP: True, settings.WHO[B]: 1}).boot().everyone()
    before = rig.play_until(lambda: rig.referee.round == 2).referee
    rig.interrupt()
    after = rig.boot().everyone().referee
    assert after.racing_ms == before.racing_ms > 0 and after.seats[A].plays == before.seats[A].plays
    assert after.terms.paces_ms == before.terms.paces_ms and after.terms.paces_ms[B] > 2000
    assert after.table.to_clear(A) == before.table.to_clear(A) > 15


@pytest.mark.parametrize(
    "handicap",
    [
        {settings.DELAY[A]: 3000},
        {settings.EVEN_UP: True},
        {settings.HINTS[A]: True},
        {settings.LOCKOUTS[A]: False},
    ],
)
def test_a_handicapped_match_sets_no_best_times(handicap):
    rig = Rig(setup={settings.GAME: SPEED, settings.WHO[B]: 5, **handicap}).boot().everyone().play_out()
    assert last_note(rig).startswith("note winner") and not any(
        scores_in(rig.saves(), SPEED, 0)[QUICKEST_WIN:]
    )


def test_a_short_match_is_no_quickest_win():
    rig = Rig(setup={settings.LENGTH: 1, settings.WHO[B]: 1}).boot().everyone().play_out()
    assert scores_in(rig.saves(), 0, 0)[2] == 1 and not scores_in(rig.saves(), 0, 0)[QUICKEST_WIN]


# `spit bench` searches far more of these. With so few matches, each limit is its target and some luck.
@pytest.mark.parametrize("board", ["duel", "displaypack2"])
@pytest.mark.parametrize("habit", ["cycle:15", "mash:1", "hold:0.1"])
def test_blind_play_loses(board, habit):
    assert trials.percent_won(Trial("speed", habit, "2", board), 40) <= 25


@pytest.mark.parametrize("trick", ["roll:55", "double:60", "guess:0", "pause:0"])
def test_a_trick_does_not_pay(trick):
    assert trials.percent_won(Trial("speed", f"{HONEST}+{trick}", HONEST, "duel"), 60) < 65


def test_slipping_now_and_then_costs_little():
    assert 1 < trials.treatment(Trial("speed", f"{HONEST}+slip:20", HONEST), 60).locked < 5


@pytest.mark.parametrize("board", SCHEME_BOARDS)
def test_a_child_is_seldom_locked_out_or_ignored(board):
    treated = trials.treatment(Trial("speed", CHILD, "1", board), 25)
    assert 3 < treated.locked <= 12 and treated.longest_ms == 3000
    assert treated.right_ignored <= 5 and treated.fitting_ignored > 0


@pytest.mark.parametrize("game", ["classic", "spoons"])
def test_dawdling_does_not_make_even_it_up_think_that_someone_is_slow(game):
    trial = Trial(f"{game} even", "honest:1+dawdle:3", "honest:1")
    a, b = (sum(next(trial.run(2 * n)).referee.terms.paces_ms[seat] for n in range(8)) for seat in (A, B))
    assert a == pytest.approx(b, rel=0.25)


def test_only_a_seat_that_alone_holds_up_a_spit_can_be_skipped():
    table = racing("6H KC - - -").referee.table
    assert not table.apply(moves.SPIT) and not table.apply(moves.move_of(moves.SKIP, B))
    assert table.apply(moves.move_of(moves.SKIP, A)) and table.apply(moves.SPIT)
