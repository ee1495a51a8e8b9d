"""Reads and writes catalogues by msgfmt's rules. Babel and polib take broken ones, and refuse sound ones."""

import codecs
import contextlib
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import webencodings

from host_tools.plumbing.errors import Failure
from host_tools.plumbing.text import lookalike, plain

MAX_BYTES = 1 << 20
_TOKEN = re.compile(
    r"""(?P<space>[ \t\f\v]+|\\?\n) | (?P<prefix>\#~\|?|\#\|) | (?P<comment>\#(?:\\\n|.)*)
    | "(?P<string>(?:[^"\\\n]|\\[\s\S])*)" | (?P<word>[A-Za-z_]\w*|[0-9]+|.)""",
    re.VERBOSE | re.ASCII,
)
_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9A-Fa-f]+)+)|\\([\s\S])")
_ESCAPED = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True)) | {"\n": ""}
_ESCAPING = {ord(char): "\\" + letter for letter, char in _ESCAPED.items() if char}
_CHARSET = re.compile(rb'^[^#\n]*Content-Type:[^"\n]{0,40}charset=([\w-]+)', re.MULTILINE)


class _Token(NamedTuple):
    kind: str  # "string", "comment", "end", or else the word itself. After `#|`, it starts with "|"
    text: str
    line: int
    is_obsolete: bool


@dataclass
class Entry:
    comments: list[str]  # each with its `#`
    line: int = 0
    is_obsolete: bool = False
    context: str | None = None
    english: str = ""
    plural: str | None = None
    texts: list[str] = field(default_factory=list)

    @property
    def is_simple(self) -> bool:
        """Whether it has no context and no plural, like all of the game's."""
        return self.context is None and self.plural is None

    @property
    def is_fuzzy(self) -> bool:
        return any(line[1:2] in (",", "!") and "fuzzy" in re.split(r"[\s,!]", line) for line in self.comments)


def entries(content: bytes, name: str) -> list[Entry]:
    """Reads a catalogue. Unlike msgfmt, it takes a byte-order mark and UTF-16, as Windows writes them."""
    try:
        text, charset = plain(content, "catalogue", MAX_BYTES), "UTF-8"
    except ValueError as error:
        raise Failure(f"{name} cannot be used, because {error}.") from error
    declared = not content.startswith(codecs.BOM_UTF8) and _CHARSET.search(content)
    if declared and webencodings.lookup(label := declared[1].decode()):
        with contextlib.suppress(LookupError):
            text, charset = content.decode(label, "replace"), label
    return list(_Reader(io.StringIO(text, None).read(), name, charset).entries())


def written(entry: Entry) -> str:
    keywords = ["msgstr"] if entry.plural is None else [f"msgstr[{at}]" for at in range(len(entry.texts))]
    parts = [("msgctxt", entry.context), ("msgid", entry.english), ("msgid_plural", entry.plural)]
    lines = []
    for keyword, text in [*parts, *zip(keywords, entry.texts, strict=True)]:
        if text is not None:
            pieces = [f'"{piece.translate(_ESCAPING)}"' for piece in re.findall(".*\n|.+", text)]
            lines += [f"{keyword} {pieces[0]}"] if len(pieces) == 1 else [f'{keyword} ""', *pieces]
    return "".join(
        f"{line}\n" for line in entry.comments + ["#~ " * entry.is_obsolete + each for each in lines]
    )


class _Reader:
    def __init__(self, text: str, name: str, charset: str) -> None:
        self._text, self._name, self._charset = text, name, charset
        self._tokens = self._scan()
        self._next = self._last = next(self._tokens)
        self._entry = Entry([])

    def entries(self) -> Iterator[Entry]:
        comments: list[str] = []
        lines: dict[tuple[str | None, str], int] = {}
        while self._next.kind != "end":
            self._entry = entry = Entry(comments, is_obsolete=self._next.is_obsolete)
            if self._takes("comment"):
                comments.append(self._last.text)
            elif self._takes("domain"):
                self._expect("string", "a name in quotes")
            else:
                self._read(entry)
                if (key := (entry.context, entry.english)) in lines:
                    raise self._mistake(entry.line, f"this msgid is on line {lines[key]} too")
                comments, lines[key] = [], entry.line
                yield entry

    def _read(self, entry: Entry) -> None:
        if self._part("|msgctxt") is not None or self._next.kind == "|msgid":  # the English as it once was
            self._expect("|msgid", "#| msgid")
            self._strings()
            self._part("|msgid_plural")
        entry.context = self._part("msgctxt")
        self._expect("msgid", "msgid")
        entry.line, entry.english, entry.plural = self._last.line, self._strings(), self._part("msgid_plural")
        if self._next.kind in ("msgid", "msgctxt", "comment", "end"):
            raise self._mistake(entry.line, "msgstr has to come straight after this msgid")
        while not entry.texts or (entry.plural is not None and self._next.kind == "msgstr"):
            self._expect("msgstr", "msgstr")
            line, number = self._last.line, len(entry.texts)
            for kind in ("[", str(number), "]") if entry.plural is not None else ():
                self._expect(kind, f"msgstr[{number}]")
            entry.texts.append(text := self._strings())
            if entry.english and entry.texts[0] and not (entry.is_fuzzy or entry.is_obsolete):
                for has, does in (str.startswith, "start"), (str.endswith, "end"):
                    if len({has(each, "\n") for each in (entry.english, entry.plural or text, text)}) > 1:
                        raise self._mistake(line, f"msgid and msgstr must both {does} with \\n, or neither")

    def _part(self, keyword: str) -> str | None:
        return self._strings() if self._takes(keyword) else None

    def _strings(self) -> str:
        """Takes and joins the strings that follow the keyword that has just been taken."""
        kind, parts = "|string" if self._last.kind[0] == "|" else "string", []
        if self._next.kind != kind and self._next.line > self._last.line:
            raise self._mistake(self._last.line, "its text is missing. For none, write two quotes")
        self._expect(kind, "text in quotes")
        parts.append(self._last.text)
        while self._takes(kind):
            parts.append(self._last.text)
        return "".join(parts)

    def _takes(self, kind: str) -> bool:
        if self._next.kind != kind:
            return False
        if self._next.is_obsolete != self._entry.is_obsolete:
            raise self._mistake(self._next.line, "put #~ on every line of this entry, or on none")
        self._last, self._next = self._next, next(self._tokens)
        return True

    def _expect(self, kind: str, wanted: str) -> None:
        if not self._takes(kind):
            found = repr(self._next.text[:40]) if self._next.kind != "end" else "the end of the file"
            raise self._mistake(self._next.line, f"this is not gettext: it needs {wanted}, and has {found}")

    def _scan(self) -> Iterator[_Token]:
        line, prefix = 1, ""
        for match in _TOKEN.finditer(self._text):
            kind = match.lastgroup or ""
            text = match[kind]
            if kind == "prefix" or match[0] == "\n":
                prefix = prefix + text if kind == "prefix" else ""
            elif match[0] == '"':
                raise self._mistake(line, "a closing quote is missing")
            elif kind != "space":
                text = self._unescaped(text, line) if kind == "string" else text
                kind = f"'{text}'" if text in ("string", "comment", "end") and kind == "word" else kind
                kind = "|" * ("|" in prefix and kind != "comment") + (text if kind == "word" else kind)
                yield _Token(kind, text, line, "~" in prefix)
            line += match[0].count("\n")
        yield _Token("end", "", line - self._text.endswith("\n"), False)

    def _unescaped(self, text: str, line: int) -> str:
        def meant(escape: re.Match[str]) -> str:
            if escape[1]:
                codes = [int("0" + code, 16 if "x" in code else 8) for code in escape[1].split("\\")[1:]]
                return bytes(code & 0xFF for code in codes).decode(self._charset, "replace")
            if escape[2] not in _ESCAPED:
                raise self._mistake(line, f"gettext has no \\{escape[2]}. Type the letter itself")
            return _ESCAPED[escape[2]]

        if "\ufffd" in text:
            raise self._mistake(line, f"this is not {self._charset} text. Save the catalogue as that")
        if "\x04" in (text := _ESCAPE.sub(meant, text)):
            raise self._mistake(line, "gettext keeps the character \\004 for itself")
        return text

    def _mistake(self, line: int, why: str) -> Failure:
        typed = self._text.split("\n")[line - 1]
        return Failure(f"{self._name}, line {line}: {lookalike(typed) or why}.")
