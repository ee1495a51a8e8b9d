"""Builds the static site. Whatever a build may change, but for the page itself, is in a folder of its own."""

import base64
import hashlib
import importlib.metadata
import json
import re
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import Template

from host_tools import DEMO_LEVEL, languages
from host_tools.art.theme import PLAIN, Theme
from host_tools.boards import BOARDS
from host_tools.packing import building, payload
from host_tools.plumbing import cache
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import write_whole
from host_tools.web import art, casings, packs, runtime, typeface
from host_tools.web.inside.tablet import SHAPES, Tablet
from host_tools.web.page_words import WORDS
from spit.rules import GAMES, MAX_SEED, OPTIONS_OF, option_names
from spit.settings import LEVELS

HERE = Path(__file__).parent
AT_THE_TOP = ("index.html", "worker.js", "manifest.json")
BUILD = re.compile(r"spit-[0-9a-f]{12}")
ICONS = {"icon-192.png": 192, "icon-512.png": 512}
ONLY_ON_A_BOARD = ("spit/hardware/", "code.py")


def files(theme: Theme = PLAIN) -> dict[str, bytes]:
    """Each file's content by its path, with the page last."""
    page = {path.name: path.read_bytes() for path in sorted((HERE / "page").glob("[!.]*.*"))}
    page["typeface.js"] = typeface.script()
    libraries = runtime.files()
    python = libraries.pop("micropython.wasm")
    made = cache.kept(lambda: {"python": packs.compressed(python)}, "python", python) | _slowly_made(theme)
    icons = {name: made.pop(name) for name in ICONS}
    texts = {name: packs.as_text(pack) for name, pack in made.items()}
    scripts = libraries | {name: page[name] for name in page if name.endswith(".js")}
    scripts = {name: content for name, content in scripts.items() if name not in ("boot.js", *AT_THE_TOP)}
    built = scripts | {f"{name}.txt": text for name, text in texts.items()}
    built |= icons | {"licences.txt": _licences()}
    given = {
        "words": {code: _words(theme.in_language(code)) for code in languages.codes()},
        "languages": {code: languages.own_name(code) for code in languages.codes()},
        "language": theme.language if theme.language in languages.codes() else languages.ENGLISH,
        "scripts": list(scripts),
        "packs": {name: len(text) for name, text in texts.items()},
        "allowed": {"board": list(BOARDS), "rules": _rules(), "seed": MAX_SEED, "demo": LEVELS},
    }
    everything = [*built.values(), *page.values(), json.dumps(given).encode()]
    build = "spit-" + hashlib.sha256(b"".join(everything)).hexdigest()[:12]
    for_the_worker = {
        "core": [*scripts, "python.txt", "game.txt", "icon-192.png"],
        "checksums": {f"{name}.txt": _checksum(text) for name, text in texts.items()},
    }
    named = {name.lower(): theme.colour(name) for name in ("FELT", "SHADE")}
    named |= zip(("seat-a", "seat-b"), theme.colour("SEAT_COLOURS"), strict=True)
    colours = " ".join(f"--{name}: {_css(colour)};" for name, colour in named.items())
    blanks = {
        "BUILD": build,
        "BOOT": page["boot.js"].decode(),
        "STYLE": "".join(page[name].decode() for name in page if name.endswith(".css"))
        + f":root {{ {colours} }}\n",
        "FELT": _css(theme.colour("FELT")),
        "GIVEN": json.dumps(given | {"build": build}, ensure_ascii=False).replace("<", "\\u003c"),
        "FILES": json.dumps(for_the_worker),
    }
    site = {f"{build}/{name}": content for name, content in built.items()}
    for name in reversed(AT_THE_TOP):
        site[name] = Template(page[name].decode()).safe_substitute(blanks).encode()
    return site


def write(site: dict[str, bytes], folder: Path) -> None:
    """Writes the site over any earlier build, which works until the page is written. Other files stay."""
    earlier = [path for path in folder.glob("spit-*") if BUILD.fullmatch(path.name)]
    for path in (folder / name for name in AT_THE_TOP):
        if path.exists() and not BUILD.search(path.read_text("latin-1")):
            raise Failure(f"{path} is not Spit's, so nothing was written. Give --out a folder of its own.")
    for name, content in site.items():
        write_whole(folder / name, content)
    for path in earlier:
        if not any(name.startswith(path.name) for name in site):
            shutil.rmtree(path)


def _slowly_made(theme: Theme) -> cache.Files:
    """The art, the game and the icons. The longest jobs are first, so that they go to different cores."""
    names, looks = [*SHAPES, *BOARDS], (theme.as_file(), *languages.files(*languages.codes()))
    jobs: dict[Callable[[], cache.Files], cache.Given] = {
        **{partial(art.packs, name, theme): ("page", name, *looks) for name in names},
        partial(_game, [*SHAPES], [*BOARDS]): ("game", names, building.can_compile()),
        partial(_icons, theme): ("icons", *looks),
    }
    return cache.all_kept(jobs, "Painting the art.")


def _game(shapes: list[str], handhelds: list[str]) -> cache.Files:
    boards = {shape: Tablet(shape) for shape in shapes} | {name: BOARDS[name] for name in handhelds}
    game = {
        "sources": _sources(),
        "boards": {name: casings.described(board) for name, board in boards.items()},
        "demo": DEMO_LEVEL,
    }
    return {"game": packs.compressed(json.dumps(game, ensure_ascii=False).encode())}


def _rules() -> list[str]:
    """Each game, with the house rules that an address may add to it."""
    options = (" +".join(option_names(each)) for each in OPTIONS_OF)
    return [f"{game} (+{names})" if names else game for game, names in zip(GAMES, options, strict=True)]


def _icons(theme: Theme) -> cache.Files:
    return {name: art.app_icon(theme.look(), size) for name, size in ICONS.items()}


def _words(theme: Theme) -> dict[str, str]:
    return dict(zip(WORDS, map(theme.wording(), WORDS.values()), strict=True))


def _css(colour: int) -> str:
    """A colour as the glass shows it, with a panel's few bits. Any other would leave a seam round it."""
    levels = (colour >> 19, 31), (colour >> 10, 63), (colour >> 3, 31)
    return "#" + bytes(round((bits & most) * 255 / most) for bits, most in levels).hex()


def _checksum(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _sources() -> dict[str, str]:
    """The Python files by their paths on MicroPython's drive, with a character for each byte."""
    paths = {name: path for board in BOARDS for name, path in payload.sources(board).items()}
    paths = {name: path for name, path in paths.items() if not name.startswith(ONLY_ON_A_BOARD)}
    paths |= {f"host_tools/web/inside/{path.name}": path for path in sorted(HERE.glob("inside/[!.]*.py"))}
    paths["host_tools/backup.py"] = HERE.parent / "backup.py"
    drive = {name: path.read_bytes() for name, path in paths.items()}
    drive["lib/__future__.py"] = b"annotations = None\n"
    if building.can_compile():  # which spares the page that work. The first byte says whose bytecode it is
        drive = {name[:-2] + "mpy": b"M" + building.compiled_file(name, drive[name])[1:] for name in drive}
    return {name: content.decode("latin-1") for name, content in drive.items()}


def _licences() -> bytes:
    """The notices that the MIT licence asks to go with a copy. All that the site holds is under it."""
    notices = [f"{package.name}: {package.notice} MIT, as below.\n" for package in runtime.PACKAGES]
    for package in ("spit-handheld", payload.LIBRARY):
        listed = importlib.metadata.files(package) or []
        notices += [f"{package}\n\n{file.read_text('utf-8')}" for file in listed if file.name == "LICENSE"]
    return "\n\n".join(notices).encode()
