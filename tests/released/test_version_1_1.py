"""What 1.1.0 stored opens whole. make_1_1.py made v1_1/: never edit that."""

import itertools
import json
import zipfile
from pathlib import Path

import pytest

from host_tools.simulator.machine import Machine
from host_tools.window.saving import SavingDevice
from spit.play.terms import Terms
from spit.saves import MATCH, TALLIES, pairs, scores

from .test_version_1 import YES, command, record_in, run, sections, tap, within

MADE = Path(__file__).with_name("v1_1")
SAVES = json.loads((MADE / "saves.json").read_text())
CONTENT = {
    "full": bytes.fromhex((MADE / "full.hex").read_text()),
    "pybadge": bytes.fromhex((MADE / "pybadge.hex").read_text()),
    "window": (MADE / "duel.nvm").read_bytes(),
    "page": bytes.fromhex(json.loads((MADE / "local-storage.json").read_text())["spit-saves"]),
}


def assert_it_has(saves, old):
    terms = Terms(0, 0)
    now = [[scores.scores_in(saves, game, who) for game in range(4)] for who in range(7)]
    assert [[at_a_game[: scores.BLUE_GUEST] for at_a_game in player] for player in now] == old["scores"]
    for guests, before in zip(now[0], old["scores"][0], strict=True):  # Orange's losses were Blue's wins
        assert guests[scores.BLUE_GUEST :] == [before[1], before[0]]
    assert [scores.ladder_of(saves, who) for who in range(7)] == old["ladders"]
    for terms.players in itertools.combinations(range(7), 2):
        assert list(pairs.head_to_head(saves, terms)) == old["pairs"]["{} {}".format(*terms.players)]


@pytest.mark.parametrize("name", SAVES)
def test_a_save_keeps_its_scores_its_stars_and_its_match(name):
    old, content = SAVES[name], CONTENT[name]
    machine = Machine(old["board"], {"SPIT_SEED": 7})
    machine.nvm.content[: len(content)] = content
    run(machine, 3000)
    tap(machine, *YES[old["board"]])
    assert record_in(run(machine, 3000))[: len(old["record"])] == old["record"]
    assert_it_has(machine.app.saves, old)


def test_the_full_save_outlasts_the_erase_that_soon_comes():
    machine, before = Machine("duel"), sections(CONTENT["full"])
    assert len(CONTENT["full"]) > 3900 and len(before) > 80
    machine.nvm.content[: len(CONTENT["full"])] = CONTENT["full"]
    for _ in range(200):
        if not machine.nvm.erases:
            run(machine, 3000)
            tap(machine, *YES["duel"])
    assert machine.nvm.erases
    kept = {number: before[number] for number in before.keys() - {MATCH, TALLIES}}
    assert kept.items() <= sections(machine.nvm.content).items()


@pytest.mark.parametrize(("name", "size"), [("window", 4096), ("pybadge", 8192)])
def test_the_window_opens_its_file(name, size, tmp_path):
    board = SAVES[name]["board"]
    (tmp_path / f"{board}.nvm").write_bytes(CONTENT[name].ljust(size, b"\xff"))
    window = SavingDevice(board, {}, print, tmp_path, attended=True)
    window.advance(500)
    assert_it_has(window.machine.app.saves, SAVES[name])
    window.close()
    assert not list(tmp_path.glob("*.damaged"))


@pytest.mark.parametrize(
    "line", (MADE / "replay.jsonl").read_text().splitlines(), ids=lambda line: line[10:24]
)
def test_a_record_replays_to_the_same_table_and_to_its_winner(line, monkeypatch):
    monkeypatch.chdir(MADE)
    old = json.loads(line)
    last = Path(old["file"]).read_text().split()[-1]
    new = json.loads(command("replay", "--json", old["file"]))
    assert within(old | {"winner": None if last == "quit" else last}, new)
    assert bool(new.get("gave_up")) == ("conceded" in old["file"])


def test_an_installed_drive_is_upgraded_and_then_given_back(tmp_path):
    zipfile.ZipFile(MADE / "drive.zip").extractall(tmp_path)
    drive, before = tmp_path / "after", tmp_path / "before"
    assert "waveshare13" in command("flash", "--drive", drive)
    listed = json.loads((drive / "spit-manifest.json").read_text())["files"]
    assert {path for path in drive.glob("spit/**/*") if path.is_file()} <= {drive / name for name in listed}
    command("uninstall", "--drive", drive)
    now, then = (
        {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        for folder in (drive, before)
    )
    assert now == then
