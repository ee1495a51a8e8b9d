"""The catalogue names each word and picture once, and one that cannot be shown stops the build by name."""

import ast
import importlib.util
import re

import pytest
from PIL import ImageChops

from host_tools import art
from host_tools.art import every_page, word_checks
from host_tools.art.paints import Look
from host_tools.boards import BOARDS
from host_tools.languages import catalogue
from host_tools.packing import building, payload
from host_tools.plumbing.errors import Failure
from rig import Rig
from spit.catalogue import pictures, words
from spit.pages import LIST, Item, Page
from spit.rules import GAMES


def saying(number, text):
    return Look(words=Look().words | {number: text})


@pytest.mark.parametrize(
    ("number", "said", "named"),
    [
        (words.SETTINGS, "Ωptions", "no 'Ω', which words.SETTINGS needs"),
        (pictures.SAY_OOPS, "#!", "no '#', which pictures.SAY_OOPS needs"),
        (words.EVEN_UP, "Make it fair for both of them", r"\(words.EVEN_UP\) does not fit on the Spit duel"),
        (words.NAME_GAVE_UP, "What a pity, {name} has just given up", r"\(words.NAME_GAVE_UP\) does not fit"),
        (words.STAR + 1, "Not one oops", r"\(words.STAR \+ 1\) does not fit"),
        (pictures.SAY_STUCK, "Nobody has a card that fits", r"\(pictures.SAY_STUCK\) does not fit"),
    ],
)
def test_words_that_cannot_be_shown_are_named(number, said, named):
    with pytest.raises(Failure, match=named):
        art.art_files(saying(number, said), BOARDS["duel"])


@pytest.mark.parametrize(("choices", "shared"), [(16, False), (7, True)])
def test_a_page_with_too_many_choices_is_named(monkeypatch, choices, shared):
    (content,) = art.art_files(Look(), BOARDS["duel"]).values()
    page = Page(LIST, words.RIVALS, [Item(words.NO, print)] * choices)
    monkeypatch.setattr(every_page, "pages", lambda: [(page, shared)])
    with pytest.raises(Failure, match=rf"page words\.RIVALS has too much on it.*{choices} choices"):
        word_checks.check_pages(Look(), BOARDS["duel"], content)


def test_the_build_measures_every_word_of_the_pages():
    def numbers(said):
        return {each for part in said for each in numbers(part)} if isinstance(said, tuple) else {said}

    shown = set()
    for page, _ in every_page.pages():
        items = [item for item in (*page.cast, *page.items, page.back, page.go) if item]
        shown |= numbers((page.title, *page.lines, *((each.label, each.note, each.value) for each in items)))
    the_presenters = {words.MORE, words.READY}
    assert list(map(catalogue.name_of, set(range(words.FIRST, words.BAR)) - shown - the_presenters)) == []


def test_a_game_with_no_name_is_found(monkeypatch):
    monkeypatch.setitem(catalogue.WORDS, words.GAME_NAME, ("Classic", "Four", "Speed"))
    with pytest.raises(Failure, match=rf"words\.GAME_NAME needs {len(GAMES)} words, and the catalogue has 3"):
        word_checks.check(Look(), BOARDS["duel"])


@pytest.fixture(scope="module")
def wordless():
    return art.wordless(Look(), BOARDS["pybadge"])


@pytest.mark.parametrize(
    ("number", "count", "named"),
    [
        (pictures.GIFT, None, r"Nothing in host_tools/art paints pictures\.GIFT\."),
        (pictures.STAR, 4, r"has 3 of pictures\.STAR, and its painter makes 4"),
        (pictures.STAR + 1, 1, r"pictures\.STAR \+ 1 is painted, but has no name"),
    ],
)
def test_the_painters_and_the_catalogue_have_to_agree(wordless, number, count, named):
    ready = {first: run for first, run in wordless.items() if first != number}
    if count:
        ready[number] = wordless[pictures.GIFT] * count
    with pytest.raises(Failure, match=named):
        art.pictures(Look(), BOARDS["pybadge"], ready)


@pytest.mark.parametrize(
    ("line", "named"),
    [('YES = word("Aye")', r"has mine\.YES twice"), ('word("No")', "an entry with no name")],
)
def test_each_entry_has_one_name_of_its_own(tmp_path, line, named):
    path = tmp_path / "mine.py"
    start = "from spit.catalogue import Catalogue\nCATALOGUE = Catalogue()\nword = CATALOGUE.word\n"
    path.write_text(f'{start}YES = word("Yes")\n{line}\n')
    spec = importlib.util.spec_from_file_location("mine", path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    with pytest.raises(Failure, match=named):
        catalogue.entries_of(module)


def test_no_word_has_the_number_of_a_picture():
    assert pictures.KEYCAP + 4 + max(len(board.buttons) for board in BOARDS.values()) < words.FIRST


@pytest.mark.parametrize("build", [building.linked, building.trimmed])
def test_a_board_gets_the_numbers_and_none_of_the_catalogue(build):
    drive = build(payload.files("duel", compiled=False))
    trees = [ast.parse(drive[name]) for name in drive if name.startswith("spit/") and name.endswith(".py")]
    code = "".join(map(ast.unparse, trees))
    assert str(words.PLAY_AGAIN) in code
    assert not re.findall("(?i)catalogue|Play again|Match point|G7:15", code)


def test_renaming_a_page_changes_only_its_name():
    plain = Rig(setup={}).boot().menu().choose(words.SETTINGS).glass.picture()
    rig = Rig(setup={})
    rig.drive |= art.art_files(saying(words.SETTINGS, "Options"), rig.board)
    renamed = rig.boot().menu().choose(words.SETTINGS).glass.picture()
    assert ImageChops.difference(plain, renamed).getbbox()[3] < 60


def test_no_screen_has_words_of_its_own():
    """But for the problem screen, which has to work with no art."""
    folders = [payload.FIRMWARE / name for name in ("pages", "presenter", "scenes", "screens", "games")]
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
