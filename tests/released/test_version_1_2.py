"""What 1.2.0 stored opens whole. make_1_2.py made v1_2/: never edit that."""

import itertools
import json
import zipfile
from pathlib import Path

import pytest

from host_tools import backup
from host_tools.art.theme import ON_A_DRIVE, reading
from host_tools.simulator.parts import Nvm, saves_in
from host_tools.window import store
from spit import record, settings
from spit.games import game_numbered
from spit.play.referee import RUNS
from spit.play.schemes import DIRECT
from spit.play.terms import Terms
from spit.rules.table import BETWEEN
from spit.saves import MATCH, kept, match, pairs

from .test_version_1 import command
from .test_version_1_1 import assert_it_has

MADE = Path(__file__).with_name("v1_2")
SAVES = json.loads((MADE / "saves.json").read_text())
STORED = json.loads((MADE / "local-storage.json").read_text())
CONTENT = {
    name: bytes.fromhex((MADE / f"{name}.hex").read_text()) for name in ("full", "two-people", "pybadge")
}
CONTENT |= {"window": (MADE / "duelxl.nvm").read_bytes(), "page": bytes.fromhex(STORED["spit-saves"])}


def opened(content):
    nvm = Nvm(True)
    nvm.content[: len(content)] = content
    return saves_in(nvm)


def as_json(value):
    return json.loads(json.dumps(value))


def chosen(saves, name):
    setting, setup = getattr(settings, name), settings.saved_setup(saves)
    return [each.of(setup) for each in setting] if isinstance(setting, list | tuple) else setting.of(setup)


def as_it_is_now(old):
    """The switch for everyone's hints has become each player's own. "Even it up" was off until asked for."""
    new = dict(old, EVEN_UP=old["EVEN_UP"] or None)
    new["HINTS"] = [old["HINTS"] or own for own in new.pop("SEAT_HINTS")]
    return new


def learnt(saves):
    terms, found = Terms(0, 0), {}
    for terms.players, terms.game in itertools.product(itertools.combinations(range(7), 2), range(4)):
        pairs.recall(saves, terms)
        found.setdefault("{} {}".format(*terms.players), []).append([*terms.paces_ms, terms.trim])
    return found


def kept_match(saves, old):
    found = kept.kept_match(saves)
    terms, (seed, rounds, cards) = found.terms, found.progress
    game = game_numbered(terms.game)
    table = game.new_table(terms, seed)
    played = game.new_match(table, terms, DIRECT, [0, 0], RUNS, rounds)
    referee = played.referee
    match.recall(saves, referee)
    assert table.can_restore(cards)
    table.restore(cards)
    if table.phase == BETWEEN:  # as Spoons is kept
        played.tick(0)
    else:
        referee.carry_on(0)
    return {
        "terms": {name: getattr(terms, name) for name in old["terms"]},
        "round": referee.round,
        "position": record.heading(table, table.seed) + record.position(table),
        "racing_ms": referee.racing_ms,
        "tallies": {name: [getattr(seat, name) for seat in referee.seats[:2]] for name in old["tallies"]},
    }


def assert_it_is_whole(saves, old):
    assert not saves.unreadable
    assert_it_has(saves, old)
    wanted = as_it_is_now(old["settings"])
    assert {name: chosen(saves, name) for name in wanted} == wanted
    assert learnt(saves) == old["learnt"]
    but_its_chart = {name: value for name, value in old["match"].items() if name != "story"}
    assert as_json(kept_match(saves, old["match"])) == but_its_chart


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("name", SAVES)
def test_a_save_keeps_its_settings_its_scores_its_stars_and_its_match(name):
    assert_it_is_whole(opened(CONTENT[name]), SAVES[name])


def test_the_full_save_outlasts_the_erase_that_soon_comes():
    nvm = Nvm(True)
    nvm.content[: len(CONTENT["full"])] = CONTENT["full"]
    saves = saves_in(nvm)
    saved = saves.get(MATCH)
    for content in b"", saved, b"", saved:
        saves.put({MATCH: content})
    assert nvm.erases == 1
    assert_it_is_whole(saves_in(nvm), SAVES["full"])


def test_the_window_opens_its_file_and_takes_the_backup(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "data_folder", lambda: tmp_path)
    (tmp_path / "duelxl.nvm").write_bytes(CONTENT["window"])
    command("backup", tmp_path / "ours.txt", "--window")
    assert_it_is_whole(opened(backup.saves_in((tmp_path / "ours.txt").read_text())), SAVES["window"])
    command("restore", MADE / "backup.txt", "--window")
    assert_it_is_whole(opened((tmp_path / "duelxl.nvm").read_bytes()), SAVES["full"])


def test_a_themed_drive_is_upgraded_with_its_theme_and_then_given_back(tmp_path):
    zipfile.ZipFile(MADE / "drive.zip").extractall(tmp_path)
    drive = tmp_path / "after"
    before = reading.load(drive / ON_A_DRIVE)
    assert "waveshare13" in command("flash", "--drive", drive, "--no-port")
    theme = reading.load(drive / ON_A_DRIVE)
    assert theme == before and sorted(theme.portraits()) == [1, 2]
    assert (theme.language, theme.text("fox.name"), theme.text("felt")) == ("es", "Zoë", "#2c2c78")
    command("uninstall", "--drive", drive, "--no-port")
    assert files_in(drive) == files_in(tmp_path / "before")


@pytest.mark.parametrize("upgraded", [False, True])
def test_a_zip_install_is_upgraded_and_removed_and_the_owners_other_files_stay(tmp_path, upgraded):
    zipfile.ZipFile(MADE / "drive.zip").extractall(tmp_path)
    drive, unpacked = tmp_path / "before", zipfile.ZipFile(MADE / "install.zip")
    owners = {name: content for name, content in files_in(drive).items() if name not in unpacked.namelist()}
    unpacked.extractall(drive)
    if upgraded:
        assert "waveshare13" in command("flash", "--drive", drive, "--no-port")
    command("uninstall", "--drive", drive, "--no-port")
    assert files_in(drive) == owners and "boot.py" in owners
