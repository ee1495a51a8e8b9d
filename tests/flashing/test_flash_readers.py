"""Each reader gives the right answer or a clear error, whatever it is fed."""

import contextlib
import json
import re

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from host_tools.flashing import boot_out, manifest, settings, uf2
from host_tools.plumbing.errors import Failure
from host_tools.record.log.lines import MAX_ESCAPE, MAX_LINE, Line, LineReader

from . import stand_in

fuzz = hypothesis_settings(derandomize=True, deadline=None, database=None, max_examples=150)
BOM = b"\xef\xbb\xbf"
GOOD = stand_in.boot_out()


def mixtures(*pieces):
    return st.lists(st.sampled_from(pieces) | st.binary(max_size=3), max_size=14).map(b"".join)


@pytest.mark.parametrize(
    "content",
    [
        GOOD,
        BOM + GOOD.replace(b"\r", b"").replace(b"ID:", b"ID: ").replace(b"E661AA", b"e661aa").strip(),
        GOOD + b"MAC:00:11\r\nboot.py output:\r\na; b\r\nBoard ID:other\r\n\xf0\x9f[truncated due to length]",
    ],
)
def test_boot_out(content):
    found = boot_out.parse(content)
    assert (found.major, found.board_id, found.uid) == (10, "raspberry_pi_pico", "E661AA01")
    assert (found.name, found.chip) == ("Raspberry Pi Pico", "rp2040")


def test_boot_out_with_parts_missing():
    assert boot_out.parse(b"") == boot_out.BootOut()
    old = boot_out.parse(
        stand_in.banner("9.2.4-310-gca0eec3f1a-dirty").encode() + b"\nboot.py Ausgabe:\nUID:1"
    )
    assert (old.version, old.uid, old.output) == ("9.2.4-310-gca0eec3f1a-dirty", "", ("UID:1",))


@fuzz
@given(mixtures(*GOOD.splitlines(keepends=True), b"Adafruit CircuitPython ", b"9.", b"boot.py\n", b"\x1b"))
def test_any_boot_out_gives_printable_fields(content):
    found = boot_out.parse(content)
    assert "".join([found.version, found.name, found.board_id, found.uid, *found.output]).isprintable()
    assert found.major is None or found.version.lstrip("0").startswith(str(found.major).lstrip("0"))


def as_the_board_reads(content):
    """SPIT_BOARD by the rules of CircuitPython's getenv.c."""
    for line in content.split(b"\n"):
        if line.lstrip().startswith(b"["):
            return None
        if key := re.match(rb"\s*SPIT_BOARD\s*=", line):
            value = re.fullmatch(rb'\s*"(\w*)"\s*(#.*)?', line[key.end() :])
            return value and value[1].decode()
    return None


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b'A = 1\r\n  SPIT_BOARD="duel"  # mine', None),
        (
            b'# caf\xe9\nSPIT_BOARD = "x" # why\nB = "\xff"',
            b'# caf\xe9\nSPIT_BOARD = "duel" # why\nB = "\xff"',
        ),
        (BOM + b'SPIT_BOARD = "duel"\r\n', b'SPIT_BOARD = "duel"\r\n'),
        (b"SPIT_BOARD = 'duel'\r\nSPIT_BOARD = 2\r\n", b'SPIT_BOARD = "duel"\r\nSPIT_BOARD = 2\r\n'),
        (b'"SPIT_BOARD" = duel\rA = 1\r', b'SPIT_BOARD = "duel"\nA = 1\n'),
        (b'[t]\r\nSPIT_BOARD = "x"', b'# Spit\r\nSPIT_BOARD = "duel"\r\n[t]\r\nSPIT_BOARD = "x"'),
        (
            b"# SPIT_BOARD = 1\nSPIT_BOARDS = 1",
            b'# Spit\nSPIT_BOARD = "duel"\n# SPIT_BOARD = 1\nSPIT_BOARDS = 1',
        ),
    ],
)
def test_settings_change_no_more_than_they_must(before, after):
    expected = (after or before).replace(b"# Spit", settings.COMMENT.encode())
    assert settings.with_board(before, "duel") == expected


@pytest.mark.parametrize("value", ['"duel"', "'duel' # c", "duel", '" Duel"\r', "\u201cduel\u201d"])
def test_the_board_as_people_type_it(value):
    assert settings.board_in(BOM + f"SPIT_BOARD={value}\n".encode()) == "duel"


@fuzz
@given(mixtures(b"SPIT_BOARD", b"SPIT_BOARD = ", b'"duel"', b"=", b"\n", b"\r\n", b"[t]", b"# c", b" ", BOM))
def test_any_settings_end_up_readable_by_the_board_with_their_other_lines(content):
    try:
        result = settings.with_board(content, "duel")
    except Failure:
        assert b"\0" in content
        return
    assert as_the_board_reads(result) == settings.board_in(result) == "duel"
    assert settings.with_board(result, "duel") == result
    others = [line for line in content.splitlines() if b"SPIT_BOARD" not in line]
    assert all(line.replace(BOM, b"") in result.replace(BOM, b"") for line in others)


values = st.recursive(st.none() | st.integers() | st.text(max_size=4), st.lists, max_leaves=3)
paths = st.text("ab./\\:\n", max_size=6)


@fuzz
@given(
    st.just(1) | values, st.dictionaries(paths, values, max_size=2) | values, st.none() | st.integers(0, 70)
)
def test_any_manifest_is_damaged_or_newer_or_stays_on_the_drive(form, files, length):
    content = json.dumps({"format": form, "version": "1", "board": "duel", "files": files}).encode()
    try:
        found = manifest.parse(content[:length])
    except Failure:
        assert form > manifest.FORMAT
        return
    if found:
        assert manifest.parse(found.encode()) == found
        assert all(
            part.strip(".") and not set(part) & set("\\:") for p in found.files for part in p.split("/")
        )


@pytest.mark.parametrize("content", [b"", b"\xff", b"[" * 100_000, b"9" * 5000, b" " * 300_000], ids=len)
def test_a_damaged_manifest(content):
    assert manifest.parse(content) is None


@fuzz
@given(st.integers(0, 3), st.integers(0, 31) | st.integers(0, 511), st.binary(max_size=4), st.integers(0, 4))
def test_any_uf2_is_refused_or_has_every_block(block, offset, noise, blocks):
    content, at = bytearray(stand_in.make_uf2()), 512 * block + offset
    content[at : at + len(noise)] = noise
    with contextlib.suppress(ValueError, Failure):
        found = uf2.parse(bytes(content[: 512 * (4 - blocks % 4)]))
        assert len(found.content) == 2048 and found.chip == "RP2040"


def test_an_rp2350_file_may_start_with_an_absolute_block():
    content = stand_in.make_uf2(family=uf2.ABSOLUTE)[:512] + stand_in.make_uf2(family=stand_in.RP2350)
    assert uf2.parse(content).chip == "RP2350"


def read(data, size):
    reader = LineReader()
    pieces = [data[at : at + size] for at in range(0, len(data), size)]
    return [line for piece in pieces for line in reader.feed(piece)] + reader.finish()


BAR = stand_in.STATUS_BAR.encode()


@pytest.mark.parametrize("size", [1, 2, 7, 1000])
def test_escapes_go_and_text_stays_however_the_reads_fall(size):
    data = b"\x1b[2K\x1b[0Gca" + BAR + "f\xe9\r\n".encode() + b"\xff\x1b]0;open\r\n>>> " + BAR[:9]
    assert read(data, size) == [Line("caf\xe9"), Line("\ufffd\\x1b]0;open"), Line(">>> ", whole=False)]


@fuzz
@given(
    mixtures(BAR, BAR[:8], b"\x1b", b"\x1b[2K", b"\r\n", b"@spit rec ", "\u2660".encode()), st.integers(1, 9)
)
def test_any_log_is_printable_and_does_not_depend_on_the_reads(data, size):
    lines = read(data, size)
    assert lines == read(data, 1000) and all(line.text.isprintable() for line in lines)
    assert sum(line.whole for line in lines) == data.count(b"\n")


@pytest.mark.parametrize("start", [b"", b"\x1b]0;"])
def test_an_endless_line_is_passed_on_and_not_held(start):
    reader, sent, passed = LineReader(), 0, 0
    for piece in [start] + [b"x" * 1000 + BAR[:5], BAR[5:]] * 100:
        lines = reader.feed(piece)
        sent, passed = sent + piece.count(b"x"), passed + sum(line.text.count("x") for line in lines)
        assert sent - passed <= 2 * MAX_LINE + MAX_ESCAPE
        assert not any(line.whole or "code.py" in line.text for line in lines)
    assert passed > 20 * MAX_LINE
