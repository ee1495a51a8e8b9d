"""Fetching CircuitPython, from a server of the test's own."""

import http.server
import threading
from types import SimpleNamespace

import pytest

from host_tools.emulator import supplies
from host_tools.flashing import download
from host_tools.plumbing import terminal

from .stand_in import RP2350, banner, boot_out, make_uf2, put, tree
from .test_flash_uf2 import RP2350_INFO, boots_after_the_copy, enter_bootloader

GOOD = make_uf2(banner("10.2.1"))
PATH = "/bin/raspberry_pi_pico/en_US/adafruit-circuitpython-raspberry_pi_pico-en_US-10.2.1.uf2"


@pytest.fixture
def server(monkeypatch):
    plan = SimpleNamespace(status=200, body=GOOD, length=len(GOOD), pause=0, asked=[])
    over = threading.Event()

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            plan.asked.append(self.path)
            self.send_response(plan.status)
            if plan.length:
                self.send_header("Content-Length", plan.length)
            self.end_headers()
            for at in range(0, len(plan.body), 300):
                if over.wait(plan.pause):
                    return
                self.wfile.write(plan.body[at : at + 300])

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("CIRCUITPY_DOWNLOADS", f"http://127.0.0.1:{running.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield plan
        over.set()
        running.shutdown()


@pytest.fixture
def image(spit, game, tmp_path):
    return lambda *words, **options: spit(
        "image", "--board", "duel", "--out", tmp_path / "a.uf2", *words, **options
    )


def test_the_address_is_circuitpythons_own(monkeypatch):
    monkeypatch.delenv("CIRCUITPY_DOWNLOADS", raising=False)
    assert download.address("raspberry_pi_pico") == "https://downloads.circuitpython.org" + PATH


@pytest.mark.parametrize("length", [len(GOOD), None])
def test_a_slow_download_is_kept_and_not_made_again(server, image, monkeypatch, tmp_path, length):
    server.pause, server.length = 0.02, length
    assert "Downloading CircuitPython 10.2.1" in image("--download").stderr
    image()
    assert server.asked == [PATH] and list(tree(download.FOLDER).values()) == [GOOD]
    monkeypatch.delenv("CIRCUITPY_UF2", raising=False)
    monkeypatch.setattr(supplies, "CACHE", tmp_path / "emulator")
    assert supplies.known_uf2().read_bytes() == GOOD


def test_nothing_is_fetched_without_a_yes(server, image, monkeypatch):
    assert "--download" in image(status=1).stderr
    monkeypatch.setattr(terminal, "can_ask", lambda: True)
    assert image(input="1\nn\n", status=None).exit_code == 1 and not server.asked
    image(input="1\n\n")
    assert server.asked == [PATH]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ({"body": GOOD[:1024]}, "cut off at 1024 of 2048 bytes"),
        ({"body": GOOD[:1024], "length": None}, "only 2 of its 4 blocks"),
        ({"status": 404}, "has no such file (404)"),
        ({"status": 503}, "refused (503)"),
        ({"body": b"\n<!DOCTYPE html>", "length": None}, "is a web page"),
        ({"body": make_uf2(banner("10.2.1"), board_id="raspberry_pi_pico_w")}, "not asked for"),
        ({"body": make_uf2(banner("9.2.8"))}, "not asked for"),
        ({"length": 1 << 30, "body": b""}, "over 32 MB"),
        ({"pause": 60}, "timed out"),
    ],
)
def test_a_bad_download_is_named_and_not_kept(server, image, monkeypatch, plan, words):
    vars(server).update(plan)
    if "pause" in plan:
        monkeypatch.setattr(download, "SILENCE_SECONDS", 0.2)
    result = image("--download", status=None)
    assert result.exit_code == 1 and words in result.stderr.splitlines()[-1] and not tree(download.FOLDER)


def test_a_damaged_copy_is_fetched_again(server, image):
    download.keep(download.path_of("raspberry_pi_pico"), GOOD[:512])
    image("--download")
    assert list(tree(download.FOLDER).values()) == [GOOD]


def test_a_hardware_id_cannot_be_a_path(server, board, flash):
    enter_bootloader(board)
    assert "not a CircuitPython board id" in flash("--download", "--hardware", "../x", status=1).stderr
    assert not server.asked


def test_a_board_in_its_bootloader_is_offered_its_circuitpython(server, board, flash, monkeypatch):
    enter_bootloader(board)
    boots_after_the_copy(board, monkeypatch, "10.2.1")
    assert "--hardware (raspberry_pi_pico, raspberry_pi_pico_w" in flash("--download", status=1).stderr
    assert (
        "Would install" in flash("--hardware", "raspberry_pi_pico", "--dry-run").stdout and not server.asked
    )
    monkeypatch.setattr(terminal, "can_ask", lambda: True)
    assert "Spit is running" in flash(input="1\ny\n").stdout and server.asked == [PATH]


def test_a_running_board_is_upgraded_once(server, board, flash, monkeypatch):
    board.on_1200_baud = lambda: enter_bootloader(board)
    boots_after_the_copy(board, monkeypatch, "10.2.1")
    assert "Copying CircuitPython 10.2.1" in flash("--download").stdout
    assert "Copying CircuitPython" not in flash("--download").stdout


@pytest.mark.parametrize(
    ("version", "chip", "fault"),
    [
        ("9.2.0", "rp2350a", "can crash on this chip as the game saves"),
        ("9.2.0-beta.1", "rp2350a", "can crash on this chip as the game saves"),
        ("9.2.1", "rp2350a", ""),
        ("9.2.0", "rp2040", ""),
    ],
)
def test_a_circuitpython_with_a_known_fault_is_named_and_its_upgrade_is_offered(
    server, board, flash, spit, monkeypatch, version, chip, fault
):
    found = boot_out(version, "raspberry_pi_pico2").replace(b"rp2040", chip.encode())
    put(board.drive, {"boot_out.txt": found})
    for said in flash().stdout, spit("doctor").stdout:
        assert fault in said and ("`spit flash --download`" in said) == bool(fault)
    monkeypatch.setattr(terminal, "can_ask", lambda: True)
    declined = flash(input="n\n").output
    assert ("Download and install 10.2.1?" in declined) == bool(fault) and not server.asked
    if fault:
        server.body = make_uf2(banner("10.2.1", "Pico 2", chip), RP2350, "raspberry_pi_pico2")
        board.on_1200_baud = lambda: enter_bootloader(board, RP2350_INFO)
        boots_after_the_copy(board, monkeypatch, "10.2.1")
        assert "Copying CircuitPython 10.2.1" in flash(input="\n").stdout
