import random
import traceback

import pytest

from host_tools.errors import Failure
from host_tools.packing import payload
from host_tools.packing.lean import lean
from rig import Rig


def test_the_trimmed_firmware_draws_and_logs_exactly_what_the_source_does(board):
    rigs = [Rig(board, setup={}), Rig(board, setup={})]
    rigs[1].drive |= payload.trimmed(rigs[1].drive)
    for rig in rigs:
        luck = random.Random(3)
        rig.boot()
        for _ in range(400):
            key = luck.randrange(len(rig.board.buttons))
            rig.button(key, True)
            rig.button(key, False, 40)
            rig.run(luck.choice([60, 60, 900]))
            rig.lines.append(hash(rig.glass.memory.tobytes()).to_bytes(8, "little", signed=True).hex())
    assert rigs[0].lines == rigs[1].lines and len(set(rigs[0].lines)) > 100


def test_constants_cross_modules_and_lines_keep_their_numbers():
    sources = {
        "m": b"from micropython import const\nSIX = const(6)\nOTHER = 1\n",
        "n": b'"""Words."""\nfrom m import (\n    SIX,\n)\n\n\n'
        b"def _f(x: int) -> int:\n    return (\n        x\n    ) / (SIX - 6)\n\n\n_f(1)\n",
    }
    trimmed = lean(sources)
    assert b"SIX" not in trimmed["m"] + trimmed["n"] and b"OTHER" in trimmed["m"]
    with pytest.raises(ZeroDivisionError) as caught:
        exec(trimmed["n"], {})
    assert [frame.lineno for frame in traceback.extract_tb(caught.tb)[1:]] == [13, 8]


def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(Failure, match=r"spit/app.py does not compile: line 2"):
        payload.trimmed({"spit/app.py": b"pass\ndef (\n"})
