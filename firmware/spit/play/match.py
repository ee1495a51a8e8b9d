"""A match being played: a referee, the people's controls and any computer players, taking turns."""

from __future__ import annotations

from spit.play import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.computer import Computer
    from spit.play.controls import Controls
    from spit.play.even import Evener
    from spit.play.referee import Referee


class Match:
    """A match. Call `press` for each press, then `tick` until the time that it returns is in the future."""

    def __init__(self, referee: Referee, controls: Controls, computers: list[Computer]) -> None:
        self.referee, self.controls, self.computers = referee, controls, computers
        self.evener: Evener | None = None

    def favoured(self) -> int:
        return self.referee.favoured

    def press(self, seat: int, role: int, ms: int) -> None:
        for computer in self.computers:
            if computer.due < ms:  # its press was the earlier, though the loop has not come to it
                computer.act(ms)
        self.controls.press(seat, role, ms)

    def tick(self, now: int) -> int:
        """Does one short job, so that a press never waits long, and returns when the next is due."""
        referee = self.referee
        wake, first = referee.tick(now), None
        if wake <= now:
            if not referee.unsettled:
                self.controls.follow()
                if self.evener:
                    self.evener.follow(now)
            return now
        if referee.is_over():
            return NEVER
        for computer in self.computers:
            if computer.think(now):
                return now
            if computer.due < wake or (computer.due == wake and computer.seat == referee.favoured):
                wake, first = computer.due, computer
        if first and first.act(now):
            return now
        return min(wake, self.controls.tick(now))
