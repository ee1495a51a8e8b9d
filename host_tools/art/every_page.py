"""Finds every page, by choosing everything on a device that has no screen and has been much played."""

import copy
import functools
from collections.abc import Callable, Iterator, Mapping
from struct import pack
from types import SimpleNamespace
from typing import Any

from spit import settings
from spit.games import game_numbered
from spit.ladder import LADDER
from spit.pages import Page, menu, pause, result, title
from spit.play.outcome import Outcome
from spit.play.schemes import DIRECT
from spit.play.terms import FIRST_OPPONENT, OPPONENTS
from spit.rules import GAMES
from spit.saves import LADDERS, SETUP, Saves, match, scores

Shown = tuple[Page, bool]  # and whether it may have to share the screen with the other end's
Choices = Mapping[settings.Setting, object]

_FOX_AND_BUNNY: Choices = {settings.PLAYER[0]: 1, settings.PLAYER[1]: 6}
_EVERY_RULE: Choices = {**dict.fromkeys(settings.OPTION, True), settings.LENGTH: 10, settings.EVEN_UP: True}
_SETUPS: list[Choices] = [
    {settings.YOUNG[0]: True, settings.HINTS[2]: True, settings.PLAYER[1]: 1},
    *({**_FOX_AND_BUNNY, **_EVERY_RULE, settings.GAME: game} for game in range(len(GAMES))),
    {settings.PLAYER[1]: 6, settings.YOUNG[7]: True, settings.OPTION[0]: True},
    *({settings.WHO[1]: 5, settings.GAME: at} for at in range(len(GAMES)) if game_numbered(at).side_seats),
    *({settings.WHO[1]: 1, settings.OPPONENT: FIRST_OPPONENT + opponent} for opponent in range(OPPONENTS)),
]


@functools.cache
def pages() -> list[Shown]:
    """Every page, except any that says nothing that an earlier one has not."""
    seen: set[object] = set()
    found: list[Shown] = []

    def visit(make: Callable[[], object], shared: bool) -> bool:
        page = make()
        if isinstance(page, Page) and (news := {(shared, each) for each in _sayings(page)} - seen):
            seen.update(news)
            found.append((page, shared))
            for action in [item.action for item in (*page.items, page.go) if item and item.action]:
                for _ in range(len(settings.DELAY[0].values)):  # which has the most values to step through
                    if visit(action, shared):
                        break
                    visit(make, shared)
        return isinstance(page, Page)

    for first, shared in _first_pages():
        visit(first, shared)
    return found


def _sayings(page: Page) -> Iterator[object]:
    yield page.kind, page.title, len(page.lines), len(page.items), page.go and page.go.label
    yield from page.lines
    for item in (*page.cast, *page.items):
        yield page.kind, item.label, item.note, item.value


def _first_pages() -> Iterator[tuple[Callable[[], Page], bool]]:
    for first in title.welcome, title.unreadable:
        yield functools.partial(first, _app({}), 0), True
    for fault, is_old in ("read-only", False), ("missing", False), ("", True):
        app = _app({})
        app.saves.spare_fault, app.saves.from_old_copy = fault, is_old
        yield functools.partial(title.title, app, 0), True
        yield functools.partial(title.welcome, app, 0), True
    for choices in _SETUPS:
        app, kept = _app(choices), _app(choices)
        terms = settings.terms_of(settings.saved_setup(app.saves))
        game = game_numbered(terms.game)
        table = game.new_table(terms, 0)
        table.open_pack()
        referee = game.new_match(table, terms, DIRECT, [0, 0], rounds=47).referee
        shared = len(terms.people()) > 1
        for at_rest in True, False:
            match.save(kept.saves, referee, at_rest)
            yield functools.partial(title.title, _unchanged(kept), 0), True
        yield functools.partial(pause.pause, app, 0, copy.copy(referee)), shared
        played = _app({each: choices[each] for each in choices if each is not settings.EVEN_UP})
        for outcome in _outcomes(Outcome(referee)):
            for ending in result.result, result.first:
                yield functools.partial(ending, played, 0, outcome), shared
        if not terms.opponent:
            yield functools.partial(title.title, app, 0), True
            yield functools.partial(menu.menu, _unchanged(kept), 0), False


def _unchanged(app: SimpleNamespace) -> Any:  # noqa: ANN401
    """A copy on which nothing that is chosen can drop the kept match or clear a player."""
    app, saves = copy.copy(app), copy.copy(app.saves)
    kept, app.saves = {section: saves.get(section) for section in range(256)}, saves
    saves.get, saves.put = kept.get, lambda new: kept.update({SETUP: new.get(SETUP, kept[SETUP])})
    return app


def _outcomes(usual: Outcome) -> Iterator[Outcome]:
    """Each way of ending, and each thing to be proud of."""
    feats = [(48, 400, 0, 1, plays, run) for plays, run in ((0, 0), (1, 1), (48, 1), (48, 12))]
    changes: list[Mapping[str, object]] = [
        {"one_sided": True},
        *({"winners": [seat]} for seat in range(len(usual.scores))),
        {"winners": []},
        {"winners": [1], "figures": [feats[0], feats[1]]},
        *({"conceded": seat, "winners": [1 - seat]} for seat in range(2)),
        *({"tie_break": way} for way in (1, 2)),
        *({"earned": [1 << bit, 0]} for bit in range(scores.IDLE.bit_length())),
        *({"figures": [feat, feats[1]]} for feat in (*feats, (48, 400, 12, 1, 1, 1), (48, 400, 0, 0, 48, 1))),
        {"figures": [feats[1], (48, 900, 0, 1, 1, 1)]},
    ]
    for change in changes:
        outcome = copy.copy(usual)
        vars(outcome).update({"winners": [0], "tie_break": 0, "figures": [feats[1]] * 2, **change})
        yield outcome


def _app(choices: Choices) -> Any:  # noqa: ANN401
    """A stand-in for the app. Its first player and its guests have done everything, and the rest nothing."""
    setup = settings.setup_from(b"")
    for setting, value in choices.items():
        setting.choose(setup, value)
    stars = pack(scores.LADDER_FORMAT, *[7] * OPPONENTS, *[each.par_seconds for each in LADDER])
    sections = {SETUP: bytes(setup), LADDERS: stars, LADDERS + 1: stars}
    for game in range(len(GAMES)):
        sections[scores.section_of(game, 1)] = scores.packed_scores([48] * 12 + [108_000, 480, 0, 0], 1)
    saves = Saves(bytearray(b"\xff" * 4096), True, memoryview(bytearray(4096)))  # type: ignore[arg-type]
    saves.put(sections)

    def nothing(*_: object) -> None:
        pass

    device = SimpleNamespace(tone=nothing, battery=lambda: 0 if settings.YOUNG[0] in choices else 3)
    device.board = SimpleNamespace(touch=False)
    return SimpleNamespace(
        saves=saves,
        device=device,
        sound=SimpleNamespace(muted=False, quiet=False),
        visiting=False,
        go=nothing,
        light=nothing,
        now=int,
        idle_ms=int,
    )
