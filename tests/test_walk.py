"""A seeded walk over the pages, with power cuts: every finished match counts once, for those who played it.

The walker keeps its own books, and after every step the saves have to agree with them. In both, a player is
0 or 1 for the guest at that end, or else 1 more than their number. Against computers the guests are one.
"""

import itertools
import random
from collections import Counter

import pytest

from host_tools.simulator import driver
from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.pages import QUESTION
from spit.play.roles import RIGHT
from spit.play.terms import FIRST_OPPONENT, OPPONENTS, Terms
from spit.rules import GAMES
from spit.saves import LADDERS, MATCH, pairs
from spit.saves.kept import kept_match
from spit.saves.scores import BLUE_GUEST, ladder_of, scores_in

WHO = range(8)
LIKING = {  # any other choice has 1
    words.HARDWARE_TEST: 0,
    words.LEARN: 0.2,
    words.SETTINGS: 0.3,
    words.SCORES: 0.2,
    words.HELP: 0.3,
    words.BACK: 0.5,
    words.PLAY: 2,
    words.MENU: 3,
    words.CARRY_ON: 3,
    words.HOME: 3,
    words.CLEAR: 5,
    words.YES_CLEAR: 5,
    words.YES_BRING: 3,
    words.YES_GIVE_UP: 5,
    words.YES_DROP_IT: 3,
    words.A_FRIEND: 2,
    words.LADDER: 2,
    words.GAME_NAME + 2: 3,
    words.NAME + 2: 4,
    words.NAME + 3: 4,
    words.GUEST: 3,
}


def books_in(saves):
    """Counts by (who, what, against whom, "won" or "lost"). A computer is its level, and any person 0."""
    books, pair = Counter(), Terms(0, 0)
    for who, game in itertools.product(WHO, range(len(GAMES))):
        scores = scores_in(saves, game, max(0, who - 1))
        for level in range(1 if who == 1 else 6):
            at = BLUE_GUEST if who == 1 else 2 * level
            books[who, game, level, "won"], books[who, game, level, "lost"] = scores[at : at + 2]
    for who in set(WHO) - {1}:
        for rung, stars in enumerate(ladder_of(saves, max(0, who - 1))[:OPPONENTS]):
            books[who, "ladder", FIRST_OPPONENT + rung, "won"] = stars & 1
    for a, b in itertools.combinations(WHO[2:], 2):
        pair.players = a - 1, b - 1
        books[a, "rivals", b, "won"], books[b, "rivals", a, "won"] = pairs.head_to_head(saves, pair)
    return +books


def with_match(books, terms, referee):
    """`terms` are those that it began with, and the `referee` is the one that saw its end."""
    books, winners, people = books.copy(), referee.winners(), terms.people()
    for seat in people if winners else ():
        who, level = terms.who(seat), terms.levels[1 - seat]
        who *= who > 1 or not level
        if level and seat in winners and not referee.seats[seat].own_plays:
            continue
        if terms.opponent:
            books[who, "ladder", level, "won"] |= seat in winners
            continue
        books[who, terms.game, level, "won" if seat in winners else "lost"] += 1
        if not level and winners == [seat] and all(terms.players):
            books[who, "rivals", terms.who(1 - seat), "won"] += 1
    return +books


def without(books, who):
    return Counter({key: n for key, n in books.items() if key[0] != who and key[1:3] != ("rivals", who)})


def inherited_by(books, heir):
    return Counter({(heir, *key[1:]) if key[2] and not key[0] else key: n for key, n in books.items()})


def players_of(terms):
    return terms.game, terms.levels, [terms.who(seat) for seat in terms.people()]


class Walker(Rig):
    def __init__(self, board, seed):
        super().__init__(board, seed=seed, setup={settings.LENGTH: 1})
        self.luck, self.met = random.Random(seed), Counter()
        self.books = books_in(self.keep({LADDERS: b"\1"}).boot().saves())
        self.begun = self.last_referee = None  # of the match that is in play or kept
        self.picked = self.heir = 0

    def step(self):
        boots, word = self.boots, None
        if self.luck.random() < 0.15:  # in the middle of any write that this step makes
            self.nvm.cut_after = self.luck.randrange(100)
        if self.luck.random() < 0.03:
            self.cut_power()
        elif self.scene.dialogue:
            word = self._pick()
        elif self.showing == "Match":
            self._play(boots)
        else:
            self.pause()
        self.nvm.cut_after = None
        if self.boots > boots:
            self.met["cut"] += 1
            self.run(100).cut_power()  # as a button that was down has opened the hardware test
        self._check(word, self.boots > boots)

    def _pick(self):
        seat = self.luck.choice([end.seat for end in self.scene.dialogue.ends])
        page = self.raw_page(seat)
        if not (offers := self.offers(seat)):
            self.run(1500)  # a trophy
            return None
        (word,) = self.luck.choices(offers, [LIKING.get(each, 1) for each in offers])
        self.run(driver.READING_MS if page.kind == QUESTION else driver.SETTLE_MS)
        for role, _ in driver.presses_to(self, word, seat):
            self.tap(seat, role)
        self.picked = word - words.NAME if word - words.NAME in WHO else self.picked
        self.heir = self.picked if word == words.YES_BRING else self.heir
        return word

    def _play(self, boots):
        referee = self.referee
        for _ in range(self.luck.choice([0, 15, 15, 400])):
            if self.boots > boots or self.showing != "Match" or self.is_paused():
                return
            if referee.is_decided() and self.luck.random() < 0.05:
                self.cut_power()
                return
            seat = self.luck.choice(referee.terms.people())
            choices = referee.seats[seat].choices if referee.takes_cards() else 0
            if place := choices and choices.bit_length():
                self.press_place(seat, place - 1 if place <= referee.table.places else RIGHT)
            elif not referee.takes_cards():
                self.tap(seat, RIGHT)
            self.run(150)
        if self.boots == boots and self.showing == "Match":
            self.app.look_away()
            self.run(100)

    def _check(self, word, was_cut):
        saves, books = self.saves(), self.books
        is_kept, allowed = bool(saves.get(MATCH)), [books]
        referee = self.referee if self.showing == "Match" else None
        is_new = word in (words.PLAY, words.PLAY_AGAIN, words.YES_DROP_IT, words.YES_EVEN_IT, words.NO)
        if self.begun and not is_kept and self.last_referee and self.last_referee.is_decided():
            allowed, self.begun = [with_match(books, self.begun, self.last_referee)], None
            self.met["given up" if self.last_referee.conceded >= 0 else "played out"] += 1
        elif word == words.YES_CLEAR:
            allowed = [without(books, self.picked)] + [books] * was_cut
            if self.begun and self.picked in players_of(self.begun)[2] and not (was_cut and is_kept):
                self.begun = None
            self.met["cleared"] += 1
        elif is_new and (referee is not self.last_referee if referee else was_cut and is_kept):
            allowed += [inherited_by(books, self.heir)] * bool(self.heir)
            assert not self.begun or word == words.YES_DROP_IT or was_cut
            self.met["dropped"] += bool(self.begun)
            self.begun = referee.terms if referee else kept_match(saves).terms
        elif is_new and was_cut:  # perhaps between the write that makes way and the match's own
            allowed += [inherited_by(books, self.heir)] * bool(self.heir)
            self.begun = None if word == words.YES_DROP_IT else self.begun
        elif word == words.CARRY_ON and referee:
            assert players_of(referee.terms) == players_of(self.begun)
            self.met["carried on"] += 1
        self.books = books_in(saves)
        assert self.books in allowed and is_kept == bool(self.begun)
        self.last_referee = referee


@pytest.mark.parametrize(("name", "seed"), [("duel", 1), ("pybadge", 3), ("picosystem", 3)])
def test_every_finished_match_counts_once_for_those_who_played_it(name, seed):
    walker = Walker(name, seed)
    for _ in range(250):
        walker.step()
    assert len(+walker.met) == 6, walker.met
