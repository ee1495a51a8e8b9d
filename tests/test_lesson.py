"""The lesson, through the real loop, by someone who goes by its pictures alone."""

import pytest
from PIL import ImageChops

from learner import Learner
from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.catalogue.pictures import KEYCAP
from spit.play import stages
from spit.play.roles import LEFT, RIGHT, A, B
from spit.rules.cards import card_name
from spit.rules.race import CENTRE, STOCK
from spit.rules.table import FINISHED
from spit.saves import MATCH

PLAYS = {
    words.TELL_SPIT_A_CARD,
    words.TELL_ONE_UP,
    words.TELL_ONE_DOWN,
    words.TELL_NOTHING_FITS,
    words.TELL_ROUND_THE_CORNER,
    words.TELL_NO_CARDS_WINS,
}
POINTS = {
    "classic": PLAYS | {words.TELL_GO_OUT, words.TELL_TAKE_THE_THIN, words.TELL_YOU_HAVE_FEWER},
    "four": PLAYS | {words.TELL_GO_OUT, words.TELL_THEY_GET_BOTH},
    "speed": PLAYS,
    "spoons": {
        words.TELL_FOUR_ALIKE,
        words.TELL_PASS_THE_ODD,
        words.TELL_GRAB,
        words.TELL_A_LETTER,
        words.TELL_WATCH,
        words.TELL_FEWEST_WINS,
    },
}
ALONE = {settings.WHO[1]: 1}


def captions(learner):
    return {instruction[0] for instruction in learner.seen}


def cards(learner):
    return [card_name(each) for each in learner.instruction if each < 52]


def finish(learner):
    """Returns the last deal's table."""
    tables, paused = [], []

    def look():
        tables.append(learner.referee.table)
        paused.append(learner.is_paused())

    assert learner.follow_to(None, look).showing == "Title" and any(paused)
    return tables[-1]


@pytest.mark.parametrize("game", POINTS)
def test_following_the_hand_wins_and_meets_every_point(board, game):
    learner = Learner(board, game, B if game in ("four", "spoons") else A)
    chooses = game != "spoons" and learner.scheme.name != "step"
    table = finish(learner)
    assert table.phase == FINISHED and table.winner == A
    assert captions(learner) >= POINTS[game]
    assert captions(learner) & {words.TELL_HOLD_TO_PAUSE, words.TELL_PAUSE}
    assert (words.TELL_CHOOSE_A_PILE in captions(learner)) == chooses
    assert not learner.follower.records and not learner.saves().get(MATCH)


def test_the_words_that_follow_a_learners_name_are_not_left_under_the_hand():
    lanes = []
    for who in "Guest", "Fox":
        rig = Rig(setup={}).boot().menu().choose("Learn", who, "Grown-up", "Classic")
        layout = rig.wait_until(lambda rig=rig: rig.app.now() > 2200).app.panel.layout
        lanes.append(rig.picture(A).crop((layout.width // 4, layout.lane_y, layout.width, layout.row_y)))
    assert lanes[0].tobytes() == lanes[1].tobytes()


@pytest.mark.parametrize("game", ["classic", "spoons"])
def test_it_can_be_learnt_holding_the_device_alone(game):
    learner = Learner("pybadge", game, setup=ALONE)
    assert learner.scheme.name == "solo" and finish(learner).winner == A


def test_with_slap_four_has_the_thin_pile_too():
    learner = Learner("duel", "four", setup={settings.OPTION[0]: True})
    assert finish(learner).winner == A and {
        words.TELL_TAKE_THE_THIN,
        words.TELL_YOU_HAVE_FEWER,
    } <= captions(learner)


def test_the_buttons_shown_are_those_at_the_learners_end():
    learner = Learner("displaypack2", seat=B).follow_to(words.TELL_ONE_UP)
    assert learner.board.buttons[learner.instruction[-1] - KEYCAP - 4].name == "Y"


@pytest.mark.parametrize(("name", "role"), [("duel", 0), ("picosystem", LEFT), ("displaypack2", RIGHT)])
def test_a_wrong_card_is_shown_beside_the_pile_and_then_what_would_fit(name, role):
    learner = Learner(name).follow_to(words.TELL_ONE_UP).tap(A, role)
    assert learner.caption == words.TELL_NO_FIT and cards(learner) == ["4C", "2C"]
    assert cards(learner.run(2000)) == ["3C", "4C", "5C"]
    assert learner.run(2000).caption == words.TELL_ONE_UP and learner.referee.seats[A].plays == 0


@pytest.mark.parametrize("name", ["duel", "picosystem", "displaypack2"])
def test_the_thick_pile_is_explained_and_the_learner_picks_again(name):
    learner = Learner(name).follow_to(words.TELL_TAKE_THE_THIN)
    table = learner.referee.table
    thin, thick = table.size[CENTRE + 1], table.size[CENTRE]
    assert learner.tap(A, LEFT).caption == words.TELL_TOO_MANY and learner.referee.stage == stages.PICK
    assert (
        learner.tap(A, RIGHT).caption == words.TELL_YOU_HAVE_FEWER and table.size[STOCK] == thin < thick / 4
    )


@pytest.mark.parametrize("name", ["duel", "picosystem"])
def test_the_hand_puts_a_card_that_fits_both_piles_on_the_right(name):
    learner = Learner(name).follow_to(words.TELL_CHOOSE_A_PILE)
    while learner.caption == words.TELL_CHOOSE_A_PILE:
        learner.follow()
    assert card_name(learner.referee.table.top[CENTRE + 1]) == "7H"


def test_spoons_answers_a_king_passed_and_an_early_grab():
    learner = Learner("duel", "spoons").follow_to(words.TELL_PASS_THE_ODD)
    assert learner.tap(A, 0).caption == words.TELL_KEEP_THESE and cards(learner) == ["KH", "KS", "KC"]
    assert learner.tap(A, RIGHT).caption == words.TELL_TOO_SOON and learner.referee.table.letters[A] == 0


@pytest.mark.parametrize(
    ("name", "game"), [("duel", "classic"), ("pybadge", "spoons"), ("picosystem", "four")]
)
def test_pressing_at_random_cannot_spoil_it(name, game):
    learner = Learner(name, game)
    roles = list(learner.scheme.intents)
    for _ in range(1500):
        if learner.showing == "Lesson":
            table = learner.referee.table
            learner.tap(A, learner.noise.choice(roles), then=learner.noise.choice((20, 400)))
    assert learner.showing != "Lesson" and table.winner == A


def test_left_alone_it_pauses_and_goes_on_from_the_same_card():
    learner = Learner().follow_to(words.TELL_ONE_DOWN)
    before = learner.glass.picture().crop((0, 0, 240, 120))
    assert learner.run(400_000).showing == "Lesson" and learner.is_paused()
    learner.tap(A, RIGHT, then=500).follow_to(words.TELL_ONE_DOWN)  # the first press only wakes the panel
    assert ImageChops.difference(before, learner.glass.picture().crop((0, 0, 240, 120))).getbbox() is None


def test_someone_who_cannot_pause_still_gets_the_trophy():
    learner = Learner("duel", "speed").follow_to(words.TELL_HOLD_TO_PAUSE)
    learner.tones.clear()
    learner.wait_until(lambda: any(learner.tones), step_ms=100)  # the fanfare
    assert learner.run(1000).showing == "Lesson" and learner.run(3000).showing == "Title"


@pytest.mark.parametrize("seat", [A, B])
def test_it_can_be_paused_and_left_but_not_given_up(board, seat):
    learner = Learner(board, seat=seat).follow_to(words.TELL_ONE_UP).pause()
    assert learner.is_paused() and words.GIVE_UP not in learner.offers()
    assert learner.choose(words.LEAVE_FOR_NOW).showing == "Title"


def test_the_hand_is_over_its_card_and_leaves_no_trace(board):
    learner = Learner(board).follow_to(words.TELL_ONE_UP)
    layout, turn = learner.app.panel.layout, learner.app.seating.turn

    def white_in_the_lane():
        picture = learner.glass.picture().rotate(90 * turn, expand=True)
        lane = picture.crop((0, layout.lane_y, layout.width, layout.row_y))
        return lane.getchannel("B").point(lambda v: v > 240).getbbox()

    left, _, right, _ = white_in_the_lane()
    assert left < layout.row_x(1) + layout.card_w // 2 < right
    while learner.caption == words.TELL_ONE_UP:
        learner.follow()
    assert white_in_the_lane() is None


def test_every_buttons_picture_fits_the_lane(handheld, board):
    panel = handheld(board).app.panel
    assert panel.find(KEYCAP)[4] <= panel.layout.row_y - panel.layout.lane_y
