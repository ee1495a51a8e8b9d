"""A match's figures, the records that `spit sim` keeps, and reading a saved log from Python."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from host_tools import record
from host_tools.commands.cli import main
from rig import Rig
from spit import settings
from spit.catalogue import words
from spit.play import stages

START = "spit-record 1\nrules classic\nseed 7\nnote players person 12\n"


def spit(*given):
    return CliRunner(env={"SDL_VIDEODRIVER": "dummy"}).invoke(
        main, [*map(str, given)], catch_exceptions=False
    )


def unnoted(text):
    return re.sub("note figures.*", "", text)


def test_a_saved_log_gives_the_figures_that_the_handheld_showed(tmp_path):
    rig = Rig(setup={settings.PLAYER[0]: 1, settings.WHO[1]: 4, settings.LENGTH: 1}).boot().everyone()
    me = rig.referee.seats[0]
    rig.play_until(lambda: me.plays > 2 and rig.referee.stage == stages.RACE)
    rig.tap(0, next(place for place in range(5) if not me.choices >> place & 1)).run(500)
    while rig.showing == "Match":
        rig.play_on().run(400)
    title, *page = rig.result().choose(words.FIGURES).says()[:9]
    log = tmp_path / "saved.log"
    log.write_text("".join(f"12:00:01 {line}\r\n" for line in rig.log))
    _, names, *rows = spit("replay", log).stdout.splitlines()
    assert title == "Fox - Computer 4" and names.split() == ["a:", "Fox", "b:", "Computer", "4"]
    assert [said for row in rows for said in (row[:16].strip(), " - ".join(row[16:].split()))] == page
    figures = record.replay_file(log).figures
    assert figures["a"].wrong_presses == me.slips > 0 and figures["a"].fastest_ms
    assert json.loads(spit("replay", "--json", log).stdout)["figures"]["a"] == figures["a"]._asdict()


@pytest.mark.parametrize("rules", ["classic slap stack", "four", "speed", "spoons"])
def test_sim_keeps_each_match_and_the_referee_counts_the_same_figures_from_it(tmp_path, rules):
    people = "--a", "honest:0.8+slip:6+pause:9", "--b", "crab"
    done = spit(
        "sim", "--rules", rules, *people, "--rounds", 2, "--games", 4, "--json", "--records", tmp_path
    )
    wins, paths = json.loads(done.stdout)["wins"], sorted(tmp_path.iterdir())
    assert [path.name[:7] for path in paths] == ["run1-1-", "run1-2-", "run1-3-", "run1-4-"]
    assert {seat: len([*tmp_path.glob(f"*-{seat}-won.spit")]) for seat in "ab"} == wins
    for path in paths:
        kept, counted = record.replay_file(path), record.replay(unnoted(path.read_text())).figures
        assert kept.result and [kept.figures[seat].who for seat in "ab"] == [people[1], "Crab"]
        for seat, figures in kept.figures.items():  # a record does not say when the wait for a skip began
            assert figures[3:] == counted[seat][3:]
            assert figures.cards_a_minute == counted[seat].cards_a_minute or " skip" in kept.text


def test_a_bots_matches_are_kept_beside_an_earlier_runs(tmp_path):
    bot = tmp_path / "my #1 bot.py"
    bot.write_text("def bot(table): return ('play', table.row[0], table.centre[0]) if table.row else None")
    for _ in range(2):
        spit("sim", "--rules", "speed", "--a", bot, "--games", 1, "--records", tmp_path / "new" / "folder")
    first, second = sorted((tmp_path / "new/folder").iterdir())
    assert second.name == first.name.replace("run1", "run2") and "note players bot 3\n" in first.read_text()
    figures = record.replay_file(first).figures["a"]
    assert figures.who == bot.name and figures.wrong_presses == first.read_text().count(" a wrong ") > 0
    assert "Could not keep records in" in spit("sim", "--records", bot).stderr


def test_matches_that_are_shared_among_the_cores_keep_their_numbers(tmp_path):
    spit("sim", "--rules", "speed", "--games", 100, "--records", tmp_path)
    assert sorted(int(path.name.split("-")[1]) for path in tmp_path.iterdir()) == [*range(1, 101)]


def test_what_a_record_cannot_tell_is_not_made_up():
    old = record.replay_file(Path(__file__).parent / "released/v1/log.txt").figures["a"]
    assert old.cards_a_minute and (old.who, old.races_won, old.wrong_presses) == ("Orange", None, None)
    assert not record.replay(START.replace("note", "#") + "0 deal").figures
    assert not record.replay(f"{START}{2**53} deal").figures
    cut_short = record.replay(START + "note figures a 9 9 9 9\nnote figures b 9 9 9 9").figures
    assert cut_short["b"][:2] == ("Panda", 0)


def test_odd_notes_stay_text(tmp_path):
    notes = "note who %1b[2j\nnote 5 d wrong 1\nnote 1 a beaten\nnote 9 go\nnote 3 pause\nnote\n0 deal\n"
    (tmp_path / "odd.spit").write_text(START + notes)
    done = spit("replay", tmp_path / "odd.spit")
    assert done.exit_code == 0 and "a: \\x1b[2j" in done.stdout


def test_python_reads_a_log_by_the_logs_own_lines():
    lines = [*START.splitlines(), "0 deal", *START.splitlines(), "0 deal", "5 deal"]
    log = "hello\n" + "".join(f"@spit rec {line}\n" for line in lines)
    good, bad = record.replays(log)
    assert (good.number, good.error, bad.number, bad.error.line) == (1, None, 2, 12)
    assert record.replay(log).error.line == 12
    with pytest.raises(record.RecordError, match="line 12"):
        list(record.steps(log))
    assert "no record" in record.replay("@spit ready").error.message
