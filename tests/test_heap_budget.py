"""The heap, summed from the compiled files. Only `spit bench` sees data grow, or the heap break up."""

import json
from collections import Counter
from pathlib import Path

import pytest

from host_tools.workshop.bench import heap
from spit import settings
from spit.catalogue import words
from spit.rules import GAMES
from twins import Twins
from weighing import FULLEST_SAVES_BYTES, Scales

EARLIER = Path(__file__).with_name("heap.json")
BUDGETS = {"a two-player match": heap.MATCH_KB, "everything": heap.EVERYTHING_KB}


def a_match(scales):
    """It is reached through the menus, and has shown its result before."""
    rig = Twins(setup={}).boot().menu().choose(words.BACK).everyone().run(200)
    playing = set(rig.twin.importer.modules)
    rig.give_up().run(4000)
    ever = {*rig.ever_loaded(), "spit.power_on", "spit.boards", "spit.boards.duel_"}
    return scales.weigh({*playing, "spit.scores"}, ever)  # which is loaded at its last card


def everything(scales):
    """The heaviest of each game's lesson, and its match with every option, with all names and saves."""
    loads = set()
    for game in range(len(GAMES)):
        chosen = {settings.GAME: game, settings.WHO[1]: 5, settings.EVEN_UP: True}
        rig = Twins(setup=chosen | dict.fromkeys(settings.OPTION, True)).boot().menu()
        rig.choose(words.LEARN, words.GUEST, words.AGE, words.GAME_NAME + game).leave().everyone().run(
            200
        ).give_up().run(200)
        loads |= rig.loaded
    loads |= {each | {"spit.scores"} for each in loads if "spit.rival" in each}  # as at a last card
    heaviest = max((scales.weigh(each, scales.files()) for each in loads), key=Counter.total)
    return heaviest + Counter(saves=FULLEST_SAVES_BYTES)


@pytest.fixture(scope="module")
def weights():
    scales = Scales("duel")
    found = {"a two-player match": a_match(scales), "everything": everything(scales)}
    if not EARLIER.exists():
        EARLIER.write_text(json.dumps(found, indent=1, sort_keys=True) + "\n")
    return found


def complaint(what, now, earlier):
    over = now.total() - 1024 * BUDGETS[what]
    growth = sorted(((size - earlier.get(name, 0), name) for name, size in now.items()), reverse=True)
    grew = ", ".join(f"{name} by {more}" for more, name in growth[:10] if more > 0)
    return f"{what} is {over} bytes over {BUDGETS[what]} KB. These grew: {grew}" if over > 0 else ""


@pytest.mark.parametrize("what", BUDGETS)
def test_it_fits_its_budget(weights, what):
    assert complaint(what, weights[what], json.loads(EARLIER.read_text())[what]) == ""


def test_growth_is_caught_and_named(weights):
    now = weights["everything"]
    assert now["app.py"] > 500
    grown = now + type(now)({"app.py": 40_000})
    assert complaint("everything", grown, now).endswith("These grew: app.py by 40000")
