"""Every word is in one table, and one that cannot be shown stops the build by name."""

import ast
import re

import pytest
from PIL import Image, ImageChops

from host_tools import art
from host_tools import words as table
from host_tools.art import pieces, proof
from host_tools.art.paints import Look
from host_tools.boards import BOARDS
from host_tools.errors import Failure
from host_tools.packing import payload
from rig import Rig
from spit import words
from spit.screens import sheets
from spit.screens.panel import Panel


@pytest.mark.parametrize(
    ("group", "number", "said", "named"),
    [
        (table.TITLES, words.SETTINGS, "Ωptions", "no 'Ω', which words.SETTINGS needs"),
        (table.BANNERS, sheets.SAY_OOPS, "#!", "no '#', which sheets.SAY_OOPS needs"),
        (
            table.SETTINGS,
            words.EVEN_UP,
            "Make it fair for both of them",
            r"\(words.EVEN_UP\) does not fit on the Spit duel",
        ),
        (
            table.LINES,
            words.YOU_BEAT,
            "Well done, you have just beaten {opponent}!",
            r"\(words.YOU_BEAT\) does not fit",
        ),
        (
            table.BANNERS,
            sheets.SAY_STUCK,
            "Nobody has a card that fits",
            r"\(sheets.SAY_STUCK\) does not fit",
        ),
        (table.SETTINGS, words.GAME_NAME, ("Classic",), r"nothing for words.GAME_NAME \+ 1"),
    ],
)
def test_words_that_cannot_be_shown_are_named(monkeypatch, group, number, said, named):
    monkeypatch.setitem(group, number, said)
    with pytest.raises(Failure, match=named):
        proof.check(Look(), BOARDS["duel"])


def test_renaming_a_page_changes_only_its_name(monkeypatch):
    plain = Rig(setup={}).boot().menu().choose(words.SETTINGS).glass.picture()
    monkeypatch.setitem(table.TITLES, words.SETTINGS, "Options")
    rig = Rig(setup={})
    rig.drive |= art.art_files(Look(), rig.board)
    renamed = rig.boot().menu().choose(words.SETTINGS).glass.picture()
    assert ImageChops.difference(plain, renamed).getbbox()[3] < 40


def test_no_screen_has_words_of_its_own():
    """But for the problem screen, which has to work with no art."""
    folders = [payload.FIRMWARE / name for name in ("scenes", "screens", "games")]
    for path in [
        payload.FIRMWARE / "settings.py",
        *(path for each in folders for path in each.rglob("*.py")),
    ]:
        tree = ast.parse(path.read_text())
        remarks = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = [
            node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in remarks
        ]
        if path.name not in ("problem.py", "notation.py"):
            assert not [text for text in texts if isinstance(text, str) and re.match("[A-Z][a-z]", text)], (
                path
            )


@pytest.mark.parametrize("colours", [1, 2, 32])
def test_a_packed_picture_comes_back_exactly(colours):
    rig = Rig().boot()
    inks = [(8 * ink, 0, 0) for ink in range(colours)]
    runs = [inks[rig.noise.randrange(colours)] for _ in range(300)]
    image = Image.new("RGB", (100, 30))
    image.putdata(
        [ink for ink in runs for _ in range(rig.noise.choice([1, 1, 2, 7, 8, 31, 32, 33, 70]))][:3000]
    )
    pictures = []
    for picture in pieces.whole(image), pieces.packed(pieces.whole(image)):
        rig.drive["spit/art.bin"] = pieces.art_file(Look(), [pieces.whole(image), picture])
        Panel(rig.board, rig.glass, rig.app.device.open_art()).draw(1, 5, 5)
        pictures.append(rig.glass.picture())
        rig.glass.memory.paste("white", (0, 0, 120, 40))
    assert pictures[0].crop((5, 5, 105, 35)) == pictures[1].crop((5, 5, 105, 35))
