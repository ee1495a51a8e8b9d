"""The computer itself, against CircuitPython with no game."""

import pytest

from probes import ProbedPico

from .computer import Computer, needs_mtools
from .volume import files_on

pytestmark = [pytest.mark.emulated, needs_mtools]


@pytest.fixture
def computer(uf2, tmp_path):
    with ProbedPico(tmp_path / "empty", uf2) as pico:
        yield Computer(pico, tmp_path)


def test_a_program_that_is_copied_in_runs_and_an_ejected_drive_is_back_once_replugged(computer):
    files = {"lib/mine/long name.bin": bytes(range(256)) * 20, "code.py": b"print(6 * 7)"}
    volume = computer.mounted()
    for path, content in files.items():
        volume.put(path, content)
    volume.sync()
    assert volume.writable and computer.hear("42")
    assert files.items() <= files_on(computer.pico).items()
    volume.delete("lib")
    volume.delete("code.py")
    computer.eject()
    computer.attend(1500)
    assert not computer.volume and not files.keys() & files_on(computer.pico).keys()
    computer.cable.plug(False)
    computer.attend(100)
    assert not computer.connection
    computer.cable.plug(True)
    assert computer.mounted() and computer.pico.state.resets == 0


def test_the_power_is_cut_at_the_erase_that_was_asked_for(computer):
    volume, pico = computer.mounted(), computer.pico
    volume.put("big.bin", b"x" * 20_000)
    computer.cable.erased()
    computer.cable.cut_at_erase(2)
    with pytest.raises(OSError, match="has gone"):
        volume.sync()
    first, second = computer.cable.erased()
    assert b"x" * 512 in pico.flash[first : first + 4096] and pico.flash[second:][:4096] == b"\xff" * 4096
    assert pico.state.cuts == 1 and computer.mounted() is not volume
