"""What presses do, through the real main loop, from positions chosen to show each rule."""

import itertools
import random

import pytest

from host_tools.arena.trials import SCHEME_BOARDS, Trial
from host_tools.record import describe
from host_tools.workshop.soak.replays import choices_for
from laying import lay
from rig import Rig
from spit import settings
from spit.play import stages
from spit.play.controls import Controls
from spit.play.keys import TICKS
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT, A, B
from spit.play.seat import FREE, LOCKED
from spit.rules.cards import card_name
from spit.rules.race import CENTRE, SIDE, STOCK
from spit.rules.reading import card_named, read_rules
from spit.rules.table import PILES

IDLE = "JC JD - - -"  # a row with no play on the centres used here


def racing(a, b=IDLE, centre="5C 9D", rules="classic", board="duel", choices=None):
    """A rig in mid-round with these cards on show. The rest of the pack is in the stocks."""
    chosen = choices_for(read_rules(rules), random.Random(0), 0)
    rig = Rig(board, setup=chosen | (choices or {})).boot().everyone().everyone().until_stage(stages.RACE)
    lay_out(rig, a, b, centre)
    return rig.run(300)


def lay_out(rig, a, b, centre="5C 9D"):
    table, rest = rig.referee.table, set(range(52))
    for pile in range(PILES):
        lay(table, pile, ())
    for first, piles in (0, a), (SIDE, b), (CENTRE, centre):
        for pile, names in enumerate(piles.split(), first):
            for card in map(card_named, names.split(",") if names != "-" else ()):
                table.put(card, pile)
                rest.remove(card)
    for card in rest:
        table.put(card, STOCK + SIDE * (card % 2))
    for seat in rig.referee.seats:
        seat.choices = 0
    rig.referee.open_play(rig.referee.stage_at)
    rig.app.log.follow(rig.referee)
    rig.scene.view.clear()
    rig.tap(A, BACK if NEXT in rig.scheme.intents else LEFT)  # wakes the loop
    rig.match.controls.cursors[:] = bytes(2)


def together(rig, *presses):
    for seat, role, after in presses:
        rig.button(rig.key(seat, role), True, after)
        rig.button(rig.key(seat, role), False, after + 30)
    return rig.run(100 + max(after for *_, after in presses))


def time_of(rig, move):
    return next(int(line.split()[0]) for line in rig.follower.records[-1] if line.endswith(move))


def test_a_round_waits_for_both_people_and_then_counts_for_under_three_seconds():
    rig = Rig(start="classic").boot().tap(A, 3).run(9000)
    assert rig.moves == ["deal"]
    began = rig.now
    rig.tap(B, LEFT)
    for _ in range(10):
        rig.tap(A, 1).tap(B, 2)  # presses during a count cost nothing
    rig.until_stage(stages.RACE)
    assert rig.moves == ["deal", "spit"] and rig.now - began < 3000
    assert [seat.state for seat in rig.referee.seats] == [FREE, FREE]


@pytest.mark.parametrize(
    ("seat", "held", "centre"),
    [(A, None, 0), (A, LEFT, 0), (A, RIGHT, 1), (B, None, 1), (B, LEFT, 1), (B, RIGHT, 0)],
)
def test_a_card_that_fits_both_goes_on_its_own_pile_or_the_held_one(seat, held, centre):
    rig = racing("6H KC - - -", "6S KD - - -", "5C 7D")
    if held:
        rig.button(rig.key(seat, held), True)
    assert rig.tap(seat, 0).moves == [f"{'ab'[seat]} play 0 {centre}"]


def test_a_card_goes_on_the_pile_that_it_fits_whatever_is_held():
    rig = racing("8H KC - - -")
    rig.button(rig.key(A, LEFT), True)
    assert rig.tap(A, 0).moves == ["a play 0 1"]


@pytest.mark.parametrize(("gap", "plays"), [(0, 1), (49, 1), (51, 2)])
def test_one_hand_plays_one_card(gap, plays):
    rig = together(racing("6H 8H KC - -"), (A, 0, 1), (A, 1, 1 + gap))
    assert len(rig.moves) == plays and rig.referee.seats[A].state == FREE


def test_a_fill_takes_from_the_deepest_pile_whose_card_has_no_play():
    rig = racing("6H 2C,KC 2D,2H,KD 2S,3C,3D,8H QC").tap(A, 0)
    assert rig.moves == ["a play 0 0", "a move 2 0"]


def test_a_fill_waits_while_every_deep_pile_has_a_play():
    rig = racing("6H 2C,7H KC KD QC").tap(A, 0).run(500)
    assert rig.moves == ["a play 0 0"]
    lay_out(rig, "- 2C,3C,6H KC KD QC", IDLE)
    assert rig.tap(A, 1).moves == ["a play 1 0", "a move 1 0"]


def test_manual_fills_wait_for_a_press_on_the_empty_place():
    rig = racing("6H 2C,KC KD KH QC", choices={settings.MANUAL_FILLS: 1}).tap(A, 0).run(2000)
    assert rig.moves == ["a play 0 0"]
    assert rig.tap(A, 0).moves == ["a play 0 0", "a move 1 0"]


def test_speed_draws_for_the_player():
    rig = Rig(start="speed").boot()
    rig.play_until(lambda: len(rig.moves) > 3)
    first = next(at for at, move in enumerate(rig.moves) if "play" in move)
    assert rig.moves[first + 1] == rig.moves[first][0] + " draw"


def test_a_card_with_no_play_is_stacked_and_the_fill_leaves_the_stack_alone():
    rig = racing("KC 2C,2D,KD 3C,QC 6H 7S", rules="classic stack").tap(A, 0)
    assert rig.moves == ["a move 0 1", "a move 2 0"]


def test_a_player_who_always_stacks_runs_out_of_stacks():
    rig = racing("KC 2C,KD KH 2D,KS 6H", rules="classic stack")
    for _ in range(10):
        before = len(rig.moves)
        for place in range(4):
            if rig.referee.can_stack(A, place):
                rig.tap(A, place, then=400)
    assert 0 < before == len(rig.moves)


def test_a_stuck_table_spits_in_under_two_seconds_and_later_if_a_stack_is_possible():
    for rules, least, most in ("classic", 1000, 2000), ("classic stack", 3000, 5000):
        rig = racing("3D,6H 2C,KC 2D,KD QC AH", IDLE, "5C 8D", rules)
        rig.tap(A, 0).wait_until(lambda rig=rig: "spit" in rig.moves)
        assert least < time_of(rig, "spit") - time_of(rig, "play 0 0") < most


@pytest.mark.parametrize("first", [A, B])
def test_the_earlier_press_wins_a_race_and_the_later_costs_nothing(first):
    rig = together(racing("6H KC - - -", "6S KD - - -"), (first, 0, 1), (1 - first, 0, 2))
    assert rig.moves == [f"{'ab'[first]} play 0 0"]
    assert [seat.races for seat in rig.referee.seats] == [first == A, first == B]
    assert rig.referee.seats[1 - first].state == FREE


def test_dead_heats_go_to_each_seat_in_turn():
    rig, winners = racing("6H KC - - -"), ""
    for _ in range(8):
        lay_out(rig, "6H KC - - -", "6S KD - - -")
        together(rig, (A, LEFT, 1), (B, LEFT, 1))  # a tie that decides nothing must not use up a turn
        winners += together(rig, (A, 0, 1), (B, 0, 1)).moves[0][0]
    assert winners in ("abababab", "babababa")


@pytest.mark.parametrize(("late", "state"), [(240, FREE), (270, LOCKED)])
def test_a_lost_race_is_forgiven_for_a_quarter_of_a_second(late, state):
    rig = together(racing("6H 8H KC - -", "6S KD - - -"), (A, 0, 1), (B, 0, 1 + late))
    assert rig.referee.seats[B].state == state


@pytest.mark.parametrize(
    ("place", "later", "state"), [(0, 200, FREE), (0, 700, FREE), (0, 800, LOCKED), (1, 200, LOCKED)]
)
def test_a_card_that_was_just_too_late_can_be_jabbed_again_for_nothing(place, later, state):
    rig = racing("6H 7H 8H KC -", "6S KD - - -")
    together(rig, (A, 0, 1), (B, 0, 101), (B, place, 101 + later))
    assert rig.referee.seats[B].state == state and rig.referee.seats[B].slips == (state == LOCKED)


@pytest.mark.parametrize("edges", [(1, 2, 3, 6, 10), (1, 2, 11), (1, 10, 11)])
def test_a_bouncing_contact_is_one_press_and_acts_on_its_first_edge(edges):
    rig = racing("2C,7H,6H KC KD KH QC")
    for start, down in (0, True), (90, False):
        for edge, at in enumerate(edges):
            rig.button(rig.key(A, 0), down ^ (edge % 2 == 1), start + at)
    assert rig.run(4).referee.table.size[0] == 2
    assert rig.run(300).moves == ["a play 0 0"]


def test_each_wrong_press_is_a_step_up_and_each_card_a_step_down():
    rig = racing("KC 2C,3C,4C,5D,6D,7D,6H KH KD QC", "8H JD - - -")
    me, lengths, places = rig.referee.seats[A], [], itertools.cycle((0, 2))
    for cards in 0, 0, 0, 0, 2, 2:
        for _ in range(cards):
            rig.tap(A, 1, then=300)
        moves = rig.tap(A, next(places)).moves
        assert me.state == LOCKED and rig.tap(A, 1).tap(A, 3).moves == moves
        rig.wait_until(lambda: me.state == FREE)
        assert rig.app.now() - me.wrong_at == pytest.approx(me.wait_ms, abs=20)
        lengths.append(me.wait_ms)
        if len(lengths) == 3:
            lay_out(rig, "KC 2C,3C,4C,5D,6D,7D,6H KH KD QC", "8H JD - - -")
    assert lengths == [750, 1500, 3000, 3000, 1500, 750] and me.slips == 6


def test_the_same_wrong_card_is_free_until_the_centre_changes():
    rig = racing("KC 6H - - -", "8H JD - - -")
    me = rig.referee.seats[A]
    assert rig.tap(A, 0).run(800).tap(A, 0).referee.seats[A].state == FREE and me.slips == 1
    assert rig.tap(B, 0).tap(A, 0).referee.seats[A].state == LOCKED


@pytest.mark.parametrize(("role", "place"), [(1, 1), (4, -1), (LEFT, -1)])
def test_an_empty_place_or_a_spare_button_is_answered_and_loses_nothing(role, place):
    rig = racing("6H - KC QC -", rules="four")
    me = together(rig, (A, role, 1), (A, 0, 20)).referee.seats[A]
    assert rig.moves == ["a play 0 0"] and (me.slips, me.wrong_at) == (0, -1)
    assert me.idle_place == place and me.idle_at == time_of(rig, "play 0 0") - 19


def test_a_second_press_does_not_fall_on_the_card_that_the_cursor_has_moved_to():
    rig = racing("6H KC QC - -", rules="four", board="displaypack2").tap(A, RIGHT).tap(A, RIGHT)
    assert rig.cursor(A) == 1 and rig.referee.seats[A].slips == 0


@pytest.mark.parametrize("board", SCHEME_BOARDS)
@pytest.mark.parametrize("rules", ["classic", "four slap stack", "speed", "spoons"])
def test_every_press_at_the_table_gets_an_answer(monkeypatch, rules, board):
    press, stages_seen = Controls.press, set()

    def checked(controls, seat, role, ms):
        referee, me = controls.referee, controls.referee.seats[seat]

        def seen():
            grab = getattr(referee, "reaching", 0)
            return referee.journal.count, controls.cursors[seat], me.ready, me.accused_at, grab

        stage, before = referee.stage, seen()
        press(controls, seat, role, ms)
        stages_seen.add(stage)
        assert stage == stages.PAUSED or seen() != before or ms in (me.idle_at, me.beaten_at)

    monkeypatch.setattr(Controls, "press", checked)
    next(Trial(rules, "child:1+mash:3", "child:2", board, rounds=2).run())
    assert {stages.READY, stages.COUNT, stages.RACE, stages.ENDED} <= stages_seen


def test_with_lock_outs_off_a_wrong_press_is_only_shown():
    rig = racing("KC QC 6H - -", choices={settings.LOCKOUTS[A]: False})
    for place in 0, 1, 0, 1:
        assert rig.tap(A, place).referee.seats[A].state == FREE
    assert rig.tap(A, 2).moves == ["a play 2 0"] and rig.referee.seats[A].wrong_at > 0


def test_handicaps_lift_lock_outs_or_add_a_delay():
    rig = racing("KC 6H 7H KD QC", choices={settings.LOCKOUTS[A]: False, settings.DELAY[A]: 1000})
    assert rig.run(1000).tap(A, 0).tap(A, 1).tap(A, 2).run(800).tap(A, 2).moves == ["a play 1 0"]
    assert rig.run(100).tap(A, 2).moves[-1] == "a play 2 0"


def test_only_the_seat_that_is_out_picks_and_it_can_at_once():
    rig = racing("6H - - - -").tap(A, 0)
    assert rig.referee.stage == stages.PICK
    assert rig.tap(B, LEFT).tap(A, 0).tap(A, RIGHT).moves == ["a play 0 0", "a take 1"]
    assert [seat.slips for seat in rig.referee.seats] == [0, 0]


@pytest.mark.parametrize("board", ["picosystem", "displaypack2"])
def test_a_second_press_on_the_last_card_does_not_pick_a_pile(board):
    rig = racing("6H - - - -", board=board).tap(A, RIGHT).run(100).tap(A, RIGHT)
    assert rig.moves == ["a play 0 0"] and rig.referee.seats[A].slips == 0
    assert rig.run(100).tap(A, RIGHT).moves[-1] == "a take 1"


def test_a_slap_before_the_cue_locks_out_and_the_other_seat_takes():
    rig = racing("6H - - - -", rules="classic slap").tap(A, 0).run(300).tap(A, LEFT)
    assert rig.referee.seats[A].state == LOCKED
    assert rig.until_stage(stages.PICK).tap(B, LEFT).moves[-1] == "b take 1"


def test_nobody_can_hold_up_a_pick_or_a_play():
    rig = racing("6H - - - -")
    pictures = {rig.run(100).glass.picture().tobytes() for _ in range(30)}
    assert len(pictures) <= 2  # the shout of "SPIT!" ends
    assert (
        len({rig.run(2000 if not at else 100).glass.picture().tobytes() for at in range(10)}) == 2
    )  # it blinks
    assert rig.run(5000).moves == [] and rig.run(1500).moves == ["a play 0 0"]
    assert rig.run(13_000).moves[-1] == "a take 0"


def test_a_minute_with_no_press_pauses():
    rig = Rig(start="classic").boot().everyone()
    assert rig.run(59_000).referee.stage != stages.PAUSED
    assert rig.run(1500).referee.stage == stages.PAUSED


def test_a_pause_hides_the_cards_and_ends_when_both_are_ready(board):
    rig = racing("6H KC - - -", board=board).pause(B)
    other_cards = racing("KS QS 2H - -", "2D - - - -", "7C 7D", board=board).pause(B)
    assert rig.glass.picture() == other_cards.glass.picture()
    assert rig.tap(A, RIGHT).run(20_000).referee.stage == stages.PAUSED and not rig.moves
    assert rig.everyone().until_stage(stages.RACE).run(300).press_place(A, 0).moves == ["a play 0 0"]


def test_start_pauses_a_pybadge():
    assert racing("6H KC - - -", board="pybadge").tap(B, PAUSE).referee.stage == stages.PAUSED


def test_with_four_buttons_the_cursor_skips_gaps_and_a_play_falls_back():
    rig = racing("KC - 8H - 4H", board="picosystem", centre="5C 9D")
    assert [rig.tap(A, role).cursor(A) for role in (NEXT, NEXT, NEXT, BACK, BACK)] == [
        2,
        4,
        0,
        4,
        2,
    ]
    assert rig.tap(A, LEFT).moves == ["a play 2 1"] and rig.cursor(A) == 4


@pytest.mark.parametrize(("role", "centre"), [(LEFT, 1), (RIGHT, 0)])
def test_with_four_buttons_left_and_right_are_the_players_own(role, centre):
    rig = racing(IDLE, "6H KC - - -", "5C 7D", board="waveshare13")
    assert rig.tap(B, role).moves == [f"b play 0 {centre}"]


def test_with_two_buttons_one_steps_and_one_plays():
    rig = racing("KC - 8H - QC", board="displaypack2")
    assert rig.tap(A, LEFT).tap(A, RIGHT).moves == ["a play 2 1"]


def test_a_race_and_a_lock_out_across_the_clocks_wrap():
    rig = Rig(start="classic").boot().tap(A, 0).run(59_000).tap(B, 0).until_stage(stages.RACE)
    lay_out(rig, "6H 8H KC - -", "6S KD - - -")
    rig.run(TICKS - rig.ticks() - 101).tap(B, 1).run(39)
    assert rig.ticks() == TICKS - 2
    together(rig, (A, 0, 1), (B, 0, 5)).run(90)
    me = rig.referee.seats[B]
    assert me.free_at - me.wrong_at == 750 and me.state == LOCKED
    assert rig.tap(A, 1).moves == ["a play 0 0", "a play 1 1"]
    assert time_of(rig, "play 1 1") - time_of(rig, "play 0 0") == 195
    assert rig.run(300).referee.seats[B].state == LOCKED and rig.run(225).referee.seats[B].state == FREE


def test_a_release_lost_from_a_full_queue_is_not_a_held_key():
    rig = racing("6H KC - - -")
    for role in LEFT, RIGHT:
        rig.button(rig.key(A, role), True)
    rig.run(20)
    for pins in [{"GP6"}] * 40 + [{"GP7", "GP8"}]:
        rig.down ^= pins
        rig.scanner.scan()
    assert rig.run(2000).referee.stage == stages.RACE


def spooning(board="duel"):
    return Rig(board, "spoons three").boot().everyone().until_stage(stages.RACE)


def test_an_early_grab_in_spoons_costs_a_letter(board):
    rig = spooning(board)
    for _ in range(4 * (rig.scheme.name == "step")):
        rig.tap(B, LEFT)
    assert rig.tap(B, RIGHT).run(300).moves[-1] == "b grab"
    assert list(rig.referee.table.letters) == [0, 1, 0]


def test_a_second_press_in_spoons_does_not_pass_the_card_that_has_just_come():
    rig = spooning().tap(B, 0)
    rig.wait_until(lambda: len(rig.moves) == 3).tap(A, 2).tap(A, 2)
    assert rig.moves.count("a pass 2") == 1 and rig.referee.seats[A].idle_place == 2


def test_pausing_spoons_is_not_a_grab(board):
    rig = spooning(board).pause()
    assert rig.referee.stage == stages.PAUSED and not any(rig.referee.table.letters)


def test_the_card_pressed_in_spoons_is_the_one_passed(board):
    rig = spooning(board)
    card = rig.referee.table.top[2]
    rig.press_place(A, 2).press_place(B, 0).wait_until(
        lambda: any(move.startswith("c pass") for move in rig.moves)
    )
    assert [card_name(card)] in describe(rig.referee.table)["c"]["row"]
