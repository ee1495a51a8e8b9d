"""Made v1/. It runs only on 1.0.0 (commit 513e2e6), from that checkout: python make.py FOLDER"""

import importlib
import inspect
import itertools
import json
import random
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import click

sys.path.insert(0, "tests")

from host_tools.boards import BOARDS
from host_tools.commands.cli import COMMANDS, main
from rig import Rig
from spit.play import referee, setup

OUT = Path(sys.argv[1]).absolute()
RULES = "cards chance classic four moves race reading speed spoons table"
MODULES = [
    "spit.rules",
    *(f"spit.rules.{name}" for name in RULES.split()),
    "spit.record",
    "host_tools.record",
]
OWNERS = {
    "boot_out.txt": b"Adafruit CircuitPython 10.0.0 on 2025-10-01; Raspberry Pi Pico with rp2040\r\n"
    b"Board ID:raspberry_pi_pico\r\nUID:E661AA01\r\n",
    "code.py": b"print('mine')\r\n",
    "boot.py": b"pass\n",
    "settings.toml": b'WIFI = "home"\r\n',
    "lib/adafruit_ticks.py": b"# an older copy\n",
    "lib/neopixel.py": b"# not the game's\n",
}


def write(name, value):
    (OUT / name).write_text(json.dumps(value, indent=1) + "\n")


def spit(*words, folder=OUT):
    return subprocess.check_output([Path(sys.executable).with_name("spit"), *words], cwd=folder, text=True)


def records():
    names = []
    for rules in ("classic slap stack doubles", "four", "speed", "spoons", "spoons three"):
        game, options = importlib.import_module("spit.rules.reading").read_rules(rules)
        rig = Rig(setup={**dict(enumerate(setup.setup_for(game, options))), 9: 2, 11: 4, 24: 1})
        rig.boot().everyone().run(100).play_out()
        names.append(rules.replace(" ", "-") + ".spit")
        (OUT / names[-1]).write_text(rig.follower.text())
    (OUT / "replay.jsonl").write_text(spit("replay", "--json", *names))


def saves():
    """Each after one whole match. Two are then left in the next, after its first round."""
    resumed = {}
    for name, board, choices, unfinished in (
        ("finished", "duel", {0: 1, 2: 1, 9: 1, 11: 5, 14: 1, 20: 1, 21: 2}, False),
        ("classic", "duel", {1: 1, 3: 1, 9: 2, 18: 1}, True),
        ("spoons", "duel", {0: 3, 4: 1, 9: 2, 11: 2, 12: 3}, True),
        ("pybadge", "pybadge", {0: 1, 9: 2, 11: 3, 21: 1}, True),
    ):
        rig = Rig(board, setup=choices).boot().everyone().run(100).play_out()
        if unfinished:
            rig.run(3000).everyone().run(100)
            rig.play_until(lambda rig=rig: rig.match.stage == referee.RESULT).run(100)
        content = bytes(rig.nvm.content)
        (OUT / f"{name}.hex").write_text(content.rstrip(b"\xff").hex("\n", -32) + "\n")
        again = Rig(board)
        again.nvm.content[:] = content
        again.boot().everyone().run(500)
        resumed[name] = {"board": board, "record": again.follower.records[-1]}
    write("saves.json", resumed)


def full():
    """Every score, and no room to spare. The results are made up, and 1.0.0 reckons and saves them."""
    choices = {1: 1, 2: 1, 3: 1, 9: 3, 12: 2, 13: 1, 14: 1, 17: 1, 19: 2, 20: 1, 21: 2, 22: 1, 24: 1}
    rig, luck = Rig(setup=choices).boot().everyone().run(100), random.Random(10)
    stored, saves = rig.importer.modules["spit.scenes.stored"], rig.app.saves
    results = itertools.cycle(itertools.product(range(2), range(6), range(4)))
    while len(rig.nvm.content.rstrip(b"\xff")) < 3900:
        winner, level, game = next(results)
        played = setup.setup_for(game, 0)
        played[setup.WHO + 1] = level
        feats = [(0, luck.randrange(200, 900))] * 2
        stored.keep_score(saves, played, [winner], luck.randrange(30_000, 120_000), feats)
    rig.play_until(lambda: rig.match.stage == referee.RESULT).run(100)
    (OUT / "full.hex").write_text(rig.nvm.content.rstrip(b"\xff").hex("\n", -32) + "\n")
    write("full.json", [stored.scores_from(saves.get(2 + game)) for game in range(4)])


def drive():
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(OUT / "drive.zip", "w", 8) as archive:
        for name, content in OWNERS.items():
            Path(scratch, name).parent.mkdir(exist_ok=True)
            Path(scratch, name).write_bytes(content)
            archive.writestr(zipfile.ZipInfo(f"before/{name}"), content)
        spit("flash", "--board", "waveshare13", "--drive", scratch)
        for path in sorted(Path(scratch).rglob("*.*")):
            archive.writestr(zipfile.ZipInfo(f"after/{path.relative_to(scratch)}"), path.read_bytes(), 8)


def shape(value):
    """A function's parameters, a class's members, or a constant's value."""
    if inspect.isclass(value):
        members = {
            name: member for name, member in vars(value).items() if name[0] != "_" or name == "__init__"
        }
        return {name: shape(member) if callable(member) else None for name, member in members.items()}
    if callable(value):
        return [
            each.name + "=" * (each.default is not each.empty)
            for each in inspect.signature(value).parameters.values()
        ]
    return repr(value)


def interface():
    found = {}
    for name in MODULES:
        module = importlib.import_module(name)
        source = "\n" + inspect.getsource(module)
        own = [
            n
            for n in vars(module)
            if any(f"\n{form}" in source for form in (f"{n} = ", f"def {n}(", f"class {n}"))
        ]
        found[name] = {n: shape(getattr(module, n)) for n in own if n[0] != "_" and n != "TYPE_CHECKING"}
    lines = (f"{json.dumps(name)}: {json.dumps(members)}" for name, members in found.items())
    (OUT / "python.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    commands = {name: main.get_command(click.Context(main), name) for name in COMMANDS}
    flags = {
        name: {each.opts[0]: not each.is_flag for each in command.params if isinstance(each, click.Option)}
        for name, command in commands.items()
    }
    pins = {name: " ".join(button[0] for button in board.buttons) for name, board in BOARDS.items()}
    write(
        "commands.json", {"flags": flags, "pins": pins, "sim": json.loads(spit("sim", "--games=2", "--json"))}
    )


def log():
    lines = Rig(start="speed", SPIT_DEMO=5).run(4000).lines + Rig(SPIT_SEED="x").boot().lines
    (OUT / "log.txt").write_text("\n".join(lines) + "\n")


for make in (records, saves, full, drive, interface, log):
    make()
shutil.copy("firmware/spit/boards/waveshare13.py", OUT / "board.py.txt")
