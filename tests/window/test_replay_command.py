import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from host_tools import record
from host_tools.arena import matches
from host_tools.record.describing import timed_text
from host_tools.window.replay import gif, player, reenact
from host_tools.window.replay.playback import Playback
from spit.play.terms import Terms
from spit.rules.moves import PLAY, kind_of
from spit.rules.reading import read_rules

README = Path(__file__).with_name("readme.spit")
CASES = sorted(Path(__file__).parents[1].glob("cases/*.spit"))
BROKEN = "spit-record 1\nrules classic\nseed 7\n0 deal\n5 deal\n"


def match_of(rules):
    played = next(matches.matches(Terms(*read_rules(rules)), (5, 2), 3))
    lines = "".join(timed_text(*move, played.referee.table.words) + "\n" for move in played.moves)
    return f"spit-record 1\nrules {rules}\nseed {played.seed}\n{lines}"


def test_json_has_a_line_for_each_file_whatever_is_wrong_with_it(spit, tmp_path):
    (tmp_path / "bad.spit").write_text(BROKEN)
    result = spit("replay", "--json", tmp_path / "bad.spit", tmp_path / "gone", tmp_path, README)
    bad, gone, folder, good = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1 and len(result.stderr.splitlines()) == 1
    assert (bad["error"]["line"], bad["phase"]) == (5, "play") and "not legal" in bad["error"]["message"]
    assert gone["error"]["line"] is folder["error"]["line"] is None and "phase" not in gone
    assert good.pop("figures")["a"]["cards_a_minute"] == 83
    assert good == {"file": str(README), **record.describe(record.replay_file(README).table)}


def test_json_does_not_import_pygame():
    command = [sys.executable, "-X", "importtime", "-m", "host_tools", "replay", "--json", README]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "host_tools.record" in done.stderr and "pygame" not in done.stderr


def test_with_no_display_each_file_gets_a_line(spit, tmp_path):
    won, bad = tmp_path / "won.spit", tmp_path / "bad.spit"
    won.write_text(match_of("speed"))
    bad.write_text(BROKEN.replace("5 deal", "5 \x1b[2j"))
    result = spit("replay", won, bad, README)
    first, second, third = result.stdout.splitlines()[:3]
    assert result.exit_code == 1
    assert (first, third) == (f"{won}: a wins", f"{README}: between rounds")
    assert second.startswith(f"{bad}: line 5: unknown move '\\x1b[2j'")


def test_every_case_is_reenacted_to_the_table_that_the_rules_give():
    shown = 0
    for path in CASES:
        if table := record.replay_file(path).table:
            playback = Playback(record.read_text(path))
            playback.seek(playback.length)
            assert record.describe(playback.referee.table) == record.describe(table), path.name
            shown += 1
    assert shown > 20


@pytest.mark.parametrize("rules", ["classic slap stack", "four doubles", "speed", "spoons", "spoons three"])
def test_playing_through_and_jumping_give_the_same_picture(rules):
    text = match_of(rules)
    played, jumped, cues = Playback(text), Playback(text), reenact.script(text)[0]
    for number, cue in enumerate(cues, 1):
        played.seek(cue.at, still=True)
        if number % 37 == 0 or number == len(cues):
            jumped.seek(jumped.length)
            jumped.seek(cue.at, still=True)
            assert played.picture() == jumped.picture(), cue
    assert record.describe(played.referee.table) == record.describe(record.replay(text).table)


def told(text):
    return [cue.words for cue in reenact.script(text)[0]]


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("classic-seeded-deal", "The cards are dealt"),
        ("classic-ace-turns-the-corner", "Orange plays the ace"),
        ("classic-move", "Blue fills a gap with the ace"),
        ("classic-stack", "Orange stacks the 7"),
        ("speed-draw", "Orange draws the jack"),
        ("classic-take", "Blue takes the pile of 16"),
        ("classic-slap-take", "Orange slaps the pile of 18"),
        ("four-stack-does-not-hold-up-a-spit", "Both players spit"),
        ("classic-spit-alone", "Orange spits alone"),
        ("classic-jam-one-pile-ahead", "Nobody can play or spit"),
    ],
)
def test_a_move_is_told_in_a_players_words(case, words):
    assert words in told(README.parents[1].joinpath(f"cases/{case}.spit").read_text())


def test_the_devices_own_moves_are_told_too():
    gaps = README.parents[1].joinpath("cases/classic-fill-holds-up-a-spit.spit").read_text()
    heading = gaps[: gaps.index("\n0 ")].replace("rules classic", "rules classic even")
    assert told(f"{heading}\n0 a skip\n0 a give") == [
        "The spit will not wait for Orange",
        "Orange gives Blue a card",
    ]


def test_spoons_is_told_for_every_seat():
    rows = "a.row KC KD KH KS\nb.row QC QD QH TC\nc.row JC JD JH QS\nd.row TD TH TS JS\nletters 0 0 0 0"
    made = "0 a give\n0 c pass 3\n0 d pass 0\n0 a grab\n0 b grab\n0 c grab\n0 deal\n0 b grab"
    assert told(f"spit-record 1\nrules spoons even\nseed 1\n{rows}\n{made}") == [
        "Orange gives Blue a letter",
        "The left seat passes the queen",
        "The right seat passes the 10",
        "Orange grabs a spoon",
        "Blue grabs a spoon",
        "The left seat grabs a spoon",
        "The cards are dealt",
        "Blue grabs too soon",
    ]


@pytest.mark.parametrize("scale", [0, 10**9])
def test_typed_times_are_made_watchable(scale):
    text = re.sub(r"(?m)^\d+", lambda ms: str(int(ms[0]) * scale), README.read_text())
    plays = [cue.at for cue in reenact.script(text)[0] if kind_of(cue.move) == PLAY]
    assert 300 * len(plays) < plays[-1] - plays[0] < 3000 * len(plays)


def test_the_gif_shows_what_the_panel_does(spit, tmp_path):
    assert spit("replay", README, "--gif", tmp_path / "out.gif").exit_code == 0
    assert (tmp_path / "out.gif").stat().st_size < 600_000
    playback = Playback(README.read_text())
    playback.seek(playback.length)
    with Image.open(tmp_path / "out.gif") as drawn:
        times = [frame.info["duration"] for frame in ImageSequence.Iterator(drawn)]
        drawn.seek(len(times) - 1)
        error = ImageChops.difference(drawn.convert("RGB").reduce(gif.ZOOM), playback.picture())
    assert len(times) > 40 and 15_000 < sum(times) < 25_000
    assert max(ImageStat.Stat(error).mean) < 5


@pytest.mark.parametrize(
    ("name", "news"),
    [("ladder", "Orange wins"), ("even", "Blue wins"), ("conceded", "Blue wins, because Orange gave up")],
)
def test_the_window_and_the_gif_end_with_the_winner(name, news, monkeypatch):
    monkeypatch.setattr(gif, "MOST_FRAMES", 5)
    text = README.parents[1].joinpath(f"released/v1_1/{name}.spit").read_text()
    shown = player.ReplayPlayer(text, last=True)
    shown.advance(10**7)
    assert shown.news == news
    with Image.open(io.BytesIO(gif.gif_of(text))) as drawn:
        drawn.seek(drawn.n_frames - 1)
        last = drawn.convert("RGB").reduce(gif.ZOOM)
    for picture in shown.playback.picture(), last:
        lanes = [picture.crop((80, y, 160, y + 16)) for y in (216, 88)]  # Orange's, then Blue's
        gold = [sum(n for n, (red, _, blue) in lane.getcolors(9999) if red > blue + 120) for lane in lanes]
        assert [count > 100 for count in gold] == ["Orange w" in news, "Blue w" in news]
    shown.press(pygame.K_LEFT)
    assert "wins" not in shown.news


def test_a_side_seat_that_wins_at_spoons_is_named_on_the_table():
    rows = "a.row KC KD KH KS\nb.row QC QD QH JC\nc.row JD JH JS QS\nletters 2 3 0"
    playback = Playback(f"spit-record 1\nrules spoons three\nseed 1\n{rows}\n0 a grab\n0 c grab")
    playback.seek(playback.length)
    assert playback.verdict == "The left seat wins" and playback.picture() != playback.glass.picture()


def test_a_long_match_gets_no_more_frames(monkeypatch):
    monkeypatch.setattr(gif, "MOST_FRAMES", 12)
    with Image.open(io.BytesIO(gif.gif_of(match_of("classic")))) as drawn:
        assert 6 < drawn.n_frames <= 13


def test_the_gif_never_replaces_a_record_or_draws_a_broken_one(spit, tmp_path):
    bad, out = tmp_path / "bad.spit", tmp_path / "out.gif"
    bad.write_text(BROKEN)
    assert spit("replay", "--gif", bad, README).exit_code == 2
    assert spit("replay", README, README, "--gif", out).exit_code == 2
    assert spit("replay", bad, "--gif", out).exit_code == 1
    assert bad.read_text() == BROKEN and not out.exists()


def test_steps_go_a_move_at_a_time_and_back_to_the_same_picture():
    shown, pictures = player.ReplayPlayer(README.read_text(), last=True), []
    for count in range(1, 9):
        shown.press(pygame.K_RIGHT)
        shown.advance(5000)
        assert (shown.paused, shown.playback.moves_made) == (True, count)
        pictures.append(shown.playback.picture())
    for picture in reversed(pictures[:-1]):
        assert shown.playback.picture() != picture
        shown.press(pygame.K_LEFT)
        assert shown.playback.picture() == picture


def test_the_window_takes_its_keys_and_goes_through_the_files(spit, desk, monkeypatch):
    seen, draw = [], player.ReplayPlayer.draw

    def spy(self, screen):
        seen.append((self.last, self.paused, self.speed, self.playback.now))
        draw(self, screen)

    monkeypatch.setattr(player.ReplayPlayer, "draw", spy)
    keys = {0: pygame.K_UP, 200: pygame.K_SPACE, 400: pygame.K_RETURN, 500: pygame.K_ESCAPE}
    for after, key in keys.items():
        desk.tap(key, after)
    assert spit("replay", README, README).exit_code == 0
    assert [state for state in seen if not state[0]][-1] == (False, True, 2, pytest.approx(400, abs=40))
    assert seen[-1][:3] == (True, False, 1)
