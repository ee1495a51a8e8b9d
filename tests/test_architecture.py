import ast
import re

import pytest

from host_tools.packing import payload
from rig import Rig
from spit.catalogue import words
from spit.games import game_numbered
from spit.rules import GAMES

MODULES = {
    path.relative_to(payload.FIRMWARE).as_posix(): ast.parse(path.read_text())
    for path in payload.FIRMWARE.rglob("*.py")
}
PURE = {"__future__", "micropython", "array", "struct", "binascii", "collections"}

# Every module is in one layer, and imports only from its own or those before it.
LAYERS = [
    ("__init__", "memory"),
    ("rules", "record"),
    ("catalogue", "play", "sound"),
    ("boards", "panel_chips", "seating"),
    ("screens",),
    ("games", "ladder"),
    ("saves", "settings", "log"),
    ("device", "doze", "pages", "presenter", "scenes"),
    ("app",),
    ("config", "hardware", "start"),
]
LAYER_OF = {name: number for number, names in enumerate(LAYERS) for name in names}

# All that anything but the last layer, which is the board's own, may take from CircuitPython.
BUILT_IN = {
    "memory.py": {"gc", "sys"},
    "log.py": {"gc"},
    "presenter/__init__.py": {"gc"},
    "scenes/match.py": {"gc"},
    "screens/problem.py": {"bitmaptools", "displayio", "terminalio", "adafruit_display_text"},
    "device.py": {"typing", "io", "keypad", "nvm"},  # it is never loaded
}


def run_time(tree):
    return [
        node
        for node in tree.body
        if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING")
    ]


def imports(tree):
    for node in (inner for outer in run_time(tree) for inner in ast.walk(outer)):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom("spit", names):
                yield from (f"spit.{alias.name}" for alias in names if alias.name.islower())
            case ast.ImportFrom(module):
                yield module
            case ast.Call(ast.Name("load") | ast.Attribute(attr="load"), [name]):
                yield from ("spit." + text for text in re.findall(r"^'([\w.]+)'", ast.unparse(name)))


@pytest.mark.parametrize("path", sorted(MODULES))
def test_imports_point_one_way(path):
    layer, found = LAYER_OF[re.split(r"[./]", path)[0]], set(imports(MODULES[path]))
    ours = {name for name in found if name.startswith("spit.")}
    assert {name for name in ours if LAYER_OF[name.split(".")[1]] > layer} == set()
    if layer < len(LAYERS) - 1:
        assert {name.split(".")[0] for name in found - ours} - PURE == BUILT_IN.get(path, set())
    if path.startswith("games/") and path.endswith(("/referee.py", "/controls.py", "/computer.py")):
        assert not any(name.startswith("spit.screens") or name.endswith(".view") for name in ours)
    if path.endswith("/referee.py"):
        assert not any(name.startswith("spit.catalogue") for name in ours)


def test_a_page_knows_no_pixel_and_no_button():
    used = {name for path in MODULES if path.startswith("pages/") for name in imports(MODULES[path])}
    assert "spit.catalogue" in used
    assert not [
        name for name in used if name.startswith(("spit.screens", "spit.presenter", "spit.play.roles"))
    ]


def singles_out_a_game(tree):
    """Whether it imports one game's module, or compares a game's number or name with anything."""
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module, names):
                if {*module.split("."), *(alias.name for alias in names)} & {*GAMES, "race"}:
                    return True
            case ast.Compare(left, _, others):
                for side in map(ast.unparse, [left, *others]):
                    if re.fullmatch(r"(.*\.)?game|GAMES\[.*|GAME\.of\(.*", side):
                        return True
    return False


def test_only_a_games_own_files_single_it_out():
    shared = [path for path in MODULES if not re.match(r"rules/|games/(?!__init__|lesson|notation)", path)]
    assert [path for path in shared if singles_out_a_game(MODULES[path])] == []
    for planted in "from spit.rules import spoons", "terms.game == 3", "GAMES[number] in ('speed',)":
        assert singles_out_a_game(ast.parse(planted))


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_each_part_of_a_game_is_where_its_description_says(number):
    game = game_numbered(number)
    for part in "referee", "controls", "computer", "view", "lesson", "notation":
        tree = MODULES[getattr(game, part).replace(".", "/") + ".py"]
        assert part.title() in [node.name for node in tree.body if isinstance(node, ast.ClassDef)]


def test_what_a_scene_keeps_holds_on_to_nothing_that_is_freed(board):
    rig = Rig(board, setup={}).boot().menu().choose(words.PLAYERS, words.BACK)
    rig.choose(words.LEARN, words.GUEST, words.AGE, words.GAME_NAME).leave()
    assert "spit.settings" in rig.importer.modules
    rig.everyone()
    modules = rig.importer.modules
    assert not {"spit.settings", "spit.scenes.title", "spit.scenes.lesson"} & set(modules)
    for _ in range(2):
        for thing in (thing for module in modules.values() for thing in vars(module).values()):
            if str(getattr(thing, "__module__", "")).startswith("spit."):
                assert vars(modules[thing.__module__]).get(getattr(thing, "__name__", ""), thing) is thing
        rig = rig.leave() if rig.showing == "Match" else rig


def test_the_firmware_keeps_to_what_circuitpython_has():
    """Compiling checks its syntax, and the simulator its imports. These would fail only when called."""
    missing = {"zfill", "ljust", "rjust", "title", "capitalize", "removeprefix", "removesuffix", "bit_count"}
    for path, tree in MODULES.items():
        for node in ast.walk(tree):
            assert not isinstance(node, ast.AsyncFunctionDef), path
            match node:
                case ast.Call(ast.Attribute(ast.Name(owner), name)) if "view" not in owner:
                    assert name not in missing, path
                case ast.Slice(step=ast.expr()) if path == "hardware/pio.py":
                    pass  # of ulab's array, which has them
                case (
                    ast.Call(ast.Name("next"), [_, _])
                    | ast.Call(ast.Name("zip"), keywords=[_])
                    | ast.Call(ast.Attribute(attr="startswith" | "endswith"), [ast.Tuple()])
                    | ast.Slice(step=ast.expr())
                ):
                    pytest.fail(f"{path} line {node.lineno}")


def test_the_firmware_never_prints():
    """`print` waits for ever on a terminal that is not reading."""
    names = {node.id for tree in MODULES.values() for node in ast.walk(tree) if isinstance(node, ast.Name)}
    assert "print" not in names and "const" in names
