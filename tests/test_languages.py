"""The translations, and what a translator can get wrong."""

import shutil

import pytest
from click.testing import CliRunner
from PIL import ImageChops

from host_tools import languages
from host_tools.art.lettering import Pen, can_letter, glyph
from host_tools.art.theme import PLAYERS, Theme, painting
from host_tools.boards import BOARDS
from host_tools.languages import __main__ as tool
from host_tools.plumbing.errors import Failure
from host_tools.simulator.importer import Importer
from host_tools.web.inside.tablet import SHAPES, Tablet
from rig import Rig
from spit.catalogue import words
from spit.screens.text import CENTRED, Text
from tour import tour

SHIPPED = ("de", "es", "fr")


@pytest.fixture
def translate(monkeypatch, tmp_path):
    """Adds Italian, as a translator would: with one file."""
    monkeypatch.setattr(languages, "FOLDER", tmp_path)

    def translate(*pairs):
        entries = [f'msgid "{english}"\r\nmsgstr "{text}"\r\n' for english, text in pairs]
        (tmp_path / "it.po").write_bytes("\r\n".join(entries).encode("utf-8-sig"))
        return Theme(language="it")

    return translate


def test_one_file_adds_a_language_and_the_rest_stays_in_english(translate):
    theme = translate(("Settings", "Più"), ("Reset", ""), ("{count} of {all} stars", "Su {all}: {count}"))
    assert languages.code_for("it_IT.UTF-8") == "it" and languages.own_name("it") == "Italiano"
    rigs = [
        Rig("pybadge", setup={}, theme=each).boot().menu().choose(words.SETTINGS) for each in (Theme(), theme)
    ]
    assert ImageChops.difference(*(rig.picture(0) for rig in rigs)).getbbox()[3] < 30
    assert Text(rigs[1].app.panel).say((words.STARS_OF_ALL, "4", "30")) == "Su 30: 4"


@pytest.mark.parametrize(
    ("english", "text", "named"),
    [
        ("Settings", "Impostazioni del gioco e dello schermo", "does not fit on the"),
        ("Fill by hand", "Riempire tutto a mano", "does not fit on the"),
        ("Settings", "Ωpzioni", "lettering has no 'Ω'"),
        ("Settings", "{0.x}", "lettering has no '{'"),
        ("round {count}", "Giro {numero}", "same blanks as the English: {count}"),
        ("O U T !", "F U O R I", "must be 4 letters"),
    ],
)
def test_a_translators_mistake_is_named_by_its_line(translate, english, text, named):
    with pytest.raises(Failure, match=rf"it\.po, line 4: .*{named}"):
        painting.art(translate(("Sound", "Suono"), (english, text)), BOARDS["pybadge"])


def test_a_catalogue_that_is_edited_is_painted_afresh(translate):
    for text in "Giro", "Mano":
        rig = Rig("pybadge", setup={}, theme=translate(("round {count}", text + " {count}"))).boot()
        assert Text(rig.app.panel).say((words.ROUND, "2")) == text + " 2"


def test_the_tool_keeps_all_that_a_translator_wrote_in_a_file_of_their_own(tmp_path):
    path = tmp_path / "it.po"
    theirs = [
        'msgid ""\nmsgstr ""\n"PO-Revision-Date: 2026-01-02 10:11:12+0100\\n"\n',
        '# Too long?\n#. words.BACK\n#, fuzzy\nmsgid "Back"\nmsgstr "Indietro"\n',
        '#~ msgid "Gone"\n#~ msgstr "\\"Via\\""\n',
    ]
    path.write_text("\n".join(theirs))
    assert CliRunner().invoke(tool.main, [str(path)]).exit_code == 0
    assert all(part in path.read_text() for part in [*theirs, 'msgid "Settings"\nmsgstr ""'])


def test_the_tool_starts_a_catalogue_and_loses_no_translation(translate, tmp_path):
    shutil.copy(tool.__file__.replace("__main__.py", "fr.po"), tmp_path)
    before = {english: each.text for english, each in languages.translations("fr").items()}
    for code in "fr", "pt_BR":
        assert CliRunner().invoke(tool.main, [code]).exit_code == 0
    after = {english: each.text for english, each in languages.translations("fr").items()}
    assert after == {english: before[english] for english in tool.wanted() if english in before}
    assert 'msgid "Settings"\nmsgstr ""' in (tmp_path / "pt_BR.po").read_text("utf-8")


@pytest.mark.parametrize("code", SHIPPED)
def test_a_language_that_ships_has_every_word(code):
    assert tool.wanted().keys() - languages.translations(code).keys() == set()


@pytest.mark.parametrize("pen", [Pen(7, 1), Pen(12, 2), Pen(60, 10)])
def test_no_two_letters_look_alike_even_on_the_smallest_panel(pen):
    letters = "aàáâäeèéêëiíîïoóôöuùúûünñcçsßAÀÁÄEÈÉÊIÍOÓÖUÚÜNÑCÇœŒ¡!¿?"
    assert all(map(can_letter, letters))
    assert len({glyph(letter, pen).point(lambda v: v // 64).tobytes() for letter in letters}) == len(letters)


@pytest.mark.parametrize("code", SHIPPED)
def test_every_screen_is_drawn_whole_on_the_smallest_panel(monkeypatch, code):
    """With long names too. No line may run off the screen."""
    names = [(f"{player}.name", f"Éloïse{end}") for player, end in zip(PLAYERS, "abcdeg", strict=True)]
    monkeypatch.setattr(Rig, "theme", Theme(tuple(names), code))
    lines, panels, execute = [], {}, Importer.execute

    def watched(draw):
        def noted(text, said, x, y, *style):
            width = draw(text, said, x, y, *style)
            left = x - width * (style[2] if style[2:] else CENTRED) // 2
            assert 0 <= left <= panels[text].layout.width - width, said
            lines.append(said)
            return width

        return noted

    def made(init):
        return lambda text, panel, *size: init(text, panels.setdefault(text, panel), *size)

    def load(importer, path, module):
        execute(importer, path, module)
        if path == "spit/screens/text.py":
            module.Text.draw, module.Text.__init__ = watched(module.Text.draw), made(module.Text.__init__)

    monkeypatch.setattr(Importer, "execute", load)
    assert len(list(tour("pybadge"))) > 50 and len(set(lines)) > 100


@pytest.mark.parametrize("code", SHIPPED)
def test_a_language_fits_every_board(code):
    theme = Theme((("fox.name", "Alexandra"), ("blue.colour", "#20e0d0")), code)
    for name in "duel", "duelxl", "picosystem", "pybadge":  # the rest have these sizes
        assert painting.art(theme, BOARDS[name])
    for board in [*BOARDS.values(), *map(Tablet, SHAPES)]:
        painting.check(theme, board)
