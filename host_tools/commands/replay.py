"""`spit replay`. The window's modules are imported late, because --json is run on many files by programs."""

import json
from pathlib import Path

import click

from host_tools import record
from host_tools.boards import BOARDS
from host_tools.commands.options import BOARD, PATH, Output
from host_tools.plumbing.errors import Failure, printable
from host_tools.plumbing.files import write_output
from host_tools.record.common import PHASES

IN_WORDS = {"between": "between rounds", "play": "in play", "pick": "a pile is to be picked"}


@click.command("replay")
@click.argument("files", type=PATH, nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print each file's last table as a line of JSON.")
@click.option(
    "--gif", type=Output("a GIF", b"GIF8"), metavar="FILE", help="Draw one record as an animated GIF."
)
@click.option("--record", "only", type=click.IntRange(1), metavar="N", help="Take only a log's Nth record.")
@click.option("--board", type=BOARD, default="duel", show_default=True, help="Whose screen a GIF shows.")
def command(files: tuple[Path, ...], as_json: bool, gif: Path | None, only: int | None, board: str) -> None:
    """Check records of matches, or the records in a log, and show them in a window if there is a display."""
    if gif and len(files) > 1:
        raise click.UsageError("--gif draws one record at a time.")
    if gif and gif.suffix.lower() == ".spit":
        raise click.BadParameter("that is a record's name. Name a .gif file.", param_hint="--gif")
    if gif or not as_json:
        from host_tools.commands.pygame_clash import check_pygame

        check_pygame()
    watching = False
    if not (as_json or gif):
        from host_tools.window.desktop import has_display

        watching = has_display()
    faults, texts = [], []
    for path in files:
        found = _read(path, only)
        for replayed in found[-1:] if gif else found:
            part = f", record {replayed.number}" if replayed.number else ""
            if as_json:
                click.echo(_json(path, replayed))
            else:
                click.echo(
                    "\n".join(map(printable, [f"{path}{part}: {_summary(replayed)}", *_table(replayed)]))
                )
            if replayed.error:
                faults.append(f"{path}: {replayed.error}")
            if replayed.table and (watching or gif):
                texts.append((printable(path.name + part), replayed.text))
    if gif and not faults:
        from host_tools.window.replay.gif import gif_of

        write_output(gif, gif_of(texts[0][1], BOARDS[board]), "--gif")
    elif watching and texts:
        from host_tools.window.replay.player import watch

        watch(texts)
    if faults:
        others = f" ({len(faults) - 1} more did not replay)" if len(faults) > 1 else ""
        raise Failure(f"{faults[0]}{others}.")


def _read(path: Path, only: int | None) -> list[record.Replay]:
    found = record.replays_in(path)
    if not (only and found[0].number):
        return found
    lacking = record.RecordError(None, f"this log has only {len(found)} record(s)")
    return found[only - 1 : only] or [record.Replay(error=lacking)]


def _json(path: Path, replayed: record.Replay) -> str:
    line: dict[str, object] = {"file": str(path), **({"record": replayed.number} if replayed.number else {})}
    line |= replayed.described()
    if replayed.error:
        line["error"] = {"line": replayed.error.line, "message": replayed.error.message}
    return json.dumps(line)


def _summary(replayed: record.Replay) -> str:
    if replayed.error or not replayed.table:
        return str(replayed.error)
    return str(replayed.result or IN_WORDS[PHASES[replayed.table.phase]])


def _table(replayed: record.Replay) -> list[str]:
    """The handheld's page of figures, with a column for each seat."""
    if not replayed.figures:
        return []
    from host_tools.languages.catalogue import WORDS
    from spit.catalogue import words
    from spit.pages.result import in_seconds

    columns = [
        [
            f"{seat}: {who[:40]}",
            str(pace),
            in_seconds(fastest or 0),
            *("?" if each is None else str(each) for each in counts),
        ]
        for seat, (who, pace, fastest, *counts) in replayed.figures.items()
    ]
    return [
        f"  {label:14}" + "".join(cells[row].rjust(len(cells[0]) + 3) for cells in columns)
        for row, label in enumerate(("", *WORDS[words.FIGURE]))
    ]
