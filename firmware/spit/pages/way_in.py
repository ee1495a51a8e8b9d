"""The way into a match: who are you, whom will you play, which game, how long, and by which rules."""

from __future__ import annotations

from spit import scenes
from spit.catalogue import pictures, words
from spit.games import game_numbered
from spit.pages import LIST, PICTURES, Item, Page, to
from spit.pages.ladder import ladder
from spit.pages.switches import stepper, switch
from spit.play.terms import GUEST, PERSON, PLAYERS, ROBOT_PICTURE
from spit.rules import GAMES, HOUSE_RULES, ONE_DEAL, OPTIONS_OF
from spit.saves import SETUP, players
from spit.settings import (
    EVEN_UP,
    GAME,
    LENGTH,
    LEVELS,
    OPTION,
    OTHERS,
    OUTFIT,
    PLAYER,
    WHO,
    YOUNG,
    picture_of,
    saved_setup,
    seat_player,
    terms_of,
    who_is,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.pages import Action
    from spit.pages.draft import Draft

    Then = Callable[[Draft], Page | None]


def who(draft: Draft, seat: int, then: Then) -> Page:
    """Asks who is at this end. A friend cannot be the player who is choosing."""
    setup, at = draft.setup, 0
    items: list[Item] = []
    for player in range(PLAYERS + 1):
        if seat == draft.seat or player == GUEST or player != PLAYER[draft.seat].of(setup):
            at = len(items) if player == PLAYER[seat].of(setup) else at
            name = words.NAME + 1 + player if player else words.GUEST
            face = pictures.PORTRAIT + picture_of(setup, 1 + player if player else seat)
            items.append(Item(name, to(_picked, draft, seat, player, then), face))
    page = Page(PICTURES, words.WHO_ARE_YOU if seat == draft.seat else words.WHO_IS_YOUR_FRIEND, items)
    page.at, items[at].seat = at, seat
    return page


def _picked(before: Draft, seat: int, player: int, then: Then) -> Page | None:
    """Seats a player, and gives the next page. A guest may be anyone, and so is always asked their age."""
    draft, saves = before.copy(), before.app.saves
    seat_player(draft.setup, seat, player)
    if player and players.has_played(saves, player):
        return then(draft)
    was_a_guest = PLAYER[seat].of(before.setup) == GUEST
    if not (
        player
        and was_a_guest
        and then is not _lesson_game
        and not draft.heir
        and players.guests_have_stars(saves)
    ):
        return _age(draft, seat, then)
    heir = draft.copy()
    heir.heir = player
    OUTFIT[1 + player].choose(heir.setup, OUTFIT[seat].of(draft.setup))
    for guest in range(2):
        OUTFIT[guest].choose(heir.setup, 0)
    items = [
        Item(words.YES_BRING, to(_age, heir, seat, then), pictures.GIFT),
        Item(words.NO, to(_age, draft, seat, then), pictures.PORTRAIT + 1 + player),
    ]
    return Page(PICTURES, words.BRING_YOUR_STARS, items)


def _age(draft: Draft, seat: int, then: Then) -> Page:
    young = YOUNG[who_is(draft.setup, seat)]
    items = [
        Item(words.AGE + age, to(then, draft.but(young, age > 0)), pictures.AGE + age) for age in range(2)
    ]
    page = Page(PICTURES, words.HOW_OLD, items)
    page.picture, page.at = pictures.FACE + who_is(draft.setup, seat), int(young.of(draft.setup))
    return page


def whom(draft: Draft) -> Page:
    other, level = WHO[1 - draft.seat], WHO[1 - draft.seat].of(draft.setup)
    friend = pictures.PORTRAIT + picture_of(draft.setup, who_is(draft.setup, 1 - draft.seat))
    items = [
        Item(words.A_FRIEND, to(who, draft.but(other, PERSON), 1 - draft.seat, _game), friend),
        Item(words.A_COMPUTER, to(_level, draft), pictures.PORTRAIT + ROBOT_PICTURE),
        Item(words.LADDER, to(ladder, draft), pictures.LADDER),
    ]
    return _with_play(draft, draft.page(words.WHO_WITH, items, int(level > 0)))


def _with_play(draft: Draft, page: Page) -> Page:
    """Gives a page a way on that starts the match, with the other choices as they were."""
    page.go = Item(words.PLAY, draft.play)
    return page


def _level(draft: Draft) -> Page:
    other, items = WHO[1 - draft.seat], []
    for level in range(1, LEVELS + 1):
        robot = pictures.PORTRAIT + ROBOT_PICTURE
        items.append(Item(words.LEVEL + level - 1, to(_game, draft.but(other, level)), robot))
        items[-1].stars = [int(star < level) for star in range(LEVELS)]
    at = max(0, other.of(draft.setup) - 1)
    page = draft.page(words.HOW_QUICK, items, at)
    page.at = at
    return page


def games(action: Callable[[int], Action]) -> list[Item]:
    return [Item(words.GAME_NAME + game, action(game), pictures.GAME + game) for game in range(len(GAMES))]


def _game(draft: Draft) -> Page:
    items = games(lambda game: to(_rules if ONE_DEAL[game] else _length, draft.but(GAME, game)))
    return _with_play(draft, draft.page(words.WHICH_GAME, items, GAME.of(draft.setup)))


def _length(draft: Draft) -> Page:
    game, items, lengths = game_numbered(GAME.of(draft.setup)), [], sorted(LENGTH.values)[1:] + [0]
    for at, rounds in enumerate(lengths):
        label = words.LENGTHS + LENGTH.values.index(rounds)
        items.append(Item(label, to(_rules, draft.but(LENGTH, rounds)), pictures.LENGTH + at))
        minutes = min(game.match_minutes, max(1, (rounds * game.round_seconds + 30) // 60))
        items[-1].note = words.MINUTES, str(minutes if rounds else game.match_minutes)
    return _with_play(draft, draft.page(words.HOW_LONG, items, lengths.index(LENGTH.of(draft.setup))))


def _rules(draft: Draft) -> Page:
    setup, game, items = draft.setup, GAME.of(draft.setup), []
    for at, option in enumerate(OPTION):
        if OPTIONS_OF[game] & HOUSE_RULES[at]:
            items.append(switch(setup, option, words.HOUSE_RULE + at, words.HOUSE_RULE_IS + at))
    if game_numbered(game).side_seats:
        items.append(stepper(setup, OTHERS, words.OTHERS, words.LEVEL))
    evened = terms_of(setup).even_up
    items.append(Item(words.EVEN_UP, to(EVEN_UP.choose, setup, not evened)))
    items[-1].value, items[-1].note = evened, words.EVEN_UP_IS
    page = Page(LIST, words.HOUSE_RULES, items)
    page.picture = pictures.FACE + terms_of(setup).picture(draft.seat)
    return _with_play(draft, page)


def learn(draft: Draft) -> Page:
    """Asks who is learning, so that they learn with the cards that they will see."""
    return who(draft, draft.seat, _lesson_game)


def _lesson_game(draft: Draft) -> Page:
    page = draft.page(words.WHICH_GAME, games(lambda game: to(_lesson, draft.but(GAME, game))), 0)
    page.at = 0
    return page


def _lesson(draft: Draft) -> None:
    """Starts the lesson. Of the draft, only the learner's age is saved."""
    setup, young = saved_setup(draft.app.saves), YOUNG[who_is(draft.setup, draft.seat)]
    young.choose(setup, young.of(draft.setup))
    draft.app.saves.put({SETUP: bytes(setup)})
    draft.app.go(scenes.LESSON, (draft.seat, terms_of(draft.setup)))


def first_lesson(draft: Draft) -> None:
    """Starts a newcomer's lesson, and saves the face that they have picked."""
    draft.app.saves.put({SETUP: bytes(draft.setup)})
    _lesson(draft)
