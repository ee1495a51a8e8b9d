"""`spit replay`. The window's modules are imported late, because --json is run on many files by programs."""

import json
from pathlib import Path

import click

from host_tools import record
from host_tools.errors import Failure, printable

PATH = click.Path(path_type=Path, readable=False)
PHASES = {"between": "between rounds", "play": "in play", "pick": "a pile is to be picked"}


@click.command("replay")
@click.argument("files", type=PATH, nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print each file's last table as a line of JSON.")
@click.option("--gif", type=PATH, metavar="FILE", help="Draw one record as an animated GIF.")
def command(files: tuple[Path, ...], as_json: bool, gif: Path | None) -> None:
    """Check records of matches, and show them in a window if there is a display."""
    if gif and len(files) > 1:
        raise click.UsageError("--gif draws one record at a time.")
    if gif and (gif.suffix.lower() == ".spit" or gif.resolve() == files[0].resolve()):
        raise click.BadParameter("that would write over a record: name a .gif file.", param_hint="--gif")
    watching = not (as_json or gif) and _has_display()
    faults, texts = [], []
    for path in files:
        text, result = _read(path)
        click.echo(_json(path, result) if as_json else printable(f"{path}: {_summary(result)}"))
        if result.error:
            faults.append(f"{path}: {result.error}")
        if result.table and (watching or gif):
            texts.append((printable(path.name), text))
    if gif and not faults:
        _draw(texts[0][1], gif)
    elif watching and texts:
        from host_tools.replay.player import watch

        watch(texts)
    if faults:
        others = f" ({len(faults) - 1} more did not replay)" if len(faults) > 1 else ""
        raise Failure(f"{faults[0]}{others}.")


def _read(path: Path) -> tuple[str, record.Replay]:
    """Once only, since it may be a pipe."""
    try:
        text = record.read_text(path)
    except record.RecordError as error:
        return "", record.Replay(error=error)
    return text, record.replay(text)


def _json(path: Path, result: record.Replay) -> str:
    line = {"file": str(path), **(record.describe(result.table) if result.table else {})}
    if result.error:
        line["error"] = {"line": result.error.line, "message": result.error.message}
    return json.dumps(line)


def _summary(result: record.Replay) -> str:
    if result.error or not result.table:
        return str(result.error)
    return PHASES.get(record.PHASES[result.table.phase]) or record.outcome(result.table)


def _has_display() -> bool:
    from host_tools.window.desktop import has_display

    return has_display()


def _draw(text: str, path: Path) -> None:
    from host_tools.replay.gif import gif_of

    try:
        path.write_bytes(gif_of(text))
    except OSError as error:
        raise Failure(f"Could not write {path} ({error.strerror}). Check --gif.") from error
