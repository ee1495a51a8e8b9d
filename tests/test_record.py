import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tools.record import MAX_BYTES, describe, replay, replay_file

CASES = Path(__file__).with_name("cases")
HEAD = "spit-record 1\nrules classic\nseed 7\n"
TAKE = (CASES / "classic-take.spit").read_text()
SPEED = (CASES / "speed-draw.spit").read_text()


@pytest.mark.parametrize("path", sorted(CASES.glob("*.spit")), ids=lambda path: path.stem)
def test_case(path):
    result, wanted = replay_file(path), json.loads(path.with_suffix(".json").read_text())
    wanted.pop("file", None)  # `spit replay --json` adds this, and how a match ended
    error = result.error and {"line": result.error.line, "message": result.error.message}
    assert error == wanted.pop("error", None)
    assert wanted in (describe(result.table), result.described())


@pytest.mark.parametrize(
    "typed",
    [
        str.upper,
        str.lower,
        lambda text: text.replace(" ", " \t "),
        lambda text: text.replace(",", ", "),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  # why not\n\n"),
        lambda text: text.replace("\n", "\nNOTE played by José, 9 - 1\n"),
        lambda text: text.replace("TH", "10H").replace("TC", "10c"),
        lambda text: text.replace(" ", " " * 2000, 1),
        lambda text: "\ufeff" + text.rstrip(),
        lambda text: text.replace("rules classic\nseed 1", "seed 1\nrules classic"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(typed, tmp_path):
    (tmp_path / "typed.spit").write_bytes(typed(TAKE).encode())
    result = replay_file(tmp_path / "typed.spit")
    assert not result.error
    assert describe(result.table) == describe(replay(TAKE).table)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "empty"),
        ("hello", 1, "not a record"),
        ("spit-record 2", 1, "version is '2'"),
        ("spit-record 1\nseed 1\n0 deal", None, "'rules' line is missing"),
        ("spit-record 1\nrules four", None, "'seed' line is missing"),
        (HEAD + "seed 7", 4, "second 'seed'"),
        (HEAD + "0 deal\nrules four", 5, "after the first move"),
        (HEAD.replace("classic", "snap"), 2, "'snap' is not a game"),
        (HEAD.replace("classic", "speed slap"), 2, "'slap' is not an option of speed"),
        (HEAD.replace("7", str(2**30)), 3, "the seed must be"),
        (HEAD.replace("7", "-1"), 3, "the seed must be"),
        (HEAD.replace("7", "\u0667"), 3, "the seed must be"),
        (HEAD + "deal", 4, "unknown line 'deal'"),
        (HEAD + "0 shuffle", 4, "unknown move 'shuffle'"),
        (HEAD + "0 a deal", 4, "written like '0 deal'"),
        (HEAD + "0 deal\n1 a play 0", 5, "written like '1 a play 0 1'"),
        (HEAD + "5 deal\n4 spit", 5, "goes back from 5 to 4"),
        (HEAD + "1.5 deal", 4, "the time must be"),
        (HEAD + "0 spit", 4, "the phase is between"),
        (HEAD + "0 deal\n0 deal", 5, "the phase is play"),
        (HEAD + "0 deal\n0 a play 0 2", 5, "centre piles are 0 and 1"),
        (HEAD + "0 deal\n0 a play 16 0", 5, "a pile must be"),
        (HEAD + "0 deal\n0 c play 0 0", 5, "no such seat"),
        (HEAD + "0 deal\n0 a grab", 5, "classic has no such move"),
        (HEAD + "9" * 5000 + " deal", 4, "over 1000 characters"),
        (TAKE.replace("KC 2D -", "KC KC -"), 4, "KC appears twice"),
        (TAKE.replace("KC 2D -", "KC - -"), None, "lacks 2D"),
        (TAKE.replace("KC 2D -", "KC 1D -"), 4, "'1D' is not a card"),
        (TAKE.replace("KC 2D -", "KC 2D"), 4, "needs 5 pile"),
        (TAKE.replace("b.row TS", "b.row -").replace("2S,", "2S,TS,"), 6, "b is already out"),
        (TAKE.replace("b.row TS - - - -\n", ""), None, "no 'b.row' line"),
        (TAKE.replace("centre", "a.draw -\ncentre"), 8, "no 'a.draw' line"),
        (SPEED.replace("- 7H QH", "- 7H,QH -"), 4, "one card at most"),
    ],
)
def test_a_broken_record_gets_its_line_and_the_cause(text, line, cause):
    error = replay(text).error
    assert error.line == line
    assert cause in error.message


def test_the_table_before_a_bad_line_is_kept():
    assert describe(replay(HEAD + "0 deal\n0 deal").table) == describe(replay(HEAD + "0 deal").table)
    assert describe(replay(TAKE.partition("0 b play")[0] + "nonsense").table)["phase"] == "play"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" " * (MAX_BYTES + 1), "16 MiB"), (b"PK\3\4\0", "not plain text"), (None, "cannot read")],
    ids=["huge", "document", "missing"],
)
def test_a_file_that_cannot_be_a_record_is_refused(content, cause, tmp_path):
    if content:
        (tmp_path / "file").write_bytes(content)
    error = replay_file(tmp_path / "file").error
    assert (error.line, cause in error.message) == (None, True)


WORDS = st.sampled_from(
    sorted({*TAKE.split(), *SPEED.split(), "spoons", "letters", "d.row", "grab", "\n", ""})
)


@given(
    st.sampled_from([TAKE, SPEED]),
    st.lists(st.tuples(st.integers(0, 60), WORDS | st.text(max_size=6)), max_size=4),
)
def test_a_mangled_record_gives_a_whole_table_or_an_error(text, changes):
    words = text.replace("\n", " \n ").split(" ")
    for at, word in changes:
        words[at % len(words)] = word
    result = replay(" ".join(words))
    assert result.error or result.table
    assert not result.table or sum(result.table.size) == 52
