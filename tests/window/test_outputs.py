"""No output replaces a file of another kind, and one that cannot be written leaves the earlier file whole."""

import errno
import os
import sys
from pathlib import Path

import pytest

from host_tools.plumbing import files
from host_tools.web import site

RECORD = Path(__file__).parents[1] / "cases/classic-move.spit"
OUTPUTS = pytest.mark.parametrize(
    ("words", "start"),
    [(["replay", RECORD, "--gif"], b"GIF89a"), (["play", "--for", 0.1, "--screenshot"], b"\x89PNG")],
)


@pytest.fixture
def full_disk(monkeypatch):
    def write_half(path, content):
        path.write_bytes(content[: len(content) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(files, "write_through", write_half)


@OUTPUTS
@pytest.mark.parametrize("name", ["notes.txt", "notes.gif", "notes.png"])
def test_a_file_of_another_kind_is_refused(spit, tmp_path, words, start, name):
    (tmp_path / name).write_text("Buy milk")
    result = spit(*words, tmp_path / name)
    assert (result.exit_code, result.stdout) == (2, "") and "would write over" in result.stderr
    assert (tmp_path / name).read_text() == "Buy milk"


@OUTPUTS
def test_a_write_that_fails_leaves_the_earlier_file(spit, tmp_path, full_disk, words, start):
    (out := tmp_path / "out" / "earlier").parent.mkdir()
    out.write_bytes(start)
    result = spit(*words, out)
    assert result.exit_code == 1 and f"Could not write {out} (No space" in result.stderr
    assert list(out.parent.iterdir()) == [out] and out.read_bytes() == start


@OUTPUTS
@pytest.mark.skipif(sys.platform == "win32", reason="it has no such links or modes")
def test_one_of_its_own_kind_is_replaced_through_a_link_and_keeps_its_mode(spit, tmp_path, words, start):
    out, link = tmp_path / "earlier", tmp_path / "link"
    out.write_bytes(start)
    out.chmod(0o600)
    link.symlink_to(out)
    assert spit(*words, link).exit_code == 0
    assert link.is_symlink() and out.stat().st_size > 1000 and out.stat().st_mode & 0o777 == 0o600


def test_a_site_that_cannot_be_written_leaves_the_earlier_page(tmp_path, full_disk):
    (tmp_path / "index.html").write_text("spit-0123456789ab")
    with pytest.raises(OSError, match="No space"):
        site.write({"index.html": b"spit-ba9876543210"}, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["spit-0123456789ab"]
