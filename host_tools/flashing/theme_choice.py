"""Which theme and language a flash gives a board. What the command leaves out stays as the drive has it."""

from dataclasses import dataclass

from host_tools import languages
from host_tools.art.theme import ON_A_DRIVE, PLAIN, Theme, reading
from host_tools.flashing import manifest
from host_tools.flashing.drive import Drive
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.terminal import say

CURE = " Correct that, or flash with --theme FILE or --theme none."


@dataclass(frozen=True)
class ThemeChoice:
    """What --theme and --language said. Either is None if it was left out."""

    theme: Theme | None = None
    language: languages.Language | None = None

    def without_a_drive(self) -> Theme:
        """The theme to use where there is none to keep."""
        return (self.theme or PLAIN).in_language(self.language)

    def for_drive(self, drive: Drive) -> Theme:
        """The theme to flash onto this drive. It says what it keeps, and what it cannot."""
        language = self.language or (self.theme.language if self.theme and self.theme.has_language else None)
        if self.theme and language:
            return self.without_a_drive()
        try:
            kept = theme_on(drive)
        except Failure as failure:
            if not self.theme:
                raise
            say(f"{failure.message.removesuffix(CURE)} So the game will be in English.")
            return self.theme
        path, listed = drive.root / ON_A_DRIVE, _is_listed(drive)
        if listed and not drive.has(ON_A_DRIVE):
            say(f"{path} has gone, so the board's theme and language cannot be kept.")
        elif listed is False and drive.has(ON_A_DRIVE) and not self.theme:
            say(f"{path} is not in use. To use it, give it with --theme.")
        if kept.values and not self.theme:
            say("Keeping the board's theme. --theme none takes it off.")
        if kept.language != languages.ENGLISH and not language:
            say(f"Keeping the board's language, {kept.language}. --language en goes back to English.")
        return (self.theme or kept).in_language(language or kept.language)


def theme_on(drive: Drive) -> Theme:
    if _is_listed(drive) is False or not drive.has(ON_A_DRIVE):
        return PLAIN
    path, content = drive.root / ON_A_DRIVE, drive.read(ON_A_DRIVE, reading.MAX_BYTES)
    try:
        if not content:
            raise Failure(f"{path} has nothing in it.")
        return reading.parse(content, str(path), None)
    except Failure as failure:
        raise Failure(f"The board's theme cannot be kept. {failure.message}{CURE}") from failure


def _is_listed(drive: Drive) -> bool | None:
    """Whether the manifest lists the theme. None if there is no manifest to say."""
    installed = manifest.on(drive)
    return ON_A_DRIVE in installed.files if installed else None
