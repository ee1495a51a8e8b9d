"""A window in which a bot has Blue's seat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from host_tools.arena import bot_seat
from host_tools.arena.bot_process import Call
from host_tools.arena.bot_view import Table
from host_tools.arena.bots import Bot, Move
from host_tools.plumbing.errors import Failure
from host_tools.record.log.lines import Line
from host_tools.simulator import driver
from host_tools.window.saving import SavingDevice
from spit import config, scenes

if TYPE_CHECKING:
    from spit.play.match import Match
    from spit.play.terms import Terms

SEAT = 1
LOOK_MS = 200  # between looks for a new match, in which nobody can move for ten times as long


class BotMatchDevice(SavingDevice):
    """The firmware deals against one of its own computers, and the bot takes over that seat."""

    keeps_its_match = False  # which would be carried on and scored without its bot

    def __init__(self, bot: Call, pace_ms: int, *usual: Any) -> None:  # noqa: ANN401
        """`bot` is from `bot_process.watched`. The rest is for `SavingDevice`, with a game in SPIT_START."""
        super().__init__(*usual)
        self._bot, self._pace_ms, self._faults = bot, pace_ms, list[Failure]()
        self._match: object = None
        self._terms = self._deal()

    def advance(self, ms: int) -> None:
        for done in range(0, max(ms, 1), LOOK_MS):
            self._seat_the_bot()
            super().advance(min(LOOK_MS, ms - done))
            if self._faults:
                raise self._faults[0]

    def _deal(self) -> Terms:
        """Starts the match from the title, since no setting asks for a person and a computer."""
        settings = dict(self.machine.settings)
        self.machine.settings = {
            name: settings[name] for name in settings.keys() - {"SPIT_START", "SPIT_DEMO"}
        }
        while not (app := self.machine.app):
            SavingDevice.advance(self, 1)
        terms = config.chosen_start(config.Reader(settings.get))
        assert terms
        terms.levels = terms.levels[0], bot_seat.LEVEL
        app.go(scenes.MATCH, (terms, None))
        return terms

    def _playing(self) -> Match | None:
        match = driver.match_of(self.machine)
        return match if match and match.referee.terms is self._terms else None

    def _seat_the_bot(self) -> None:
        match = self._playing()
        if match is None or match is self._match:
            return
        self._match = match
        self._bot(Bot.start_match)

        def ask_safely(table: Table) -> Move | None:
            try:
                return None if self._faults else self._bot(Bot.move, table)
            except Failure as fault:  # which the firmware would take for a crash of its own
                self._faults.append(fault)
                return None

        bot_seat.seat_bot(match, SEAT, ask_safely, self._pace_ms)

    def _hear(self, text: str) -> Line:
        words = text.split(" ")
        if words[:4] == ["@spit", "rec", "note", "players"] and self._playing():
            words[4 + SEAT] = "bot"
        return super()._hear(" ".join(words))
