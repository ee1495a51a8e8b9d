"""Every file that people type or save reads the same in any encoding, or the cause is named."""

import codecs
import io
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from host_tools import languages
from host_tools.boards import own
from host_tools.commands.cli import main
from host_tools.packing import payload
from host_tools.plumbing.errors import Failure

ROOT = Path(__file__).parents[1]
RECORD = (ROOT / "tests/cases/classic-take.spit").read_text("utf-8")
LOG = "Zoë's board\n" + "".join(f"@spit rec {line}\n" for line in RECORD.splitlines() if line[:1] != "#")
BOARD = (ROOT / "docs/st7735.py").read_text("utf-8")
SAVED_AS = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}
TAKEN_BY = ["replay --json", "restore --window", "sim --a", "image --board", "image --board duel --theme"]


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path("ours.py")


def spit(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("text", [RECORD, LOG], ids=["record", "log"])
def test_a_record_or_a_log_replays_the_same(file, text, saved):
    file.write_bytes(text.encode())
    clean = spit("replay", "--json", file)
    file.write_bytes(saved(text))
    assert spit("replay", "--json", file).stdout == clean.stdout and clean.exit_code == 0


def test_a_log_with_a_serial_lines_noise_replays(file):
    file.write_bytes(LOG.encode() + b"\0\0\xff\n")
    assert spit("replay", "--json", file).exit_code == 0


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_a_board_file_reaches_the_drive_as_utf_8(file, saved):
    file.write_bytes(saved(BOARD))
    assert b"title = '1.8-inch ST7735'" in payload.files(own.adopt(file), False)["spit/boards/ours.py"]
    with_a_method = BOARD + "\n    def offset(self, turn, axis):\n        return 0\n"
    file.write_bytes(saved(with_a_method))
    on_the_drive = payload.files(own.adopt(file), compiled=False)["spit/boards/ours.py"]
    assert on_the_drive.decode().splitlines() == with_a_method.splitlines()


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_a_catalogue_reads_the_same(tmp_path, monkeypatch, saved):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    (tmp_path / "it.po").write_bytes(saved('msgid "Settings"\nmsgstr "Più"\n'))
    assert languages.translations("it")["Settings"].text == "Più"


@pytest.mark.parametrize("command", TAKEN_BY)
def test_rich_text_and_a_document_are_named(file, command):
    document = io.BytesIO()
    with zipfile.ZipFile(document, "w") as archive:
        archive.writestr("word/document.xml", "<w:t>felt</w:t>")
    rich = b'{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n\\f0\\fs24 \\cf0 felt = "navy"}'
    for content, cause in (rich, "it is rich text"), (document.getvalue(), "it is not plain text"):
        file.write_bytes(content)
        done = spit(*command.split(), file)
        assert done.exit_code == 1 and cause in done.stderr and "ours.py" in done.stderr


@pytest.mark.parametrize("line", ["title = \u201cOurs\u201d", 'title = "Ours\u201d'])
def test_a_curly_quote_in_a_board_file_is_named(file, line):
    file.write_text(f"\n{line}\n", "utf-8")
    with pytest.raises(Failure, match=r"ours\.py, line 2: . is a curly quote"):
        own.adopt(file)
