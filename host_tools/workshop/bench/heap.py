"""How much heap the game needs on an emulated board, shown by taking the rest away."""

from collections.abc import Mapping
from pathlib import Path
from struct import pack

from host_tools.emulator.handheld import SEED, EmulatedHandheld, before_code
from host_tools.plumbing.errors import Failure
from host_tools.simulator.parts import nvm_with_setup, saves_in
from host_tools.workshop.bench import menus
from spit.boards import Board
from spit.catalogue import words
from spit.play.roles import LEFT, RIGHT
from spit.play.terms import OPPONENTS, PLAYERS
from spit.rules import GAMES
from spit.saves import LADDERS, pairs, scores
from spit.settings import EVEN_UP, HINTS, LENGTH, OPTION, WHO, Setting

MATCH_KB, EVERYTHING_KB = 96, 112  # that each has to run in
EVERYTHING_ON_DUELXL_KB = 120
STACK_BYTES = 1536  # CircuitPython 9's stack for Python's calls. The walks keep to it on any version
RESULT_MS = 7500  # from the last card until its result can be answered
_PAIR_BYTES = 4 + 5 * len(GAMES)
_LEAVE, _GIVE_UP = (0,), (2, 1)

# Runs before the game's own code.py. It leaves one stretch of heap, and takes all the rest.
# Python's heap grows into CircuitPython's own, where a FourWire keeps its pins without checking that it got
# the room. So a stand-in holds that room meanwhile, or the game's panel would have pins at address 0.
BALLAST = """
import board, busio, displayio, fourwire, gc
displayio.release_displays()
spi = busio.SPI(board.GP18, board.GP19)
fourwire.FourWire(spi, command=board.GP16, chip_select=board.GP17, reset=board.GP21)
gc.collect()
room, taken, size = bytearray({room} - gc.mem_alloc()), None, 65536
while size:
    try:
        taken = [taken, bytearray(size)]
    except MemoryError:
        size //= 2
displayio.release_displays()
room = spi = spi.deinit()
gc.collect()
"""

# Weighs the table of each game, after one has been made to load its code.
TABLE_SCALES = """
import gc
from spit.rules import new_table
def weigh(game):
    gc.collect()
    before = gc.mem_alloc()
    table = new_table(game, 0, 1)
    table.open_pack()
    table.apply(0)
    gc.collect()
    return gc.mem_alloc() - before
print("@spit", max([(weigh(game), weigh(game))[1] for game in range(4)]))
"""


def table_bytes(uf2: Path) -> int:
    with EmulatedHandheld(uf2, changes={"code.py": TABLE_SCALES.encode()}) as handheld:
        return int(handheld.boot().split()[1])


def classic_fits(uf2: Path, kilobytes: int, board: str = "duel", seed: int = SEED) -> bool:
    """From power-on, by way of the menus: a whole two-player match, a pause, its result and a rematch."""
    changes = before_code(BALLAST.format(room=kilobytes * 1024))
    with EmulatedHandheld(
        uf2, board, {"SPIT_SEED": seed, "CIRCUITPY_PYSTACK_SIZE": STACK_BYTES}, changes
    ) as handheld:
        handheld.save_setup({})
        try:
            handheld.boot()
            menus.choose(handheld, words.SETTINGS, words.BRIGHTNESS, words.BACK, words.BACK)
            _both(handheld)
            handheld.tap(*handheld.next_play((0, 1)) or (0, 0))
            _in_a_pause(handheld, ())
            _both(handheld)
            handheld.run_until("@spit heap", 3000)
            handheld.run(2500)
            handheld.play_out((0, 1))
            handheld.run(RESULT_MS)
            handheld.steps(0, LEFT, ms=menus.PAGE_MS)  # to the figures and back
            _both(handheld)
            handheld.tap(1, 1, 1500)  # so one-sided a match brings an offer to even it up
            dealt = len(handheld.follower.records) == 2
            return dealt and handheld.state.pixels_written > 0 and not handheld.crashed()
        except Failure:
            return False


def fullest_saves(board: Board, choices: Mapping[Setting, object]) -> bytes:
    """The guests and all six players have every star, and have won at every game and against everyone."""
    nvm, sections = nvm_with_setup(board, choices), {}
    for player in range(1 + PLAYERS):
        sections[LADDERS + player] = pack(scores.LADDER_FORMAT, *[7] * OPPONENTS, *[99] * OPPONENTS)
        for game in range(len(GAMES)):
            sections[scores.section_of(game, player)] = scores.packed_scores([999] * 16, player)
        sections |= dict.fromkeys(pairs.sections_of(player), b"\1".ljust(_PAIR_BYTES, b"\0"))
    saves_in(nvm).put(sections)
    return bytes(nvm.content)


def everything_fits(uf2: Path, kilobytes: int, board: str = "duel") -> bool:
    """From power-on: the pictures, the demo, the ladder, and each game's lesson and a round with level 5."""
    changes = before_code(BALLAST.format(room=kilobytes * 1024))
    with EmulatedHandheld(
        uf2, board, {"SPIT_SEED": SEED, "CIRCUITPY_PYSTACK_SIZE": STACK_BYTES}, changes
    ) as handheld:
        options = dict.fromkeys(OPTION[:3], True)
        choices = {**options, WHO[1]: 5, EVEN_UP: True, LENGTH: 1, HINTS[2]: True}
        handheld.nvm = fullest_saves(handheld.board, choices)
        try:
            handheld.boot()
            _visit_once(handheld)
            for game in range(len(GAMES)):
                _visit_a_game(handheld, game)
        except Failure:
            if not handheld.crashed():  # then the walk is at fault, and not the heap
                raise
        finished = sum("note winner" in line for line in handheld.lines)
        return not handheld.crashed() and finished == 1 + len(GAMES)


def _visit_once(handheld: EmulatedHandheld) -> None:
    """From the title screen round to it again."""
    menus.choose(handheld, words.SETTINGS, words.HARDWARE_TEST)
    handheld.hold(0, (0,), 3000)
    menus.choose(handheld, words.PLAYERS, words.NAME + 2, words.HELP, *[words.BACK] * 4)
    handheld.run(38_000)
    handheld.steps(RIGHT, ms=1500)  # ends the demo
    menus.choose(handheld, words.PLAY, words.NAME + 2, words.LADDER, words.OPPONENT, words.PLAY)
    handheld.tap(*handheld.next_play((0,)) or (0, 0))
    _in_a_pause(handheld, _GIVE_UP)
    handheld.steps(LEFT, ms=menus.PAGE_MS)


def _visit_a_game(handheld: EmulatedHandheld, game: int) -> None:
    """Likewise."""
    menus.choose(handheld, words.LEARN, words.NAME + 2, words.GAME_NAME + game)
    handheld.steps(0)
    handheld.run(3000)
    handheld.steps(0, 1, 2)
    handheld.run(2000)  # a lesson that is stuck waits, to be understood
    _in_a_pause(handheld, _LEAVE)
    level = words.A_COMPUTER, words.LEVEL + 4
    menus.choose(handheld, words.PLAY, words.NAME + 2, *level, words.GAME_NAME + game, words.PLAY)
    if handheld.follower.finished:
        raise Failure("The walk through the screens has lost its way: no match began.")
    handheld.play_out((0,))
    handheld.run(RESULT_MS)
    handheld.steps(LEFT, ms=menus.PAGE_MS)
    menus.choose(
        handheld, words.PLAYERS, words.NAME + 2, words.SCORES, words.GAME_NAME + game, *[words.BACK] * 5
    )


def _both(handheld: EmulatedHandheld) -> None:
    handheld.tap(0, RIGHT)
    handheld.tap(1, RIGHT, menus.PAGE_MS)


def _in_a_pause(handheld: EmulatedHandheld, roles: tuple[int, ...]) -> None:
    handheld.hold(0, (LEFT, RIGHT), 1600)
    handheld.steps(*roles, ms=menus.PAGE_MS)
