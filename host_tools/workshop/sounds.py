"""Writes each cue as a WAV file, at a piezo's pitch: `python -m host_tools.workshop.sounds FOLDER`."""

import array
import io
import wave
from pathlib import Path

import click

from host_tools.art import tunes
from host_tools.languages.catalogue import SOUNDS
from spit.catalogue import pictures
from spit.play import NEVER
from spit.sound import Sound

RATE = 48_000
LEVEL = 4000  # of 32767


def names() -> dict[int, str]:
    """Of each cue that makes a sound."""
    return {
        entry.number + at: name.partition(".")[2].lower().replace("_", "-") + f"-{at + 1}" * (entry.count > 1)
        for name, entry in SOUNDS.items()
        for at, tune in enumerate(entry.texts)
        if tune
    }


def samples(cue: int) -> "array.array[int]":
    """What the firmware's own player makes of the art's bytes."""
    heard: list[int] = []
    art = io.BytesIO(tunes.paint()[pictures.TUNES][0][0].content)
    sound, made, now = Sound(lambda hertz, quiet: heard.append(hertz), art), array.array("h"), 0
    sound.play(cue)
    sound.step(now)
    while sound.due != NEVER:
        hertz, count = heard[-1], (sound.due - now) * RATE // 1000
        made.extend(
            0 if not hertz else -LEVEL if 2 * at * hertz // RATE & 1 else LEVEL for at in range(count)
        )
        now = sound.due
        sound.step(now)
    return made


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for cue, name in names().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples(cue))


if __name__ == "__main__":
    click.command()(click.argument("folder", type=click.Path(file_okay=False, path_type=Path))(write))()
