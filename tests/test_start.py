"""Whatever goes wrong at power-on or in recovery, the board says what it can and starts again."""

import pytest

from rig import Rig


def broken(path, source):
    rig = Rig()
    rig.may_crash = True
    rig.drive[path] = source.encode()
    return rig


def restarts_at_a_tap(rig):
    rig.button(0, True)
    rig.button(0, False, 40)
    return rig.boots == 1 and rig.run(500).boots == 2


def test_a_display_that_cannot_be_released_is_not_blamed_on_the_board_file():
    prelude = "import displayio\ndisplayio.release_displays = lambda bus: None\n"
    rig = broken("code.py", prelude + Rig().drive["code.py"].decode()).run(1000)
    assert "TypeError" in rig.logged("crash")[-1] and not rig.logged("problem")


@pytest.mark.parametrize("also", [[], ["spit/screens/problem.py"]])
def test_no_room_for_the_game_or_even_the_message_still_ends_in_a_restart(also):
    rig = broken("spit/app.py", "raise MemoryError")
    rig.drive |= dict.fromkeys(also, b"raise MemoryError")
    assert "MemoryError" in rig.run(1000).logged("crash")[-1] and restarts_at_a_tap(rig)
