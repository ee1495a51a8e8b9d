"""The simulated board with its saves and records. Of the windows that share those, one plays at a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from host_tools.art.theme import PLAIN, Theme
from host_tools.backup import SAVES_BYTES
from host_tools.plumbing.terminal import remark
from host_tools.record.log.lines import Line
from host_tools.record.log.records import Records
from host_tools.simulator import driver
from host_tools.window.simulated import SimulatedDevice
from host_tools.window.store import PATIENCE_SECONDS, Store
from spit.saves import Saves
from spit.saves.kept import keep_instead, kept_match
from spit.saves.match import progress_of

if TYPE_CHECKING:
    from spit.play.referee import Referee
    from spit.scenes import SceneName

ELSEWHERE = "Another window or command has taken the saves.", "Click or press a key to play here."
WAITING = "Waiting for another window to let go of the saves.", "If it has hung, close it."


class SavingDevice(SimulatedDevice):
    """Loads and keeps the saves. A window that skips the title saves nothing until it is left or closed."""

    keeps_its_match = True

    def __init__(
        self,
        board: str,
        settings: Mapping[str, str | int],
        say: Callable[[str], None],
        folder: Path,
        attended: bool,
        theme: Theme = PLAIN,
    ) -> None:
        """`attended` is whether anybody can press its buttons."""
        self._records = Records(folder / "records", lambda text, bad: remark(text))
        self._store, self._attended = Store(folder, board), attended
        self._saves = b""  # as this window last read or wrote them
        self._wanted_scene: tuple[SceneName, object] | None = None  # for which a visitor is leaving
        super().__init__(board, settings, say, theme)
        if attended and not settings.keys() & {"SPIT_START", "SPIT_DEMO"} and not self._store.take_turn():
            self.notice = WAITING
        else:
            self._load()

    def advance(self, ms: int) -> None:
        if self.notice == WAITING and self._store.take_turn():
            self._start_afresh()
        if self.notice:
            self._now += ms
            return
        super().advance(ms)
        app = self.machine.app
        if not self._store.has_turn:
            if app and app.is_waiting():
                self._wanted_scene = app.leaving() if self.keeps_its_match else None
                self.notice = WAITING
                self.advance(0)
            elif app:
                app.visiting = self._attended
        elif self._wanted_scene and app:
            app.go(*self._wanted_scene)
            self._wanted_scene = None
        elif self._store.is_wanted():
            self.close()
            self.tone(0, 0)
            self.notice = ELSEWHERE
        else:
            self._save()

    def come_back(self) -> None:
        if self.notice:
            self.notice = WAITING

    def close(self) -> None:
        """Saves, with any match just as it stands, and lets go of the saves."""
        app, match = self.machine.app, driver.match_of(self.machine)
        try:
            if self._store.has_turn:
                if app:
                    app.scene.keep()
                self._save()
            elif app and app.visiting and match and self.keeps_its_match:
                self._keep_from_the_command_line(match.referee)
        finally:
            self._store.give_way()
            self._records.close()

    def _keep_from_the_command_line(self, referee: Referee) -> None:
        """Keeps a match in which somebody has played, but never in place of another."""
        if referee.is_decided() or not any(referee.seats[seat].own_plays for seat in referee.terms.people()):
            return
        if not self._store.take_turn(PATIENCE_SECONDS):
            remark("This match is not kept, because another window would not let go of the saves.")
            return
        nvm = bytearray(self._store.read())
        saves = Saves(nvm, True, memoryview(bytearray(SAVES_BYTES)))  # type: ignore[arg-type]
        if saves.unreadable:
            remark("This match is not kept, because the saves cannot be read.")
        elif kept_match(saves):
            remark("This match is not kept, because another is waiting to be carried on.")
        else:
            keep_instead(saves, referee.terms, progress_of(referee))
            self._store.write(bytes(nvm))
            remark("The match is kept. To carry on, run spit play without --rules.")

    def _start_afresh(self) -> None:
        app, settings = self.machine.app, self.machine.settings
        self._power_on({"SPIT_SEED": app.seed} if app else settings)
        self._load()
        self.notice = ()

    def _load(self) -> None:
        self.machine.nvm.content[:SAVES_BYTES] = self._saves = self._store.read()

    def _save(self) -> None:
        if (saves := self.machine.nvm.content[:SAVES_BYTES]) != self._saves:
            self._store.write(bytes(saves))
            self._saves = bytes(saves)

    def _hear(self, text: str) -> Line:
        line = super()._hear(text)
        self._records.hear(line)
        return line
