import os
import re
import signal
import subprocess
import sys
import threading
import time

import pytest
import serial

from host_tools.flashing import capture
from host_tools.record.log import records
from host_tools.record.log.lines import Line

from .stand_in import READY, STATUS_BAR, put, tree, wait_until

RECORD = ["spit-record 1", "rules classic", "seed 7", "0 deal"]
STAMP = r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3} "


def rec(lines):
    return "".join(f"@spit rec {line}\r\n" for line in lines)


class Log:
    def __init__(self, path):
        self.path = path

    def text(self):
        return self.path.read_text(encoding="utf-8") if self.path.exists() else ""

    def wait(self, words, times=1):
        wait_until(lambda: self.text().count(words) >= times)


@pytest.fixture
def log(tmp_path):
    return Log(tmp_path / "log.txt")


@pytest.fixture
def listen(spit, log):
    """Runs `spit logs` while a script plays the board, then presses Ctrl-C."""

    def listen(script, *words, **options):
        def play():
            log.wait("Listening")
            try:
                script()
            finally:
                signal.raise_signal(signal.SIGINT)

        thread = threading.Thread(target=play, daemon=True)
        thread.start()
        result = spit("logs", "--out", log.path, *words, **options)
        thread.join()
        return result

    return listen


@pytest.mark.parametrize("colour", [False, True])
def test_lines_are_stamped_flushed_and_plain_in_the_file(board, listen, log, colour):
    def script():
        board.say(f"@spit rea{STATUS_BAR}dy\r\n\x1bcbad\r\nunfinished".encode() + b"\xe2\x99")
        log.wait("bad")

    log.path.write_text("earlier\n")
    result = listen(script, color=colour)
    earlier, _, *lines = log.text().splitlines()
    assert earlier == "earlier" and all(re.match(STAMP, line) for line in lines)
    assert [re.sub(STAMP, "", line) for line in lines] == ["@spit ready", "\\x1bcbad", "unfinished\ufffd"]
    assert ("\x1b[32m@spit ready" in result.stdout) == colour and not board.received


def test_the_board_is_found_again_under_a_new_name(plug_in, listen, log):
    board = plug_in(uid="01")

    def script():
        board.say("one\r\nhalf")
        log.wait("one")
        board.unplug()
        log.wait("has gone")
        stranger = plug_in("OTHER", uid="02")  # which may well take the old name
        stranger.say("stranger\r\n")
        board.plug_in()
        log.wait("Listening", times=2)
        board.say("two\r\n")
        log.wait("two")

    listen(script, "--port", board.port)
    assert re.search(rf"one\n.*half\n.*has gone.*\n.*Listening to {board.port}.*\n.*two\n", log.text())
    assert "stranger" not in log.text()


@pytest.mark.parametrize("sockets", [("1-1", "1-2"), (None, None)])
def test_a_board_with_the_same_uid_is_not_listened_to_meanwhile(plug_in, listen, log, sockets):
    board, twin = plug_in("A"), plug_in("B")
    board.socket, twin.socket = sockets

    def script():
        board.unplug()
        log.wait("has gone")
        time.sleep(0.1)  # several looks at the ports
        board.plug_in()
        log.wait("Listening", times=2)

    listen(script, "--port", board.port)
    assert re.findall(r"Listening to (\S+)\.", log.text())[1:] == [board.port]


def test_a_port_that_comes_back_busy_gets_its_cure_and_is_waited_for(board, listen, log, monkeypatch):
    monkeypatch.setattr(capture, "GRACE_SECONDS", 0)

    def script():
        uid, board.uid = board.uid, "unlisted"
        board.unplug()
        board.plug_in()
        with serial.Serial(board.port, exclusive=True):
            board.uid = uid
            log.wait("is busy")
        log.wait("Listening", times=2)

    listen(script)
    assert log.text().count("is busy") == 1 and log.text().count("Listening") == 2


def test_a_flood_is_drained_and_no_line_is_lost(board, listen, log):
    def script():
        board.say("".join(f"@spit heap used={number}\r\n" for number in range(5000)))
        log.wait("used=4999")

    listen(script)
    assert re.findall(r"used=(\d+)", log.text()) == list(map(str, range(5000)))


def test_records_are_saved_checked_and_never_overwritten(board, listen, log, tmp_path, monkeypatch):
    monkeypatch.setattr(records.time, "strftime", lambda *_, real=time.strftime: "now")
    put(tmp_path / "games", {"now-001.spit": b"older"})

    def script():
        board.say(rec(["5 spit"]) + READY + rec(RECORD) + "@spit new kind\r\n" + rec([*RECORD, "1 deal"]))
        board.say(rec(RECORD) + "end\r\n@spit rec 12 a pl")
        log.wait("end")

    listen(script, "--records", tmp_path / "games")
    good = "".join(f"{line}\n" for line in RECORD).encode()
    expected = {"now-001.spit": b"older", "now-002.spit": good, "now-003.spit": good + b"1 deal\n"}
    assert tree(tmp_path / "games") == expected | {"now-004.spit": good}
    assert "now-002.spit: legal so far" in log.text() and "start of this record was missed" in log.text()
    assert "now-003.spit, which does not replay: line 5" in log.text()


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (["@spit dropped lines=3"], "dropped lines (lines=3)"),
        (["@spit crash Traceback:", "@spit crash KeyError: 1"], "crashed"),
        (["Traceback:", '  File "code.py", line 1, in <module>', "MemoryError: "], "crashed"),
    ],
)
def test_trouble_is_pointed_out_once_with_the_record_that_led_to_it(tmp_path, event, words):
    remarks = []
    follower = records.Records(tmp_path, lambda text, bad: remarks.append(text))
    for text in [*rec(RECORD).splitlines(), *event, *rec(RECORD).splitlines()]:
        follower.hear(Line(text))
    follower.close()
    first, _ = sorted(tmp_path.iterdir())
    assert [text.endswith(f"led to it is {first}.") for text in remarks if words in text] == [True]


def test_a_finished_match_is_reported_without_waiting_for_the_next(tmp_path, monkeypatch, request):
    monkeypatch.setattr(records, "QUIET_SECONDS", 0)
    remarks, case = [], request.path.parents[1] / "cases/speed-out-two-piles-over.spit"
    follower = records.Records(tmp_path, lambda text, bad: remarks.append(text))
    for text in case.read_text().splitlines():
        follower.hear(Line(f"@spit rec {text}"))
        follower.idle()
    assert re.fullmatch(r"Saved .*: [ab] wins\.", remarks[0])


def test_for_ends_it(board, spit):
    assert "Listening" in spit("logs", "--for", 0.1).stdout
    for wrong in ("0", "nan", "soon"):
        spit("logs", "--for", wrong, status=2)


@pytest.mark.parametrize("content", [b"\xef\xbb\xbfspit-record 1\r\n", b"spit-backup 1\n", b"GIF89a\xf0\0"])
def test_a_file_that_more_lines_would_spoil_is_left_alone(plug_in, spit, tmp_path, content):
    plug_in()
    (tmp_path / "kept").write_bytes(content)
    assert "is not a log" in spit("logs", "--out", tmp_path / "kept", "--for", "0.1", status=1).stderr
    assert (tmp_path / "kept").read_bytes() == content


def test_what_stops_it_starting(plug_in, spit, tmp_path, impatient):
    assert "No CircuitPython serial port" in spit("logs", status=1).stderr
    board = plug_in()
    assert "Could not write" in spit("logs", "--out", tmp_path, status=1).stderr
    assert "Could not write" in spit("logs", "--records", board.drive / "boot_out.txt", status=1).stderr
    with serial.Serial(board.port, exclusive=True):
        assert "is busy" in spit("logs", status=1).stderr
    plug_in("OTHER", uid="02")
    assert "Choose with --port" in spit("logs", status=1).stderr


def test_kill_loses_nothing(board, log):
    command = [sys.executable, "-m", "host_tools", "logs", "--port", board.port, "--out", log.path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            log.wait("Listening")
            os.write(board.master, b"first\r\nlast words")
            log.wait("first")
        finally:
            process.terminate()
    assert process.returncode == 0 and log.text().endswith("last words\n")
