"""Keeps the matches of `spit sim` as records."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from host_tools.arena.bots import NAMED
from host_tools.arena.matches import Played
from host_tools.plumbing.errors import Failure
from host_tools.record.describing import timed_text
from spit.play.outcome import Outcome
from spit.record import TIMED_NOTES, closing_notes, heading, opening_notes


@dataclass(frozen=True)
class Recorder:
    folder: Path
    run: int
    digits: int  # in a match's number, so that the files sort
    names: tuple[str, str]  # of the seats, as they were given

    def keep(self, number: int, played: Played) -> None:
        ending = "drawn" if played.ahead is None else "ab"[played.ahead] + "-won"
        path = self.folder / f"run{self.run}-{number:0{self.digits}}-{ending}.spit"
        try:
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(record_of(played, self.names))
        except OSError as error:
            raise Failure(f"Could not write {path} ({error.strerror}). Check --records.") from error


def recorder_for(folder: Path, games: int, names: tuple[str, str]) -> Recorder:
    """Makes the folder, and numbers this run after any that it has."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        runs = [int(found[1]) for path in folder.iterdir() if (found := re.match("run([0-9]+)-", path.name))]
    except OSError as error:
        raise Failure(f"Could not keep records in {folder} ({error.strerror}). Check --records.") from error
    return Recorder(folder.absolute(), max(runs, default=0) + 1, len(str(games)), names)


def record_of(played: Played, names: tuple[str, str]) -> str:
    referee = played.referee
    opening = {note.split()[0]: note.split()[1:] for note in opening_notes(referee)}
    for seat, name in enumerate(names):
        if NAMED.fullmatch(name):
            opening["players"][seat] = "bot"
        if not referee.terms.levels[seat] or NAMED.fullmatch(name):
            opening["who"][seat] = quote(Path(name).name, safe=":+", errors="replace")
    lines = heading(referee.table, played.seed)
    lines += [" ".join(["note", name, *words]) for name, words in opening.items()]
    for count, move in enumerate(played.moves, 1):
        lines.append(timed_text(*move, referee.table.words))
        lines += ["note " + timed_text(*note, TIMED_NOTES) for note in played.notes.get(count, ())]
    return "\n".join(lines + ["note " + note for note in closing_notes(Outcome(referee))]) + "\n"
