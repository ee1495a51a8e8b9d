"""What 1.0.0 made, and what was written against it, still works. make.py made v1/: never edit that.

These tests use only what docs/formats.md and docs/python.md promise.
"""

import ast
import importlib
import inspect
import json
import random
import re
import struct
import zipfile
import zlib
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from host_tools.boards import BOARDS
from host_tools.commands.cli import main
from host_tools.record import describe, replay
from host_tools.simulator.machine import Machine

V1 = Path(__file__).with_name("v1")
SAVES, COMMANDS, PYTHON = (
    json.loads((V1 / f"{n}.json").read_text()) for n in ("saves", "commands", "python")
)
PAGE = (V1.parents[2] / "docs/python.md").read_text("utf-8")
SHOWN = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`.*?`", PAGE, re.DOTALL))))
YES = {"duel": (0, 7), "pybadge": (1,)}  # a button for each person
SHAPES = r"@spit (ready version=\S+ board=\S+ free=\d+( \w+=\S+)*|heap used=\d+|rec \S.*)"
SETTINGS = {
    "SPIT_BOARD": "duel",
    "SPIT_START": "classic slap",
    "SPIT_SEED": 7,
    "SPIT_DEMO": 3,
    "SPIT_PANEL": "ili9341",
    "SPIT_SPI_HZ": 16_000_000,
    "SPIT_INVERT": 1,
    "SPIT_SWAP_RED_BLUE": 1,
    "SPIT_UPSIDE_DOWN": 1,
    "SPIT_SWAP": "GP2 GP3, GP9 GP13",
}


def command(*words):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def within(old, new):
    """A later release may add keys."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    return old == new


def run(machine, ms):
    machine.run(ms)
    return machine.console.take_lines()


def tap(machine, *keys):
    for key in keys:
        machine.button(key, True)
        machine.button(key, False, 40)


def record_in(lines):
    return [line.removeprefix("@spit rec ") for line in lines if line.startswith("@spit rec ")]


def sections(content):
    """Reads saves as docs/formats.md says to."""
    found, at, checksum = {}, 0, 0
    while content[at : at + 2] == b"S\x01":
        end = at + 4 + struct.unpack_from("<H", content, at + 2)[0]
        checksum = zlib.crc32(content[at:end], checksum)
        assert content[end : end + 4] == struct.pack("<I", checksum)
        at += 4
        while at < end:
            found[content[at]] = bytes(content[at + 2 : at + 2 + content[at + 1]])
            at += 2 + content[at + 1]
        at = -(-(end + 4) // 16) * 16
    return found


@pytest.mark.parametrize("line", (V1 / "replay.jsonl").read_text().splitlines(), ids=lambda line: line[10:24])
def test_a_record_replays_to_the_same_table(line, monkeypatch):
    monkeypatch.chdir(V1)
    old = json.loads(line)
    noted = Path(old["file"]).read_text().rpartition("note winner")[2].split()
    new = json.loads(command("replay", "--json", old["file"]))
    assert within(old | {"winner": None if noted[1:] else noted[0], "winners": noted}, new)


@pytest.mark.parametrize("name", SAVES)
def test_a_save_keeps_its_match_its_settings_and_its_scores(name):
    board, old = SAVES[name]["board"], SAVES[name]["record"]
    content = bytes.fromhex((V1 / f"{name}.hex").read_text())
    machine = Machine(board, {"SPIT_SEED": 7})
    machine.nvm.content[: len(content)] = content
    run(machine, 3000)
    tap(machine, *YES[board])
    record = [
        line for line in record_in(run(machine, 3000)) if not line.startswith(("note length", "note who"))
    ]
    assert [line.removesuffix(" outright") for line in record[: len(old)]] == old

    luck = random.Random(1)
    keys = [key for key, button in enumerate(BOARDS[board].buttons) if button[1] not in ("Start", "Select")]
    for _ in range(20_000):
        tap(machine, luck.choice(keys))
        record += record_in(run(machine, 150))
        if record[-1].startswith("note winner"):
            break
    run(machine, 3000)
    before, after = sections(content), sections(machine.nvm.content)
    assert after[0].startswith(before[0]) and not after[1]
    (scores,) = before.keys() - {0, 1}
    counts = [struct.unpack_from("<12H", each[scores]) for each in (before, after)]
    gains = [now - then for then, now in zip(*counts, strict=True)]
    counted = "note winner none" not in record
    assert sum(counts[0]) == 1 and min(gains) == 0 and sum(gains) == counted


def test_the_settings_are_taken_and_the_log_keeps_its_shapes():
    lines = run(Machine("duel", SETTINGS), 8000)
    for log in (lines, (V1 / "log.txt").read_text().splitlines()):
        known = [line for line in log if line.split()[1] in ("ready", "heap", "rec")]
        assert {re.fullmatch(SHAPES, line)[1].split()[0] for line in known} == {"ready", "heap", "rec"}
        assert not replay("\n".join(record_in(log))).error
    heading = ["spit-record 1", "rules classic slap", "seed 7", "note players 3 3"]
    assert record_in(lines)[:4] == heading


@pytest.mark.parametrize("name", SETTINGS)
def test_a_bad_setting_is_a_problem_line(name):
    assert run(Machine("duel", {name: "x"}), 3000)[0].startswith(f"@spit problem {name}")


def test_the_commands_keep_their_flags_and_keys_and_the_boards_their_pins():
    for name, flags in COMMANDS["flags"].items():
        options = main.get_command(click.Context(main), name).params
        takes_value = {flag: not getattr(each, "is_flag", False) for each in options for flag in each.opts}
        assert within(flags, takes_value), name
    sim = json.loads(command("sim", "--games=1", "--rules=speed", "--json"))
    assert sim.keys() >= COMMANDS["sim"].keys() and sim["wins"].keys() >= {"a", "b"}
    for name, pins in COMMANDS["pins"].items():
        assert [button[0] for button in BOARDS[name].buttons] == pins.split()


@pytest.mark.parametrize("module", ["host_tools", "host_tools.soak", "host_tools.drawings"])
def test_a_module_can_still_be_run(module):
    spec = importlib.util.find_spec(module)
    assert spec.submodule_search_locations is None or importlib.util.find_spec(f"{module}.__main__")


def shown(members):
    """Those that docs/python.md names."""
    public = {name: shape for name, shape in members.items() if name in SHOWN or name == "__init__"}
    return {name: shown(shape) if isinstance(shape, dict) else shape for name, shape in public.items()}


def keeps(old, new):
    """`old` is a class's members, a function's parameters, or a constant's repr."""
    if isinstance(old, dict):
        return all(hasattr(new, name) and keeps(shape, getattr(new, name)) for name, shape in old.items())
    if isinstance(old, list):
        now = [p.name + "=" * (p.default is not p.empty) for p in inspect.signature(new).parameters.values()]
        same = all(is_now in (was, was + "=") for was, is_now in zip(old, now, strict=False))
        return same and len(now) >= len(old) and all(name.endswith("=") for name in now[len(old) :])
    if old is None or old.startswith("re."):
        return True
    value = ast.literal_eval(old)
    return value == (new[: len(value)] if isinstance(value, tuple) else new)


@pytest.mark.parametrize("module", PYTHON)
def test_the_python_interface_keeps_its_names(module):
    loaded = importlib.import_module(module)
    assert [name for name, old in shown(PYTHON[module]).items() if not keeps({name: old}, loaded)] == []


def test_the_machine_keeps_its_arguments():
    machine = Machine(board="waveshare13", settings={"SPIT_START": "four"}, noise_seed=3)
    machine.button(key=0, down=True, after_ms=5000)
    machine.run(ms=3000)
    table = replay("\n".join(record_in(machine.console.take_lines()))).table
    assert describe(table)["phase"] == "play" and machine.glass.picture().size == (240, 240)


def test_an_installed_drive_is_taken_as_ours_and_upgraded(tmp_path):
    zipfile.ZipFile(V1 / "drive.zip").extractall(tmp_path)
    drive = tmp_path / "after"
    owners = {path.with_suffix(""): path.read_bytes() for path in drive.rglob("*.kept")}
    owners[drive / "lib/neopixel.py"] = (drive / "lib/neopixel.py").read_bytes()
    assert "waveshare13" in command("flash", "--drive", drive)
    listed = json.loads((drive / "spit-manifest.json").read_text())["files"]
    assert {path for path in drive.glob("spit/**/*") if path.is_file()} <= {drive / name for name in listed}
    assert {path: path.read_bytes() for path in owners} == owners
    assert not list(drive.rglob("*.kept*"))
    assert b'WIFI = "home"' in (drive / "settings.toml").read_bytes()
