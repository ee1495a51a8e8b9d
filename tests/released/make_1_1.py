"""Made v1_1/. It runs only on 1.1.0 (commit 29931d9), from that checkout: python make_1_1.py FOLDER"""

import itertools
import json
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

sys.path.insert(0, "tests")

from host_tools.boards import BOARDS
from host_tools.web import runtime, server, site, visit
from host_tools.window.simulated import Simulated
from rig import Rig
from spit import VERSION, settings
from spit.play import stages
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.terms import FIRST_OPPONENT
from spit.saves import MATCH, SETUP, pairs, scores
from spit.settings import EVEN_UP, GAME, LENGTH, OPTION, PLAYER, WHO
from web.conftest import Player

assert VERSION == "1.1.0"
OUT = Path(sys.argv[1]).absolute()
CLASSIC, FOUR, SPEED, SPOONS = range(4)
OWNERS = {
    "boot_out.txt": b"Adafruit CircuitPython 10.0.0 on 2025-10-01; Raspberry Pi Pico with rp2040\r\n"
    b"Board ID:raspberry_pi_pico\r\nUID:E661AA01\r\n",
    "code.py": b"print('mine')\r\n",
    "boot.py": b"pass\n",
    "settings.toml": b'WIFI = "home"\r\n',
    "lib/neopixel.py": b"# not the game's\n",
}


def spit(*words):
    return subprocess.check_output([sys.executable, "-m", "host_tools", *words], cwd=OUT, text=True)


def write(name, values):
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in values.items())
    (OUT / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def started(setup, board="duel"):
    return Rig(board, setup=setup).boot().everyone().run(100)


def to_the_ladder(rig):
    return rig.tap(A, LEFT).choose("Ladder").tap(A, RIGHT)


def into_round(number, rig):
    rig.play_until(lambda: rig.referee.round == number and rig.referee.stage == stages.RACE)
    return rig.run(600)


def quit_both(rig):
    for key in [rig.key(seat, role) for seat in (A, B) for role in (LEFT, RIGHT)]:
        rig.button(key, True)
        rig.button(key, False, 1100)
    return rig.run(1600)


def records():
    level_2 = {WHO[B]: 2}
    played = {
        "ladder": to_the_ladder(Rig(setup={}).boot()).play_out(),
        "three-rounds": started({WHO[B]: 3, OPTION[1]: True, LENGTH: 3}).play_out(),
        "one-round": started({OPTION[0]: True, LENGTH: 1}).play_out(),
        "conceded": into_round(2, started(level_2)).hold_to_pause().hold_to_pause(),
        "spoons-conceded": into_round(2, started({GAME: SPOONS})).hold_to_pause(B).hold_to_pause(B),
        "thrown-away": quit_both(into_round(1, started({})).hold_to_pause()),
        "even": started({WHO[B]: 4, EVEN_UP: True, LENGTH: 3}).play_out(),
        "spoons-outright": started(level_2 | {GAME: SPOONS}).play_out(),
        "spoons-one-round": started(level_2 | {GAME: SPOONS, LENGTH: 1}).play_out(),
    }
    for name, rig in played.items():
        (OUT / f"{name}.spit").write_text(rig.run(100).follower.text())
    (OUT / "replay.jsonl").write_text(spit("replay", "--json", *[f"{name}.spit" for name in played]))


def family(rig):
    """Everyone meets everyone at everything. The results are made up, and 1.1.0 reckons and saves them."""
    luck, saves = random.Random(11), rig.saves()
    kept = settings.setup_from(saves.get(SETUP))

    def meet(choices):
        setup = bytearray(settings.SETUP_BYTES)
        for setting, value in choices.items():
            setting.choose(setup, value)
        terms = settings.terms_of(setup)
        game = rig.importer.modules["spit.games"].game_numbered(terms.game)
        referee = game.new_match(game.new_table(terms, 1), terms, rig.scheme, [0, 0]).referee
        winner = A if terms.opponent else luck.randrange(2)
        referee.winners, referee.racing_ms = lambda: [winner], luck.randrange(30_000, 120_000)
        for seat in referee.seats[:2]:
            seat.fastest_ms, seat.slips = luck.randrange(200, 900), luck.randrange(2)
        terms.paces_ms[:], terms.trim = luck.sample(range(600, 4000), 2), luck.randrange(-3, 4)
        saves.put(scores.reckon(saves, referee, True)[0])

    for game, even in itertools.product(range(4), (False, True)):
        for a, b in [(0, 0), *itertools.permutations(range(7), 2)]:
            meet({GAME: game, EVEN_UP: even, PLAYER[A]: a, PLAYER[B]: b})
        for player, level in itertools.product(range(7), range(1, 6)):
            meet({GAME: game, EVEN_UP: even, PLAYER[A]: player, WHO[B]: level})
    for player in range(7):
        for rung in range(4 + player):
            meet({PLAYER[A]: player, WHO[B]: 1, settings.OPPONENT: FIRST_OPPONENT + rung})
    while len(rig.nvm.content.rstrip(b"\xff")) not in range(3700, 3760):
        meet({GAME: luck.randrange(4), PLAYER[A]: luck.randrange(7), WHO[B]: 1})
    assert settings.setup_from(saves.get(SETUP)) == kept


def described(content, board):
    """What 1.1.0 reads in these saves, and the record with which it carries on their match."""
    rig = Rig(board)
    rig.nvm.content[: len(content)] = content
    saves, terms, met = rig.saves(), settings.terms_of(settings.setup_from(b"")), {}
    for terms.players in itertools.combinations(range(7), 2):
        met["{} {}".format(*terms.players)] = pairs.head_to_head(saves, terms)
    assert saves.get(MATCH)
    return {
        "board": board,
        "scores": [[scores.scores_in(saves, game, player) for game in range(4)] for player in range(7)],
        "ladders": [scores.ladder_of(saves, player) for player in range(7)],
        "pairs": met,
        "record": rig.boot().everyone().run(500).follower.records[-1],
    }


def on_boards():
    handicaps = {settings.SEAT_HINTS[4]: True, settings.DELAY[5]: 1000, settings.SEAT_HINTS[1]: True}
    full = Rig(setup={OPTION[0]: True, PLAYER[A]: 1, PLAYER[B]: 6, settings.SOUND: False} | handicaps)
    family(full.boot().everyone().run(100))
    full.saves().put({MATCH: b""})
    full.interrupt()
    into_round(2, full.boot().everyone().run(100))
    badge = started({GAME: SPEED, PLAYER[A]: 2, WHO[B]: 1}, "pybadge").play_out().run(3000).tap(A, LEFT)
    into_round(2, to_the_ladder(badge.run(100)))
    for name, rig in ("full", full), ("pybadge", badge):
        content = bytes(rig.nvm.content)
        (OUT / f"{name}.hex").write_text(content.rstrip(b"\xff").hex("\n", -32) + "\n")
        yield name, described(content, "duel" if rig is full else name)


def in_the_window():
    """The window's own store writes the file."""
    with tempfile.TemporaryDirectory() as scratch:
        window = Simulated("duel", {}, lambda line: None, Path(scratch))
        rig = started({GAME: SPOONS, PLAYER[A]: 3, PLAYER[B]: 4, LENGTH: 3}).play_out().run(3000)
        into_round(2, rig.everyone().run(100))
        with window._store.saves():
            window.machine.nvm.content[:] = rig.nvm.content
        content = Path(scratch, "duel.nvm").read_bytes()
    (OUT / "duel.nvm").write_bytes(content)
    return described(content, "duel")


def in_the_page():
    """A match against the computer is lost, and the next is left as it starts."""
    serving = server.Server(site.files(), "127.0.0.1", 0)
    with serving.in_the_background() as address, visit.chromium() as browser:
        tab = Player(visit.device(browser, "phone"), address + "?seed=3").to_the_title()
        tab.menu().choose("Settings", "Length", "Back", "Players", "Blue", "Blue", "Blue", "Back", "Play")
        while "note winner" not in "".join(tab.log):
            tab.tap(tab.strip(0)).wait(3000)
        tab.wait(5000)
        tab.tap(tab.strip(0)).wait(100)
        stored = tab.page.evaluate("({ ...localStorage })")
    write("local-storage.json", stored)
    return described(bytes.fromhex(stored["spit-saves"]), "duel")


def drive():
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(OUT / "drive.zip", "w", 8) as archive:
        for name, content in OWNERS.items():
            Path(scratch, name).parent.mkdir(exist_ok=True)
            Path(scratch, name).write_bytes(content)
            archive.writestr(zipfile.ZipInfo(f"before/{name}"), content)
        spit("flash", "--board", "waveshare13", "--drive", scratch)
        for path in sorted(Path(scratch).rglob("*.*")):
            archive.writestr(zipfile.ZipInfo(f"after/{path.relative_to(scratch)}"), path.read_bytes(), 8)


def page():
    """Without MicroPython, which is fetched, or the art that an upright phone does not ask for."""
    left_out = {*runtime.NAMES.values(), *(f"{board}.pack" for board in (*BOARDS, "wide"))}
    with zipfile.ZipFile(OUT / "page.zip", "w") as archive:
        for name, content in site.files().items():
            if Path(name).name not in left_out:
                archive.writestr(zipfile.ZipInfo(name), content, 8)


records()
drive()
page()
write("saves.json", {**dict(on_boards()), "window": in_the_window(), "page": in_the_page()})
