"""Finds the records in a log that was saved or pasted, whatever comes before `@spit` on each line."""

import re
from dataclasses import dataclass, field

from host_tools.record.common import RecordError, timed_move
from host_tools.record.log.lines import ESCAPE

LINE = re.compile(r"(?<![\w@])@spit\s+(\w+)\s*(.*)|-- (The board has gone)")
STARTS_AS_A_RECORD = re.compile(r"(\s|#[^\r\n]*[\r\n]|note\b[^\r\n]*[\r\n])*spit-record", re.IGNORECASE)


@dataclass
class LoggedRecord:
    lines: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # of those lines in the log

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def at_log_line(self, error: RecordError) -> RecordError:
        return RecordError(self.numbers[(error.line or 1) - 1], error.message)

    def drop_half_a_move(self) -> None:
        try:
            if self.lines[-1][:1].isdigit():
                timed_move(self.lines[-1].lower().split())
        except ValueError:
            del self.lines[-1]


def is_log(text: str) -> bool:
    return "@spit" in text and not STARTS_AS_A_RECORD.match(text)


def records_in(log: str) -> list[LoggedRecord]:
    found: list[LoggedRecord] = []
    current, lines = None, re.split(r"\r*\n|\r", log)
    for number, line in enumerate(lines, 1):
        match = LINE.search(ESCAPE.sub("", line))
        kind, rest, gone = match.groups("") if match else ("", "", "")
        if kind == "rec" and rest.startswith("spit-record"):
            found.append(current := LoggedRecord())
        if current and kind == "rec":
            current.lines.append(rest)
            current.numbers.append(number)
        if current and (gone or (kind == "rec" and number == len(lines))):
            current.drop_half_a_move()
        if gone or kind in ("ready", "dropped"):  # what follows does not go on from it
            current = None
    if not found:
        raise RecordError(None, "this log has no record: none starts with '@spit rec spit-record'")
    return found
