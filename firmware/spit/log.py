"""The `@spit` lines on the USB console. A terminal that does not read loses lines and holds up nothing."""

from __future__ import annotations

import gc

from micropython import const

from spit import VERSION
from spit.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from usb_cdc import Serial

    from spit.play.referee import Referee

_OUTBOX = const(640)  # holds a ready line and the longest position
_SHORT_LINE = const(40)  # more than a move or a timed note takes


class Log:
    def __init__(self, console: Serial | None, board: str) -> None:
        self._console = console
        self._board = board
        self._out = bytearray(_OUTBOX)
        self._sent = self._end = self._dropped = 0
        self.listening = self._seen = False
        self._trouble: list[str] = []
        self.warnings: list[str] = []  # which follow each ready line
        self._referee: Referee | None = None
        self._record: Any = None  # `spit.record`, which only a match needs
        self._words: tuple[bytes, ...] = ()  # for each kind of move
        self._notes = self._words  # and of timed note
        self._written = 0  # how many of the match's moves have been dealt with
        self._whole = False  # whether the terminal has all of the record so far
        if console:
            console.write_timeout = 0
            self.listening = self._seen = console.connected

    def announce(self, trouble: list[str] | None = None) -> None:
        """Says that the game is ready, or why it is not. Each terminal that connects later is told too."""
        self._trouble = trouble or self._trouble
        if not self.listening:
            return
        gc.collect()
        free = gc.mem_free()  # type: ignore[attr-defined]
        for line in self._trouble or [f"ready version={VERSION} board={self._board} free={free}"]:
            self.line(line)
        for line in self.warnings:
            self.line("warning " + line)

    def line(self, text: str) -> None:
        line = f"@spit {text}\r\n".encode()
        if self._has_room(len(line)):
            self._out[self._end : self._end + len(line)] = line
            self._end += len(line)

    def heap(self) -> None:
        """Logs the heap in use. A round that allocates nothing has the same figure at its start and end."""
        if self._has_room(_SHORT_LINE):
            record, out = self._record, self._out
            at = record.write_text(out, self._end, b"@spit heap used=")
            at = record.write_number(out, at, gc.mem_alloc())  # type: ignore[attr-defined]
            self._end = record.write_text(out, at, b"\r\n")

    def follow(self, referee: Referee | None, first_seed: int = -1) -> None:
        """Records this match: from its first seed if it has only just been dealt, or else from a position."""
        self._referee, self._whole = referee, False
        self._record = load("record") if referee else None
        if referee:
            self._words = self._record.encoded(referee.table.words)
            self._notes = self._record.encoded(self._record.TIMED_NOTES)
            self._written = 0 if first_seed >= 0 else referee.journal.count
            if first_seed >= 0 and not self._dropped:
                self._open_record(self._record.heading(referee.table, first_seed))

    def note(self, notes: list[str]) -> None:
        for note in notes if self._whole else ():
            self.line("rec note " + note)

    def unwritten(self) -> int:
        if not self._referee:
            return 0
        journal = self._referee.journal
        return journal.count - self._written + journal.noted

    def write_moves(self) -> None:
        if self._referee:
            journal = self._referee.journal
            for number in range(self._written, journal.count):
                self._write_move(b"@spit rec ", journal.time(number), journal.move(number), self._words)
            self._written = journal.count
            for at in range(0, journal.noted, 2):
                self._write_move(b"@spit rec note ", journal.notes[at], journal.notes[at + 1], self._notes)
            journal.noted = 0

    def restate(self) -> None:
        """Starts a new record from the position, if the match is at one that a record can hold."""
        referee = self._referee
        moves = referee.table.moves_since_position() if referee and not self.unwritten() else None
        if referee and moves is not None:
            record, table = self._record, referee.table
            self._open_record(record.heading(table, table.seed) + record.position(table))
            for move in moves:
                self._write_move(b"@spit rec ", referee.moved_at, move, self._words)

    def poll(self) -> bool:
        """Sends what the terminal will take, and notices one coming or going. True if more is waiting."""
        console = self._console
        if console:
            console.reset_input_buffer()  # once 200 typed bytes wait, a Ctrl-C behind them never arrives
        if not console or not console.connected:
            self.listening = self._seen = self._whole = False
            self._sent = self._end = self._dropped = 0
            return False
        if not self.listening:
            # One poll late, since a program that opens a port throws away what has arrived already.
            self.listening, self._seen = self._seen, True
            if self.listening:
                self.announce()
        elif not self._end and self._dropped:
            dropped, self._dropped = self._dropped, 0
            self.line(f"dropped lines={dropped}")
        has_room = not (self._dropped or self._sent or self._end > 2 * _SHORT_LINE)
        if self.listening and self._referee and has_room and not self._whole:
            self.restate()
        if self._end:
            # MicroPython's streams take an offset and a length, where a slice would allocate.
            self._sent += console.write(self._out, self._sent, self._end - self._sent) or 0  # type: ignore[call-arg]
            if self._sent == self._end:
                self._sent = self._end = 0
        return self._end > 0 or not self.listening

    def _open_record(self, lines: list[str]) -> None:
        self._whole = True
        for line in lines:
            self.line("rec " + line)
        self.note(self._record.opening_notes(self._referee))

    def _write_move(self, start: bytes, ms: int, move: int, words: tuple[bytes, ...]) -> None:
        if (self._whole or self._dropped) and self._has_room(_SHORT_LINE):
            record, out = self._record, self._out
            at = record.write_text(out, self._end, start)
            at = record.write_move(out, at, ms, move, words)
            self._end = record.write_text(out, at, b"\r\n")

    def _has_room(self, size: int) -> bool:
        if not self.listening:
            self._whole = False
            return False
        if self._dropped or self._end + size > _OUTBOX:
            self._dropped += 1
            self._whole = False
            return False
        return True
