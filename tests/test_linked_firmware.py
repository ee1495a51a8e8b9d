"""The linked firmware beside its source: the same pixels, log, tones and saves, and the same crashes."""

import gzip
import os
import random
import re
import subprocess
import sys
from inspect import isfunction
from pathlib import Path

import pytest

import tour
from host_tools.boards import own
from host_tools.packing import building, payload
from host_tools.packing.linking import overlays
from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.play.roles import LEFT, RIGHT
from spit.rules import GAMES
from twins import Twins

CRASH = re.compile(r'@spit crash File "(.+)", line (\d+), in (\S+)')
HOSTS_ONLY = rb"[ .](targets|saying|doing|touched|look_away|unwatched|show_winners)[(\n]"


def test_the_tour_of_every_screen_is_alike(monkeypatch):
    monkeypatch.setattr(tour, "Rig", Twins)
    assert len(list(tour.tour("duel"))) > 20


@pytest.mark.parametrize("game", range(len(GAMES)), ids=GAMES)
def test_each_game_is_alike_with_its_lesson_a_computer_and_every_option(game):
    chosen = {settings.GAME: game, settings.WHO[1]: 4, settings.EVEN_UP: True, settings.LENGTH: 1}
    rig = Twins(setup=chosen | dict.fromkeys(settings.OPTION, True))
    rig.battery_mv = 3300
    rig.boot().menu().choose(words.LEARN, words.GUEST, words.AGE, words.GAME_NAME + game)
    for role in 0, 1, 2, 3, 4, LEFT, RIGHT, 0, 1:
        rig.tap(0, role, then=1500)
    rig.leave().run(500).everyone().play_out().run(4000).run(95_000).tap(0, LEFT, then=500)
    assert rig.logged("rec note winner")


@pytest.mark.parametrize("board", ["pybadge", "waveshare13"])
def test_mashing_is_alike_with_other_parts_and_controls(board):
    rig, luck, seen = Twins(board, setup={}), random.Random(3), set()
    rig.boot().everyone()
    for _ in range(200):
        key = luck.randrange(len(rig.board.buttons))
        rig.button(key, True)
        rig.button(key, False, 40)
        rig.run(luck.choice([60, 900, 4200]))  # the last outlasts any lock-out
        seen.add(hash(rig.glass.memory.tobytes()))
    assert len(seen) > 60


def test_a_makers_board_and_settings_are_alike():
    name = own.adopt(Path(__file__).parents[1] / "docs/st7735.py")
    try:
        rig = Twins(name, "speed", SPIT_SWAP="GP2 GP3", SPIT_SWAP_RED_BLUE=1)
        assert rig.boot().play_until(lambda: len(rig.moves) > 8).twin.logged("ready")
        assert Twins(name, SPIT_MOVE="GP2 GP99").run(1000).twin.logged("problem")
    finally:
        del own.OWN[name]


ODD_BOARDS = {
    "a loop and a helper": "    _found = ()\n    for _at, _role in enumerate((LEFT, RIGHT) * 2):\n"
    "        _found += (_button(_at, _role),)\n    buttons = _found\n",
    "computed names": "    buttons = tuple(map(_button, range(4), (LEFT, RIGHT) * 2))\n"
    "    def __init__(self):\n        super().__init__()\n"
    "        setattr(self, 'pie' + 'zo', 'GP{}'.format(26))\n",
}


@pytest.mark.parametrize("how", ODD_BOARDS)
def test_a_board_file_may_work_out_its_fields(how, tmp_path):
    example = (Path(__file__).parents[1] / "docs/st7735.py").read_text().partition("    buttons = ")[0]
    helper = "def _button(at, role):\n    return Button(f'GP{2 + at}', 'x', (A, B)[at // 2], role, UNUSED, "
    helper += "(-9, 9, 9, -9)[at], 38 - 76 * (at // 2))\n"
    (tmp_path / "odd.py").write_text(example.replace("class ", helper + "class ") + ODD_BOARDS[how])
    name = own.adopt(tmp_path / "odd.py")
    try:
        rig = Twins(name, "speed")
        assert rig.boot().play_until(lambda: len(rig.moves) > 8).twin.logged("ready")
    finally:
        del own.OWN[name]


def test_a_pause_frees_the_view_and_the_results_hold_none_of_the_table():
    rig = Twins(setup={settings.WHO[1]: 4, settings.EVEN_UP: True}).boot().everyone().run(500)
    files = dict(rig.twin.importer.modules)
    assert vars(files["spit.view"]) and vars(files["spit.rival"])
    rig.pause(0)
    assert not vars(files["spit.view"]) and vars(files["spit.table"])
    rig.choose(words.GIVE_UP, words.YES_GIVE_UP).run(4000)
    assert rig.logged("rec note winner") and not vars(files["spit.table"])


def test_a_match_loads_few_files_and_a_board_has_nothing_that_only_hosts_use():
    rig = Twins(setup={}).boot().everyone().run(500).twin
    assert rig.follower.records and len(rig.importer.modules) <= 11
    everything = b"".join(rig.drive[name] for name in rig.drive if name.endswith(".py"))
    everything += gzip.decompress(rig.drive["spit/linked.gz"])  # which has the names that were changed
    assert b" open_scene\n" in everything and b"notation.py" not in everything
    assert not re.search(HOSTS_ONLY, everything)


def test_no_file_that_is_kept_holds_on_to_one_that_was_freed():
    rig = (
        Twins(setup={})
        .boot()
        .menu()
        .choose(words.LEARN, words.GUEST, words.AGE, words.GAME_NAME)
        .leave()
        .everyone()
        .give_up()
    )
    for _ in "the result", "the title":
        modules = rig.run(4000).twin.importer.modules
        held = [thing for module in modules.values() for thing in vars(module).values() if isfunction(thing)]
        held = [thing for thing in held if thing.__module__.startswith("spit.")]
        assert held and all(
            any(thing.__globals__ is vars(each) for each in modules.values()) for thing in held
        )
        rig.tap(0, LEFT)


def test_the_overlays_name_real_modules():
    names = [name for names in overlays.TOGETHER.values() for name in names]
    paths = {path.removesuffix(".py").removesuffix("/__init__") for path in payload.sources("duel")}
    assert {"spit/" + name.replace(".", "/") for name in names} <= paths


def test_a_build_does_not_depend_on_the_order_of_sets():
    script = "from host_tools.packing import payload as p, building as b; import zlib\n"
    script += "python = {name: path.read_bytes() for name, path in p.sources('duel').items()}\n"
    script += "print(zlib.crc32(repr(b.built(python)).encode()))"
    runs = [os.environ | {"PYTHONHASHSEED": seed} for seed in "12"]
    assert len({subprocess.check_output([sys.executable, "-c", script], env=each) for each in runs}) == 1


def frames(rig):
    """Those in the firmware, with each line and function."""
    found = [CRASH.match(line) for line in rig.logged("crash")]
    return [hit.groups() for hit in found if hit and hit[1].startswith("spit/")]


@pytest.mark.parametrize(
    ("path", "line", "fault"),
    [
        ("scenes/table.py", b"view.update(now)\n", b"view.update(1 // 0)\n"),
        ("sound.py", b"self.muted = self.quiet = ", b"self.muted = self.muted or "),
        ("config.py", b"    name = min(", b"    name = int('x') or min("),  # before there is a panel
    ],
)
def test_a_crash_is_logged_with_the_files_lines_and_names_of_the_source(path, line, fault):
    plain, linked = Rig(start="classic"), Rig(start="classic")
    assert line in plain.drive[f"spit/{path}"]
    plain.drive[f"spit/{path}"] = plain.drive[f"spit/{path}"].replace(line, fault)
    plain.origins = {name: Path("/", "a long café path " * 9, name) for name in plain.origins}
    linked.drive, linked.origins = building.linked(plain.drive), {}
    # A board names the compiled files, and ends each line with a carriage return too.
    as_compiled = b"""import traceback
def as_compiled(fault, as_source=traceback.format_exception):
    return [line.replace('.py"', '.mpy"').replace("\\n", "\\r\\n") for line in as_source(fault)]
traceback.format_exception = as_compiled
"""
    linked.drive["code.py"] = as_compiled + linked.drive["code.py"]
    for rig in plain, linked:
        rig.may_crash = True
        rig.run(1000)
    assert frames(linked) == frames(plain) and frames(plain)[-1][0] == f"spit/{path}"
    assert linked.logged("crash")[-1] == plain.logged("crash")[-1]
