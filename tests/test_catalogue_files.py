"""A catalogue is read as msgfmt reads it. The verdicts here are those of GNU gettext 0.21 and 0.25.1."""

import re

import pytest

from host_tools import languages
from host_tools.plumbing.errors import Failure

HEADING = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
ENTRY = 'msgid "Back"\nmsgstr "Più"\n'


def texts_in(tmp_path, content):
    (tmp_path / "it.po").write_bytes(content if isinstance(content, bytes) else (HEADING + content).encode())
    return {english: each.text for english, each in languages.load(tmp_path / "it.po").translations.items()}


@pytest.mark.parametrize(
    "content",
    [
        ENTRY + '#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Vecchio"',
        '"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"\n' + ENTRY,
        '"PO-Revision-Date: 2026-01-02 10:11:12+0100\\n"\n"Language: Italian!\\n"\n' + ENTRY,
        '#| msgctxt "c"\n#| msgid "Go "\n#| "back"\n' + ENTRY,
        ENTRY + '#, c-format, fuzzy\nmsgid "More"\nmsgstr "Altro\\n"',
        ENTRY + 'msgctxt "of a card"\nmsgid "Back"\nmsgstr "Dorso"',
        ENTRY + 'msgid "card"\nmsgid_plural "cards"\nmsgstr[0] "carta"\nmsgstr [1] "carte"',
        'domain "spit"\n\tmsgid"Ba""ck" msgstr\n\n"Più" # a remark',
        'msgid "Back"\nmsgstr "\\x50\\\ni\\303\\271"',
        (HEADING.replace("UTF-8", "ISO-8859-1") + ENTRY).encode("latin-1"),
        "# più\n".encode("latin-1") + (HEADING + ENTRY).encode(),
        # msgfmt refuses these two, but they are how Windows saves a file.
        (HEADING + ENTRY).encode("utf-8-sig"),
        (HEADING + ENTRY).replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_it_is_taken(tmp_path, content):
    assert texts_in(tmp_path, content) == {"Back": "Più"}


@pytest.mark.parametrize(
    ("content", "line", "why"),
    [
        ('msgid "Back"\nmsgstr "Indietro\n\nmsgid "No"\nmsgstr "No"', 4, "a closing quote is missing"),
        ('msgid "Back"\nmsgstr "Indietro\\"', 4, "a closing quote is missing"),
        ('msgid "Back"\nmsgstr “Indietro”', 4, "“ is a curly quote"),
        ('msgid "Back"\nmsgstr "Vai "via" ora"', 4, "has 'via'"),
        ('msgid "Back"\nmsgstr "l\\\'altro"', 4, "gettext has no \\'"),
        ('msgid "Back"\nmsgtr "Indietro"', 4, "it needs msgstr, and has 'msgtr'"),
        ('msgid "More"\n\n' + ENTRY, 3, "msgstr has to come straight after"),
        ('msgid "More"\nmsgstr\n\n' + ENTRY, 4, "its text is missing"),
        (ENTRY + ENTRY, 5, "is on line 3 too"),
        (ENTRY + "<<<<<<< HEAD", 5, "it needs msgid"),
        ('msgid "Back"\nmsgstr "Indietro\\n"', 4, "must both end with"),
        ('#~ msgid "Back"\nmsgstr "Indietro"', 4, "put #~ on every line"),
        ('msgid "card"\nmsgid_plural "cards"\nmsgstr[1] "carte"', 5, "it needs msgstr[0]"),
        ((HEADING + ENTRY).encode("latin-1"), 4, "this is not UTF-8 text"),
    ],
)
def test_it_is_refused_at_its_line(tmp_path, content, line, why):
    with pytest.raises(Failure, match=rf"it\.po, line {line}: .*{re.escape(why)}"):
        texts_in(tmp_path, content)
