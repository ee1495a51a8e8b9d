"""The game on an emulated Pico, worked by its buttons and watched through its log."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from host_tools.boards import BOARDS
from host_tools.boards.hardware import HARDWARE
from host_tools.emulator.pico import Pico
from host_tools.packing import payload, spare
from host_tools.plumbing.errors import Failure
from host_tools.record.follower import Follower
from host_tools.simulator.parts import nvm_with_setup
from spit.boards import PICOS
from spit.play.roles import LEFT
from spit.rules import moves, spoons
from spit.rules.race import Race
from spit.rules.table import PICKING, PLAYING
from spit.settings import Setting

BOOT_MS = 20_000
HOLD_MS = 30
SEED = 7  # of every measurement


def before_code(prelude: str) -> dict[str, bytes | None]:
    """The change to a drive that runs this ahead of the game."""
    return {"code.py": prelude.encode() + payload.sources("duel")["code.py"].read_bytes()}


def gpio(pin: str) -> int:
    """The GP number of a pin that a board file names, or -1 if it names none."""
    pins = HARDWARE[PICOS[0]].pins
    if pin and pin not in pins:
        raise Failure(f"The emulator has no pin called {pin}. Name it by its GP number.")
    return int(pins[pin].removeprefix("GP")) if pin else -1


class EmulatedHandheld(Pico):
    def __init__(
        self,
        uf2: Path,
        board: str = "duel",
        settings: Mapping[str, str | int] | None = None,
        changes: Mapping[str, bytes | None] | None = None,
    ) -> None:
        """The board has to be one built on a Pico. `changes` replaces files, or with None removes them."""
        self.name, self.board = board, BOARDS[board]
        self.follower = Follower()
        self._heard = 0
        changes = changes or {}
        lines = [
            f"{key} = {json.dumps(value)}\n"
            for key, value in {"SPIT_BOARD": board, **(settings or {})}.items()
        ]
        files = {
            **payload.files(board, True, changes.get("code.py")),
            **spare.files(padded=False),
            "settings.toml": "".join(lines).encode(),
            **changes,
        }
        with tempfile.TemporaryDirectory() as drive:
            for name, content in files.items():
                if content is not None:
                    Path(drive, name).parent.mkdir(parents=True, exist_ok=True)
                    Path(drive, name).write_bytes(content)
            dc, cs, sck, mosi = map(gpio, (self.board.dc, self.board.cs, self.board.sck, self.board.mosi))
            super().__init__(Path(drive), uf2, dc, cs, sck, mosi, self.board.memory, self.board.order)
        for button in self.board.buttons:
            self.button(gpio(button.pin), False)

    def button(self, pin: int, down: bool) -> None:
        super().button(pin, down != bool(self.board.value_when_pressed))

    def run(self, ms: float) -> None:
        super().run(ms)
        for line in self.lines[self._heard :]:
            self.follower.hear(line)
        self._heard = len(self.lines)

    def save_setup(self, choices: Mapping[Setting, object]) -> None:
        self.nvm = bytes(nvm_with_setup(self.board, choices).content)

    def boot(self) -> str:
        """Runs until the game's first line, and returns it."""
        if line := self.run_until("@spit ", BOOT_MS, 20):
            return line
        raise self.failure("The game did not start.")

    def pin(self, seat: int, role: int) -> int:
        return next(gpio(each.pin) for each in self.board.buttons if (each.seat, each.role) == (seat, role))

    def tap(self, seat: int, role: int, then_ms: float = HOLD_MS, longer_ms: float = 0) -> None:
        self.button(self.pin(seat, role), True)
        self.run(HOLD_MS + longer_ms)
        self.button(self.pin(seat, role), False)
        self.run(then_ms)

    def steps(self, *roles: int, ms: float = 600) -> None:
        """Taps seat a's buttons in turn, slowly enough for a new screen after each."""
        for role in roles:
            self.tap(0, role, ms)

    def hold(self, seat: int, roles: tuple[int, ...], ms: float) -> None:
        for down, then_ms in (True, ms), (False, 500):
            for role in roles:
                self.button(self.pin(seat, role), down)
            self.run(then_ms)

    def crashed(self) -> bool:
        return any(line.startswith(("@spit crash", "Traceback", "MemoryError")) for line in self.lines)

    def play_out(self, seats: tuple[int, ...]) -> None:
        """Plays a match on `duel` to its end, with the first of these seats always the quicker."""
        while choice := self.next_play(seats):
            self.tap(*choice)

    def picture(self) -> Image.Image:
        """The screen, with the device the usual way up."""
        (width, height), left, top = self.board.glass, self.board.offset(0, 0), self.board.offset(0, 1)
        glass = self.panel().crop((left, top, left + width, top + height))
        return glass.rotate(90 * self.board.upright, expand=True)

    def next_play(self, seats: tuple[int, ...]) -> tuple[int, int] | None:
        """Sees a match on `duel` through counts, picks and deals until one of these seats, the first if it
        can, has a card to play. Returns that seat and place, or None when the match is over."""
        follower, deadline = self.follower, self.state.ms + 300_000
        while not follower.finished:
            table = follower.table
            if self.state.ms > deadline or self.crashed():
                raise self.failure("The match stopped.")
            if isinstance(table, Race) and table.phase == PLAYING:
                for seat in seats:
                    if places := follower.plays(seat):
                        return seat, places[0]
                if follower.last_kind == moves.DEAL:
                    for seat in seats:
                        self.tap(seat, 0)
                    self.run_until(" spit", 4000, 5)
            elif isinstance(table, spoons.Game) and table.phase == PLAYING:
                for seat in seats:
                    self.tap(seat, LEFT if table.may_grab(seat) else len(self.lines) % spoons.HAND, 200)
            elif isinstance(table, Race) and table.phase == PICKING:
                self.run(1100)
                self.tap(table.out if table.out in seats else seats[0], LEFT)
            self.run(10)
        return None
