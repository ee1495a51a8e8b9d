import click
import pytest
import serial

from host_tools.flashing import check_list, manifest, notice

from .stand_in import RP2040_INFO, boot_out, put, tree, wait_until


@pytest.mark.parametrize("words", [[], ["--source"]])
def test_a_healthy_board_is_not_disturbed(board, flash, spit, words):
    flash(*words)
    before, board.received = tree(board.drive), b""
    output = spit("doctor").stdout
    for finding in ("CircuitPython 10.0.0", "for duel is installed and whole", "is current", board.port):
        assert finding in output
    assert tree(board.drive) == before and not board.received


def test_no_board(spit):
    assert "No CircuitPython board found" in spit("doctor", status=1).stderr


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"spit/start.mpy": b"junk"}, "missing or changed files: spit/start.mpy"),
        ({"spit/start.py": b"hides it"}, "files of another install: spit/start.py"),
        ({"spit/ticks.py": b"hides it"}, "In the game's way: spit/ticks.py"),
        ({"code.txt": notice.SIGNATURE}, "The install is incomplete"),
        ({manifest.NAME: b"{"}, "missing or damaged"),
        ({"settings.toml": b'\xef\xbb\xbfSPIT_BOARD = "duel"'}, "may not find SPIT_BOARD"),
        ({"spit-spare/saves/copy.bin": b"cut short"}, "no spare copy"),
        ({"boot.py": b"import storage"}, "In the game's way: boot.py"),
        ({"code.txt": b"mine"}, "missing or changed files: code.txt"),
    ],
)
def test_each_fault_of_an_install_is_found_and_its_cure_works(board, flash, spit, files, fault):
    flash()
    put(board.drive, files)
    (line,) = (line for line in spit("doctor", status=1).stdout.splitlines() if line.startswith("  fault"))
    assert fault in line and "spit flash" in line
    spit("flash")
    spit("doctor")


def test_an_edit_of_source_is_a_note_and_hides_no_other_finding(board, flash, spit, game):
    flash("--source")
    put(board.drive, {"spit/start.py": b"def run():\r\n    mine()\r\n", "spit/mine.py": b"A = 1"})
    output = spit("doctor").stdout
    assert "note  You have edited spit/start.py, spit/mine.py" in output and "It is current" in output
    game["spit/__init__.py"] = b"VERSION = 2"
    assert "not current" in spit("doctor", status=1).stdout
    flash("--source")
    assert b"mine()" in tree(board.drive)["spit/start.py.kept"] and "spit/mine.py" in tree(board.drive)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"A = 1\ndef run(:", "spit/start.py, line 2"),
        (b"\xef\xbb\xbfA = 1", "no byte-order mark"),
        (b"", "missing or changed"),
        (b"A = \0\0", "missing or changed"),
    ],
)
def test_source_that_cannot_run_is_still_a_fault(board, flash, spit, content, fault):
    flash("--source")
    put(board.drive, {"spit/start.py": content})
    assert fault in spit("doctor", status=1).stdout


def test_a_whole_install_that_is_not_current(board, flash, spit, game):
    flash()
    game["spit/start.py"] = b"newer"
    output = spit("doctor", status=1).stdout
    assert "installed and whole" in output and "not current" in output


def test_every_board_is_reported(plug_in, spit):
    old, locked, blank, hidden, mute = (plug_in(f"DRIVE{uid}", uid=uid) for uid in "12345")
    put(old.drive, {"boot_out.txt": boot_out("8.2.10", uid="1") + b"boot.py output:\r\nNameError: x\r\n"})
    locked.options, hidden.mounted = "ro", None
    (blank.drive / "boot_out.txt").rename(blank.drive / "INFO_UF2.TXT")
    put(blank.drive, {"INFO_UF2.TXT": RP2040_INFO.encode()})
    blank.unplug()
    put(mute.drive, {"boot_out.txt": b""})
    with serial.Serial(locked.port, exclusive=True):
        output = spit("doctor", status=1).stdout
    faults = ["9 or later", "NameError: x", "read-only", "is busy", "not installed", "Download https://"]
    for fault in (*faults, "no mounted drive", "no CircuitPython version", "No serial port"):
        assert fault in output


def test_the_check_list_is_written_as_one_file_with_the_log_across_a_power_cut(
    board, flash, spit, tmp_path, monkeypatch
):
    flash()
    heard, prompt, report = [], click.prompt, tmp_path / "report.txt"
    monkeypatch.setattr(check_list.LogWriter, "line", spying(check_list.LogWriter.line, heard))

    def say_until_heard(text):
        wait_until(lambda: board.say(f"{text}\r\n".encode()) or text in heard)

    def at_the_board(question, *others, **options):
        if question == check_list.CHECKS["Power cut"]:
            say_until_heard("@spit before")
            board.unplug()
            board.plug_in()
            say_until_heard("@spit after")
        return prompt(question, *others, **options)

    monkeypatch.setattr(click, "prompt", at_the_board)
    spit("doctor", "--report", report, input="y\nmaybe\nN\nRed is \x1b[1mblue\n" + "y\n" * 7 + "s\nGrüße\n")
    lines = report.read_text("utf-8").splitlines()
    assert lines[0] == "spit-report 1" and "  ok    It is current." in lines
    assert {"Start: yes", "Picture: NO. Red is \\x1b[1mblue", "Battery: skipped", "Remarks: Grüße"} < {*lines}
    assert lines.index("@spit before") < lines.index("@spit after")


def spying(method, heard):
    return lambda self, line: method(self, line) or heard.append(line.text)


def test_a_check_list_that_is_cut_short_keeps_its_answers_and_the_faults(board, spit, tmp_path):
    spit("doctor", "--report", tmp_path / "report.txt", input="y\nn\n", status=1)
    report = (tmp_path / "report.txt").read_text()
    assert "fault Spit is not installed" in report
    assert "Start: yes\nPicture: NO\nButtons: not reached\n" in report


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "would be lost"), ("no/report.txt", "Could not write"), (".", "folder")]
)
def test_a_report_that_cannot_be_written_is_refused_before_any_question(board, spit, tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("mine")
    result = spit("doctor", "--report", tmp_path / name, status=1)
    assert cause in result.stderr and not result.stdout and (tmp_path / "notes.txt").read_text() == "mine"
