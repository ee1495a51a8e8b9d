import subprocess
import sys

import pygame
import pytest
from PIL import Image

from host_tools import record
from host_tools.boards import BOARDS
from host_tools.commands import options
from host_tools.packing import payload


@pytest.mark.parametrize("words", [[], ["--demo"], ["--for", "inf"]])
def test_with_no_display_a_run_with_no_end_is_refused(spit, data, words):
    result = spit("play", *words)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no display" in result.stderr
    assert not data.exists()


def test_that_takes_one_line_even_when_sdl_has_to_look(monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "PYGAME_HIDE_SUPPORT_PROMPT":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "wayland,offscreen")
    done = subprocess.run(
        [sys.executable, "-m", "host_tools", "play"], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--rules", "snap"], "'snap'"),
        (["--rules", "speed slap"], "'slap'"),
        (["--rules", "\x1b[2j"], r"'\x1b[2j'"),
        (["--seed", "-1"], "--seed"),
        (["--for", "nan"], "--for"),
        (["--board", "abacus"], "abacus"),
    ],
)
def test_wrong_usage_names_the_word(spit, words, cause):
    result = spit("play", *words)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_demo_is_logged_and_each_match_is_kept(spit, data):
    runs = [spit("play", "--demo", "--rules", "Speed", "--seed", 0, "--for", 70) for _ in range(2)]
    assert [run.exit_code for run in runs] == [0, 0]
    assert runs[0].stdout == runs[1].stdout
    assert all(line.startswith("@spit ") for line in runs[0].stdout.splitlines())
    assert "@spit rec seed 0\n" in runs[0].stdout
    files = sorted((data / "records").iterdir())
    assert len(files) == 2 * runs[0].stdout.count("spit-record")
    assert f"Saved {files[0]}" in runs[0].stderr
    assert record.describe(record.replay_file(files[0]).table)["phase"] == "over"


def test_without_a_seed_the_deals_differ(spit):
    assert len({spit("play", "--demo", "--for", 0.5).stdout for _ in range(2)}) == 2


@pytest.mark.parametrize("board", BOARDS)
def test_a_screenshot_needs_no_display(spit, tmp_path, board):
    result = spit("play", "--board", board, "--demo", "--screenshot", tmp_path / "shot")
    assert result.exit_code == 0 and " spit\n" in result.stdout
    with Image.open(tmp_path / "shot") as shot:
        felt = sum(count for count, (red, green, blue) in shot.getcolors(1 << 24) if green > red + blue)
        assert shot.format == "PNG" and felt > shot.width * shot.height / 8


def test_a_screenshot_that_cannot_be_written_says_why(spit, tmp_path):
    result = spit("play", "--for", 0.1, "--screenshot", tmp_path / "no" / "shot.png")
    assert result.exit_code == 1 and "Could not write" in result.stderr


def test_a_problem_fails_the_run(spit, monkeypatch):
    monkeypatch.setattr(options, "DEMO_LEVEL", 9)
    result = spit("play", "--demo", "--for", 1)
    assert result.exit_code == 1 and "@spit problem" in result.stdout and "SPIT_DEMO" in result.stderr


def test_a_crash_fails_the_run(spit, monkeypatch):
    broken = payload.files("duel", False) | {"spit/scenes/match.py": b"open_scene = lambda *_: {}['boom']"}
    monkeypatch.setattr(payload, "files", lambda *_, **__: broken)
    result = spit("play", "--demo", "--for", 1)
    assert result.exit_code == 1 and "@spit crash" in result.stdout and "boom" in result.stderr


def skip_the_lesson(spit, desk):
    desk.tap(pygame.K_s, 900)
    desk.post(pygame.QUIT, 1200)
    return spit("play")


def test_saves_last_from_one_run_to_the_next(spit, desk, data):
    assert skip_the_lesson(spit, desk).exit_code == 0
    assert {path.name for path in data.iterdir()} - {"duel.lock"} == {"duel.nvm", "records"}
    desk.tap(pygame.K_q, 900)
    desk.tap(pygame.K_y, 900)
    assert "spit-record" in spit("play", "--for", 1.5).stdout  # from the title, with no lesson on offer


def test_a_data_folder_that_cannot_be_made_says_why(spit, data):
    data.write_text("a file")
    result = spit("play", "--for", 1)
    assert result.exit_code == 1 and str(data) in result.stderr
