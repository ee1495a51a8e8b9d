import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

import host_tools
from host_tools import languages
from host_tools.art.theme import Theme, painting
from host_tools.boards import own
from host_tools.emulator import supplies
from host_tools.flashing import download
from host_tools.packing import payload
from host_tools.plumbing import cache
from host_tools.web import runtime

ROOT = Path(__file__).parents[1]
FILES = {"z.bin": bytes(range(256)) * 4, "code.py": b"last"}


@pytest.fixture(autouse=True)
def made(monkeypatch, tmp_path):
    """An empty cache, in a process that starts after the test has saved its files."""
    monkeypatch.setattr(cache, "MADE", tmp_path / "cache/made")
    monkeypatch.setattr(host_tools, "STARTED", time.time() + 3600)
    return cache.MADE


def makes(*given):
    calls = []
    assert list(cache.kept(lambda: calls.append(1) or FILES, *given).items()) == list(FILES.items())
    return len(calls)


def test_the_tests_keep_out_of_the_users_cache():
    assert {supplies.CACHE.parent, download.FOLDER.parent, runtime.CACHE.parent} == {cache.FOLDER}
    assert cache.FOLDER.is_relative_to(ROOT)


def test_a_job_is_done_once_for_what_it_is_given(tmp_path):
    assert [makes("ab", "c"), makes("a", "bc"), makes("ab", "c")] == [1, 1, 0]
    assert [makes("unknown", None), makes("unknown", None)] == [1, 1]
    for content, times in (b"one", 1), (b"two", 1), (b"one", 0):
        (tmp_path / "file").write_bytes(content)
        assert makes(tmp_path / "file") == times


def test_an_entry_that_is_cut_or_damaged_is_made_again(made):
    makes("job")
    (entry,) = made.iterdir()
    whole = entry.read_bytes()
    for content in b"", whole[:32], whole[:-1], bytes(len(whole)), whole[:99] + b"?" + whole[100:]:
        entry.write_bytes(content)
        assert [makes("job"), makes("job")] == [1, 0]


def test_many_at_once_all_get_the_whole_thing(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 3000)
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(makes, [n // 8 % 4 for n in range(64)])) >= 4


def test_a_folder_that_cannot_be_written_costs_only_time(made):
    made.parent.write_text("not a folder")
    assert [makes("job"), makes("job")] == [1, 1]


def test_the_least_used_go_when_it_is_full(made, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2500)
    for job, times in ("a", 1), ("b", 1), ("a", 0), ("c", 1), ("a", 0), ("b", 1):
        assert makes(job) == times
        for entry in made.iterdir():
            os.utime(entry, (0, entry.stat().st_mtime - 60))
    assert len(list(made.iterdir())) == 2


def test_nothing_is_kept_by_a_process_that_a_save_has_overtaken(monkeypatch, tmp_path):
    monkeypatch.setattr(host_tools, "STARTED", time.time() - 5)
    (tmp_path / "ours.py").write_text("saved since")
    assert [makes(tmp_path / "ours.py"), makes(tmp_path / "ours.py")] == [1, 1]


def test_any_change_to_the_code_or_to_a_librarys_version_is_noticed(monkeypatch, tmp_path):
    assert {ROOT / "host_tools/art/cards.py", ROOT / "firmware/spit/catalogue/words.py"} < set(
        cache.code_files()
    )
    monkeypatch.setattr(cache, "CODE", [tmp_path])
    monkeypatch.setattr(cache, "tools", cache.tools.__wrapped__)
    for source in "A = 1", "A = 2":
        (tmp_path / "painter.py").write_text(source)
        assert [makes("job"), makes("job")] == [1, 0]
    for raised in "Pillow", "babel", payload.LIBRARY, "mpy-cross":
        monkeypatch.setattr(
            "importlib.metadata.distributions",
            lambda name, raised=raised: [SimpleNamespace(version=name == raised)],
        )
        assert makes("job") == 1


def test_art_is_kept_for_its_board_file_its_theme_and_its_catalogue(monkeypatch, tmp_path):
    painted = []
    monkeypatch.setattr(painting, "_painted", lambda *given: painted.append(given) or FILES)
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    board = Path(shutil.copy(payload.FIRMWARE / "boards/duel.py", tmp_path / "cached.py"))

    def paints(name, theme):
        painted.clear()
        assert payload.files(name, False, theme=theme) == payload.files(name, False, theme=theme)
        return len(painted)

    for catalogue in "# one", "# two":
        (tmp_path / "it.po").write_text(catalogue)
        assert paints("duel", Theme(language="it")) == 1
    assert paints("duel", Theme()) == paints("pybadge", Theme()) == 1
    assert paints("duel", Theme((("felt", "#203040"),))) == paints(own.adopt(board), Theme()) == 1
    board.write_text(board.read_text().replace('"red"', '"pink"'))
    assert paints(own.adopt(board), Theme()) == 1


def test_a_later_process_neither_paints_nor_links(monkeypatch):
    monkeypatch.setattr(cache, "MADE", cache.FOLDER / "made")
    wanted = [[*payload.files("duel", True).items()], [*payload.as_source("duel").items()]]
    program = """from host_tools.packing import payload as p
p.built = p.trimmed = p.painting.art_files = None
print(ascii([[*p.files("duel", True).items()], [*p.as_source("duel").items()]]))"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ascii(wanted)


def test_only_the_jobs_that_are_missing_are_done(capsys):
    assert cache.all_kept({lambda: {"a": b"1"}: ("a",)}, "Working.") == {"a": b"1"}
    jobs = {lambda: {"b": b"2"}: ("b",), pytest.fail: ("a",)}
    assert cache.all_kept(jobs, "More.") == cache.all_kept(jobs, "Again.") == {"a": b"1", "b": b"2"}
    assert capsys.readouterr().err == "Working.\nMore.\n"
