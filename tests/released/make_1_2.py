"""Made v1_2/. It runs only on 1.2.0 (commit ce7074f), from that checkout: python make_1_2.py FOLDER"""

import itertools
import json
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

sys.path.insert(0, "tests")

from host_tools import backup
from host_tools.web import server, site, visit
from host_tools.window.store import Store
from rig import Rig
from spit import VERSION, record, settings, words
from spit.play import stages
from spit.play.roles import RIGHT, A, B
from spit.play.terms import FIRST_OPPONENT, Terms
from spit.saves import MATCH, SETUP, pairs, scores
from spit.settings import EVEN_UP, GAME, LENGTH, OPTION, OTHERS, PLAYER, WHO
from web.conftest import Player

assert VERSION == "1.2.0"
OUT = Path(sys.argv[1]).absolute()
CLASSIC, FOUR, SPEED, SPOONS = range(4)
OWNERS = {
    "boot_out.txt": b"Adafruit CircuitPython 10.0.0 on 2025-10-01; Raspberry Pi Pico with rp2040\r\n"
    b"Board ID:raspberry_pi_pico\r\nUID:E661AA01\r\n",
    "code.py": b"print('mine')\r\n",
    "boot.py": b"pass\n",
    "settings.toml": b'WIFI = "home"\r\n',
    "lib/adafruit_display_text/__init__.py": b"# an older copy\n",
    "lib/adafruit_display_text/label.py": b"# which the game does not use\n",
    "lib/neopixel.py": b"# not the game's\n",
}
SETTINGS = "GAME OPTION OTHERS WHO EVEN_UP PLAYER YOUNG NUMBERS SEAT_HINTS LOCKOUTS DELAY OUTFIT SOUND"
SETTINGS += " BRIGHTNESS HINTS MANUAL_FILLS LENGTH LESSON_OFFERED"
TERMS = "game options rounds levels players outfits opponent side_level even_up manual_fills"
TERMS += " hints numbers lockouts delays_ms"
TALLIES = "plays thinking_ms fastest_ms races slips own_plays best_run"


def spit(*words):
    return subprocess.check_output([sys.executable, "-m", "host_tools", *words], text=True)


def write(name, values):
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in values.items())
    (OUT / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def left_in_round(number, rig):
    """Paused, after some cards have been played."""
    rig.play_until(lambda: rig.referee.round == number and rig.referee.stage == stages.RACE)
    moves = len(rig.moves)
    rig.play_until(lambda: len(rig.moves) > moves + 6 and rig.referee.stage == stages.RACE)
    assert rig.hold_to_pause().is_paused() and rig.referee.round == number
    return rig


def family(rig):
    """Everyone meets everyone at everything. The results are made up, and 1.2.0 reckons and saves them."""
    luck, saves = random.Random(12), rig.saves()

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
            seat.fastest_ms, seat.slips, seat.own_plays = luck.randrange(200, 900), luck.randrange(2), 20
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
    return lambda: meet({GAME: luck.randrange(4), PLAYER[A]: luck.randrange(7), WHO[B]: 1})


def full():
    """No setting has its default, and there is little room left before an erase."""
    choices = {each: each.values[1 + each.byte % (len(each.values) - 1)] for each in settings.SETTINGS}
    choices |= {outfit: 1 + at // 2 for at, outfit in enumerate(settings.OUTFIT)} | {GAME: FOUR}
    del choices[settings.OPPONENT]
    rig = Rig(setup=choices | {WHO[A]: 0})
    rig.boot().everyone().run(100)
    family(rig)
    rig.saves().put({MATCH: b""})
    rig.interrupt()
    left_in_round(2, rig.boot().menu().choose(words.LADDER, words.OPPONENT + 2).everyone().run(100))
    assert rig.referee.terms.opponent
    saves = rig.saves()
    setup = settings.setup_from(saves.get(SETUP))
    WHO[A].choose(setup, choices[WHO[A]])
    assert all(setup[each.byte] for each in choices)
    saves.put({SETUP: bytes(setup)})
    one_more = family(rig)
    while len(rig.nvm.content.rstrip(b"\xff")) < 3950:
        one_more()
    return rig


def read(setting, setup):
    return [each.of(setup) for each in setting] if isinstance(setting, list | tuple) else setting.of(setup)


def described(content, board="duel"):
    """What 1.2.0 reads in these saves, and the match that it carries on."""
    rig = Rig(board)
    rig.nvm.content[: len(content)] = content
    saves, terms, met, learnt = rig.saves(), Terms(0, 0), {}, {}
    for terms.players in itertools.combinations(range(7), 2):
        pair = "{} {}".format(*terms.players)
        met[pair], learnt[pair] = pairs.head_to_head(saves, terms), []
        for terms.game in range(4):
            pairs.recall(saves, terms)
            learnt[pair].append([*terms.paces_ms, terms.trim])
    setup = settings.setup_from(saves.get(SETUP))
    found = {
        "board": board,
        "settings": {name: read(getattr(settings, name), setup) for name in SETTINGS.split()},
        "scores": [[scores.scores_in(saves, game, player) for game in range(4)] for player in range(7)],
        "ladders": [scores.ladder_of(saves, player) for player in range(7)],
        "pairs": met,
        "learnt": learnt,
    }
    assert rig.boot().showing == "CarryOn"
    referee = rig.everyone().run(100).referee
    found["match"] = {
        "terms": {name: getattr(referee.terms, name) for name in TERMS.split()},
        "round": referee.round,
        "position": record.heading(referee.table, referee.table.seed) + record.position(referee.table),
        "racing_ms": referee.racing_ms,
        "tallies": {name: [getattr(seat, name) for seat in referee.seats[:2]] for name in TALLIES.split()},
        "story": list(referee.story[: referee.told]),
    }
    return found


def on_boards():
    two = {OPTION[0]: True, OPTION[1]: True, PLAYER[A]: 1, PLAYER[B]: 6, EVEN_UP: True, LENGTH: 5}
    two |= {settings.YOUNG[2]: True, settings.DELAY[7]: 500}
    played = {
        "full": full(),
        "two-people": left_in_round(2, Rig("duelxl", setup=two).boot().everyone().run(100)),
        "pybadge": left_in_round(
            1, Rig("pybadge", setup={GAME: SPEED, WHO[B]: 1}).boot().everyone().run(100)
        ),
    }
    for name, rig in played.items():
        content = bytes(rig.nvm.content)
        (OUT / f"{name}.hex").write_text(content.rstrip(b"\xff").hex("\n", -32) + "\n")
        yield name, described(content, {"full": "duel", "two-people": "duelxl"}.get(name, name))


def in_the_window():
    """Spoons, in the window's own file. `spit backup` makes the backup, from the full save."""
    spoons = {GAME: SPOONS, PLAYER[A]: 3, PLAYER[B]: 4, OTHERS: 2, LENGTH: 3}
    rig = left_in_round(2, Rig("duelxl", setup=spoons).boot().everyone().run(100))
    with tempfile.TemporaryDirectory() as scratch:
        for board, content in (
            ("duelxl", rig.nvm.content),
            ("duel", bytes.fromhex((OUT / "full.hex").read_text())),
        ):
            store = Store(Path(scratch, "spit"), board)
            store.take_turn()
            store.write(backup.fitted(bytes(content)))
        content = Path(scratch, "spit/duelxl.nvm").read_bytes()
        words = ["backup", OUT / "backup.txt", "--window", "--board", "duel"]
        subprocess.check_output([sys.executable, "-m", "host_tools", *words], env={"XDG_DATA_HOME": scratch})
    (OUT / "duelxl.nvm").write_bytes(content)
    return described(content, "duelxl")


def in_the_page():
    """A backup is loaded over a first visit's saves, and its match is carried on and left."""
    serving = server.Server(site.files(), "127.0.0.1", 0)
    with serving.in_the_background() as address, visit.chromium() as browser:
        tab = Player(visit.device(browser, "phone"), address + "?seed=3").to_the_title()
        tab.page.click("#saves")
        tab.page.set_input_files("#file", OUT / "backup.txt")
        tab.page.wait_for_selector("#earlier li")
        tab.page.click("text=Close")
        tab.tap(tab.strip(0)).tap(tab.card(0, 0)).until(stages.RACE).wait(5000)
        tab.go(address)
        tab.page.click("#language")
        tab.page.click("#languages button[lang=es]")
        tab.page.wait_for_selector("html[lang=es] #table[data-doing=title]")
        stored = tab.page.evaluate("({ ...localStorage })")
    write("local-storage.json", dict(sorted(stored.items())))
    return described(bytes.fromhex(stored["spit-saves"]))


def given_up():
    """Two people's Spoons, while a side seat has the fewest letters."""
    rig = Rig(start="spoons three").boot()
    for seat in A, B:
        rig.until_stage(stages.READY).everyone().until_stage(stages.RACE).tap(seat, RIGHT).run(300)
    (OUT / "spoons-given-up.spit").write_text(rig.give_up(A).run(100).follower.text())


def drive():
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(OUT / "drive.zip", "w", 8) as archive:
        for name, content in OWNERS.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
            archive.writestr(zipfile.ZipInfo(f"before/{name}"), content)
        theme = ["--theme", "docs/theme/space.toml", "--language", "es"]
        spit("flash", "--board", "waveshare13", "--drive", scratch, "--no-port", *theme)
        for path in sorted(path for path in Path(scratch).rglob("*") if path.is_file()):
            archive.writestr(zipfile.ZipInfo(f"after/{path.relative_to(scratch)}"), path.read_bytes(), 8)


given_up()
drive()
spit("image", "--board", "waveshare13", "--out", OUT / "install.zip")
write("saves.json", {**dict(on_boards()), "window": in_the_window(), "page": in_the_page()})
